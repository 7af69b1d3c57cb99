"""Turns the answers that a message tests into the `show_if` of the questions that they reveal."""

from collections import defaultdict
from itertools import pairwise

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import references, wording
from formagent.planners.builtin.marks import Act, Mark
from formagent.planners.builtin.references import LIKELY, subjects
from formagent.planners.builtin.similarity import similarity
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values import dates
from formagent.planners.builtin.values.numbers import number_in
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of
from forms_backend.definition.edits import end_of_group
from forms_backend.definition.groups import flat

_COMPARISONS = {"min": "gte", "max": "lte", "above": "gt", "below": "lt", "not": "not_equals"}


def show(work: Workspace, act: Act) -> None:
    if act.mode == "off" and not act.all("condition"):
        for target in subjects(work, act, lambda element: "show_if" in element):
            work.update(act, target, show_if=None)
        return
    if not act.all("condition") and (said := _answer_in(work, act)):
        act.marks = [*act.marks, said]
    if not act.all("condition"):
        raise Declined(
            _("Tell me which answer should reveal it, as in “ask for the address only if they pick Delivery”.")
        )
    for target in subjects(work, act):
        old = work.element(target).get("show_if")
        condition = condition_of(work, act.all("condition"), target, act.all("on"))
        is_wider = old and act.mode == "up"
        reveal(work, act, target, joined("any", [old, condition]) if old and is_wider else condition)


def _answer_in(work: Workspace, act: Act) -> Mark | None:
    """An option that the words point at, though none was marked: "only the packers need to see it"."""
    found = references.hinted(
        work, references.without_arguments(act).replace(act.words("it"), " ", 1), references.anything, True
    )
    if not found or not found[0].part or wording.cue("negative", act.text) or not wording.cue("only", act.text):
        return None
    return Mark("condition", act.end, act.end, work.entry(found[0])["label"], kind="is")


def skip(work: Workspace, act: Act) -> None:
    """A jump hides what lies between its question and where it lands."""
    if not (marks := act.all("condition")):
        raise Declined
    end = len(work.elements)
    if act.all("it") and not wording.cue("the_end", act.words("it")):
        end = work.place(subjects(work, act)[0].key)
        while end and not kind_of(work.elements[end - 1]).is_stored and kind_of(work.elements[end]).is_stored:
            end -= 1  # the heading of the section that it lands in stays
    source = _source(work, marks[0], None, act.all("on"))
    condition = {"not": joined("any", [_test(work, mark, work.element(source)) for mark in marks])}
    if not (skipped := [e for e in work.elements[work.place(source.key) + 1 : end] if "group" not in e]):
        raise Declined
    for element in skipped:
        work.update(
            act, Target(element["key"]), show_if=joined("all", [*filter(None, [element.get("show_if")]), condition])
        )


def reveal(work: Workspace, act: Act, target: Target, condition: Json, beside: bool = False) -> None:
    """A question must come after those that it depends on. With `beside`, it goes right below the last of them."""
    if target.key in _fields_in(condition):
        raise Declined
    last = max(map(work.place, _fields_in(condition)))
    group = work.elements[last].get("group")
    if group and work.element(target).get("group") != group:  # It is asked in the row that it is about.
        work.update(act, target, show_if=condition)
        work.do(act, "move", key=target.key, into=group)
        return
    if beside or work.place(target.key) < last:
        below = work.elements[end_of_group(flat(work.form["elements"]), last) - 1]["key"]
        if below != target.key:
            work.do(act, "move", key=target.key, after=below)
    work.update(act, target, show_if=condition)


def _fields_in(condition: Json) -> list[str]:
    if "field" in condition:
        return [condition["field"]]
    parts = condition.get("all") or condition.get("any") or [condition["not"]]
    return [key for part in parts for key in _fields_in(part)]


def joined(joint: str, parts: list[Json]) -> Json:
    distinct = [part for n, part in enumerate(parts) if part not in parts[:n]]
    return distinct[0] if len(distinct) == 1 else {joint: distinct}


def condition_of(work: Workspace, marks: list[Mark], shown: Target | None, named: list[Mark]) -> Json:
    """Answers to one question are alternatives. Tests of different questions must all hold, unless "or" joins them."""
    tests: dict[Target, list[Json]] = defaultdict(list)
    for mark in marks:
        source = _source(work, mark, shown, named)
        tests[source].append(_test(work, mark, work.element(source)))
    by_question = []
    for parts in tests.values():
        if sum(isinstance(part.get("value"), bool) for part in parts) > 1:  # "not for those who don't; only if they do"
            del parts[:-1]
        sides = {part.get("op", "not")[:2]: part.get("value") for part in parts}
        is_range = sides.keys() == {"gt", "lt"} and sides["gt"] < sides["lt"]  # type: ignore[operator]
        by_question.append(joined("all" if is_range or "no" in sides else "any", parts))
    gaps = [work.message.text[one.end : other.start] for one, other in pairwise(marks)]
    return joined("any" if gaps and all(wording.cue("either", gap) for gap in gaps) else "all", by_question)


def _source(work: Workspace, mark: Mark, shown: Target | None, named: list[Mark]) -> Target:
    """The question that is tested: the one linked or named, one that has such an answer, or the one just touched."""
    if mark.about and not (named and work.base):
        if not (found := work.named.get(mark.about[0])) or found[0] == shown:
            raise Declined
        return found[0]
    others = [element for element in work.questions if Target(element["key"]) != shown]
    if name := min(named, key=lambda on: abs(on.end - mark.start) + 8 * (on.start > mark.start), default=None):
        found = references.find(work, name.text, lambda e: e in others and _suits(mark, e), or_none=True)
        if found and found[0] != shown:
            return found[0]
    offering = [Target(element["key"]) for element in others if _option(mark.text, element)]
    if not offering and mark.kind in ("is", "not", "yes", "no") and not wording.cue("bare_answer", mark.text):
        offering = references.find(work, mark.text, lambda e: e in others and _suits(mark, e), or_none=True)
    if name and not offering and shown and work.is_new(shown.key) and mark.kind in ("yes", "no", "not"):
        label = f"{name.text[:1].upper()}{name.text[1:]}{'?' if name.text.isascii() else ''}"
        work.do(Act("", 0, 0, name.text), "add", element={"type": "yes_no", "label": label}, before=shown.key)
        work.remark(_("I added “%s”, because another question depends on it.") % label)
        return Target(work.elements[work.place(shown.key) - 1]["key"])
    if name and not offering:
        raise Declined(_("I found nothing called “%s” in the form.") % name.text)
    fitting = offering or [Target(element["key"]) for element in others if _suits(mark, element)]
    old = work.element(shown).get("show_if") if shown else None
    earlier = [t for m, targets in work.named.items() if m.start < mark.start for t in targets][::-1]
    likely = [*earlier, *map(Target, _fields_in(old) if old else []), *(Target(t.key) for t in references.recent(work))]
    if found := [target for target in likely if target in fitting] or fitting * (len(fitting) == 1):
        return found[0]
    if not fitting:
        raise Declined(_("No question in the form has the answer “%s”.") % mark.text)
    return references.choose(work, mark.text, fitting)


def _suits(mark: Mark, element: Json) -> bool:
    kind = kind_of(element).answer_kind
    if mark.kind in ("min", "max", "above", "below"):
        return kind in ("number", "moment")
    if mark.kind in ("yes", "no"):
        return kind == "boolean" or bool(_yes_or_no(element, True) or _option(mark.text, element))
    return mark.kind == "answered" or bool(_option(mark.text, element)) or kind in ("boolean", "number")


def _option(words: str, element: Json) -> Json | None:
    scored = [(similarity(words, option["label"]), n) for n, option in enumerate(element.get("options", []))]
    best, place = max(scored, default=(0, 0))
    return element["options"][place] if best >= LIKELY else None


def _yes_or_no(element: Json, is_yes: bool) -> Json | None:
    options = element.get("options", [])
    denials = [option for option in options if wording.cue("negative", option["label"])]
    return next((o for o in options if (o in denials) != is_yes), None) if denials and len(options) <= 3 else None


def _test(work: Workspace, mark: Mark, element: Json) -> Json:
    kind, is_denied = kind_of(element), mark.kind in ("no", "not")
    is_denied |= mark.kind == "yes" and wording.cue("plain_no", mark.text)
    about = {"field": element["key"]}
    if kind.answer_kind == "boolean":
        is_yes = is_denied == (mark.kind in ("is", "not") and wording.cue("negative", mark.text))
        if kind.is_never_blank and not is_yes:
            return {"not": about | {"op": "equals", "value": True}}
        return about | {"op": "equals", "value": is_yes}
    if "options" in element and mark.kind != "answered":
        option = _option(mark.text, element)
        if mark.kind in ("yes", "no") and (plain := _yes_or_no(element, not is_denied)):
            option, is_denied = plain, False
        elif not option and mark.kind in ("is", "not") and not wording.cue("bare_answer", mark.text):
            option = _likeliest(mark.text, element["options"])
        if not option:
            raise Declined(_("No question in the form has the answer “%s”.") % mark.text)
        if kind.answer_kind == "choices":
            ticked = about | {"op": "includes", "value": option["value"]}
            return {"not": ticked} if is_denied else ticked
        return about | {"op": "not_equals" if is_denied else "equals", "value": option["value"]}
    if mark.kind in ("answered", "yes", "no"):
        if kind.answer_kind == "number" and mark.kind != "answered":
            return about | {"op": "lte" if is_denied else "gt", "value": 0}
        return {"not": about | {"op": "answered"}} if is_denied else about | {"op": "answered"}
    value: object = number_in(mark.text) if kind.answer_kind == "number" else mark.text
    if kind.answer_kind == "moment":
        value = dates.answer_of(Span.open(mark.text), element["type"], work.situation.now, work.settings.get("region"))
    if value is None or (kind.answer_kind == "text" and mark.kind not in ("is", "not")):
        raise Declined
    return about | {"op": _COMPARISONS.get(mark.kind, "equals"), "value": value}


def _likeliest(words: str, options: list[Json]) -> Json | None:
    """Once the question is known, an answer may be put loosely."""
    (best, place), *others = sorted(((similarity(words, o["label"]), n) for n, o in enumerate(options)), reverse=True)
    return options[place] if best > references.PLAUSIBLE and (not others or best - others[0][0] > 0.1) else None
