"""Dates that follow one another, and dependent lists: what they must name, and which of their cases go together."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.formulas import day_pairs
from forms_backend.definition.piping import can_be_quoted, has_mentions, names_in
from forms_backend.definition.proof.budget import Budget
from forms_backend.definition.proof.cases import Case, Cases, Interest
from forms_backend.definition.proof.search import FIRST_CASE, HIDDEN, UNKNOWN, Every, Goal, Within, some
from forms_backend.definition.ties import narrowed, read_tied, tied_to
from forms_backend.errors import Problem
from forms_backend.fields import Element, Refusal, Settings
from forms_backend.fields.base import error_in, warning_in
from forms_backend.fields.characters import folded
from forms_backend.fields.moments import as_of_today

Elements = Mapping[str, Element]  # by key, in the form's order


def tie_problems(element: Element, target: Element) -> Iterator[Problem]:
    """`target` is the earlier question that the element is tied to."""
    if "not_before" in element:
        if target["type"] != element["type"]:
            message = _("“%(label)s” cannot be before “%(target)s”, which is another kind of question.")
            hint = _("Give both the same type, or remove the rule.")
            yield error_in(element, "wrong_reference", message, hint, target=target["label"])
        elif element.get("max", "~") < target.get("min", "") < "today":
            message = _("“%(label)s” cannot be before “%(target)s”, but its latest answer is.")
            hint = _("Change the limits of one of them.")
            is_certain = all(item["required"] and "show_if" not in item for item in (element, target))
            report = error_in if is_certain else warning_in
            yield report(element, "crossed_dates", message, hint, target=target["label"])
        return
    if answer_kind(target) != "choice":
        message = _("The options of “%(label)s” depend on “%(target)s”, which is not a single choice.")
        hint = _("Point the rule at an earlier question, or remove the rule.")
        yield error_in(element, "wrong_reference", message, hint, target=target["label"])
        return
    values = {option["value"] for option in target["options"]}
    if stray := next((item for item in element["options"] if "parent" in item and item["parent"] not in values), None):
        message = _("“%(option)s” in “%(label)s” is offered after “%(parent)s”, which “%(target)s” does not have.")
        named = {"option": stray["label"], "parent": stray["parent"], "target": target["label"]}
        yield error_in(element, "wrong_value", message, _("Put it under one of that question’s options."), **named)


def mention_problems(definition: Definition) -> Iterator[Problem]:
    """Braces around anything but a question's key or label are text, and nobody's mistake."""
    if not has_mentions(definition):
        return
    unusable = {element["key"]: element for element in definition["elements"]}
    by_label = {folded(element["label"]): element for element in definition["elements"] if "label" in element}
    for element in definition["elements"]:
        for name in names_in(element):
            if target := unusable.get(name) or by_label.get(folded(name)):
                message = _("“%(label)s” cannot show the answer to “%(target)s”, so its braces appear as they are.")
                hint = _("Name an earlier question whose answer is a text, a number, a date or a choice.")
                if target.get("group") not in (None, element.get("group")):
                    hint = _("An answer in a repeating group can be shown only in that group.")
                yield warning_in(element, "unquotable", message, hint, target=target["label"])
        if can_be_quoted(element):
            unusable.pop(element["key"], None)


def add_interests(
    interests: dict[str, Interest], elements: Elements, samples: dict[str, Any], settings: Settings
) -> None:
    _share_moments(interests, elements, samples, settings)
    _pick_options(elements, interests)


def tie(element: Element, cases: dict[str, Cases], elements: Elements, settings: Settings, budget: Budget) -> Goal:
    """The element is hidden, or has an answer that it accepts after that of the question it is tied to."""
    key, (above,) = element["key"], tied_to(element)
    before = {HIDDEN: None} | {1 << bit: case.answer for bit, case in enumerate(cases[above].known, FIRST_CASE)}
    fitting: dict[int, int] = defaultdict(int)  # from the element's cases to those of the earlier question
    for bit, answer in before.items():
        budget.spend(5 * len(cases[key].known) + len(element.get("options", ())) // 20)
        offered = narrowed(element, answer) if "depends_on" in element else element
        fits = (_accepts(offered, case, {above: answer}, elements, settings) for case in cases[key].known)
        fitting[sum(fit << index for index, fit in enumerate(fits, FIRST_CASE))] |= bit
    pairs = [Every((Within(key, own), Within(above, theirs))) for own, theirs in fitting.items()]
    return some([*pairs, Within(key, HIDDEN | UNKNOWN), Within(above, UNKNOWN)])


def _accepts(element: Element, case: Case, earlier: dict[str, Any], elements: Elements, settings: Settings) -> bool:
    try:
        read_tied(element, case.posted, earlier, elements, settings)
    except Refusal:
        return False
    return True


def _share_moments(
    interests: dict[str, Interest], elements: Elements, samples: dict[str, Any], settings: Settings
) -> None:
    """Dates that are compared with one another are cut into cases at the same places."""
    pairs = [(key, element["not_before"]) for key, element in elements.items() if "not_before" in element]
    pairs += [pair for element in elements.values() for pair in day_pairs(element.get("formula"), elements)]
    groups: dict[str, frozenset[str]] = {}
    for pair in pairs:
        joined = frozenset(pair).union(*(groups.get(key, ()) for key in pair))
        groups |= dict.fromkeys(joined, joined)
    for group in set(groups.values()):
        marks = {value for key in group for value in (*interests[key].values, samples.get(key))}
        marks |= {as_of_today(elements[key], settings).get(limit) for key in group for limit in ("min", "max")}
        for key in group:
            interests[key].tied = sorted(marks - {None})


def _pick_options(elements: Elements, interests: dict[str, Interest]) -> None:
    """Of the options under one parent, those that no rule tells apart, even by what lies below them, need one case."""
    lists = [element for element in elements.values() if "depends_on" in element]
    keys = {key for element in lists for key in (element["key"], element["depends_on"])}
    below: dict[tuple[str, str | None], set[Hashable]] = defaultdict(set)
    kinds: dict[tuple[str, str], Hashable] = {}
    for key in filter(keys.__contains__, reversed(list(elements))):
        element, named, is_summed = elements[key], set(interests[key].values), interests[key].totals is not None
        counts = answer_kind(element) == "choices" and (is_summed or element.get("min", 0) > 1)
        for option in element["options"]:
            value, price = option["value"], option.get("price") if is_summed else None
            own = value if counts or value in named else None
            kinds[key, value] = (key, own, price, option.get("exclusive"), frozenset(below[key, value]))
            below[element.get("depends_on", ""), option.get("parent")].add(kinds[key, value])
    for key in filter(keys.__contains__, elements):
        above = elements[key].get("depends_on")
        parents = {None, *interests[above].tied} if above else None
        offered = (item for item in elements[key]["options"] if parents is None or item.get("parent") in parents)
        picked = {(option.get("parent"), kinds[key, option["value"]]): option["value"] for option in offered}
        interests[key].tied = list(picked.values())
