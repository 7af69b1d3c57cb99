"""Structure: whatever a condition, a formula, a confirmation or a setting names must exist and fit."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.conditions import OPERATORS, ORDERINGS, Condition
from forms_backend.definition.formulas import day_pairs, prices_of
from forms_backend.definition.hints import shorten, suggest
from forms_backend.definition.proof.ties import mention_problems, tie_problems
from forms_backend.definition.proof.wiring import comparisons_in, operands_of
from forms_backend.definition.references import repeated_type
from forms_backend.definition.ties import tied_to
from forms_backend.errors import Problem
from forms_backend.fields import Element, field_type
from forms_backend.fields.base import error_in
from forms_backend.schema import SETTINGS, Settings

_MATCHING = ("equals", "not_equals", "answered")
_OPERATORS_BY_KIND = {
    "text": (*_MATCHING, "includes"),
    "number": (*_MATCHING, *ORDERINGS),
    "moment": (*_MATCHING, *ORDERINGS),
    "boolean": _MATCHING,
    "choice": _MATCHING,
    "choices": ("includes", "not_equals", "answered"),
    "compound": ("answered",),
}


def reference_problems(definition: Definition) -> Iterator[Problem]:
    by_key = {element["key"]: element for element in reversed(definition["elements"])}
    earlier: set[str] = set()
    for element in definition["elements"]:
        for comparison in comparisons_in(element):
            problem = _misplaced(element, comparison["field"], by_key, earlier)
            yield from [problem] if problem else _comparison_problems(element, comparison, by_key[comparison["field"]])
        days = Counter(key for pair in day_pairs(element.get("formula"), by_key) for key in pair)
        for key, times in Counter(operands_of(element)).items():
            if problem := _misplaced(element, key, by_key, earlier):
                yield problem
            elif times > days[key]:
                yield from _operand_problems(element, by_key[key])
        for key in tied_to(element):
            problem = _misplaced(element, key, by_key, earlier)
            yield from [problem] if problem else tie_problems(element, by_key[key])
        if "match_field" in element or field_type(element).repeats:
            yield from _repetition_problems(element, by_key.get(element.get("match_field", "")), earlier)
        if field_type(element).is_calculated and "formula" not in element:
            yield error_in(element, "no_formula", _("“%(label)s” has no formula."), _("Say how to work it out."))
        earlier.add(element["key"])
    yield from mention_problems(definition)
    yield from _setting_problems(definition["settings"], by_key)


def _misplaced(element: Element, key: str, by_key: dict[str, Element], earlier: set[str]) -> Problem | None:
    hint = _("Point the rule at an earlier question, or remove the rule.")
    if key not in by_key:
        code, message = "unknown_reference", _("“%(label)s” depends on “%(target)s”, which is not in the form.")
    elif key == element["key"]:
        code, message = "self_reference", _("“%(label)s” depends on its own answer.")
    elif key not in earlier:
        code, message = "forward_reference", _("“%(label)s” depends on “%(target)s”, which comes after it.")
        hint = _("Move it below the question that it depends on.")
    elif answer_kind(by_key[key]) is None:
        code, message = "wrong_reference", _("“%(label)s” depends on “%(target)s”, which has no answer to go by.")
    else:
        return None
    return error_in(element, code, message, hint, target=shorten(by_key[key]["label"] if key in by_key else key))


def operators_for(target: Element) -> tuple[str, ...]:
    # Rules are sent to the page, so none may spell out a password.
    return ("answered",) if field_type(target).is_secret else _OPERATORS_BY_KIND[str(answer_kind(target))]


def is_countable(target: Element) -> bool:
    return answer_kind(target) in ("number", "boolean") or bool(prices_of(target))


def _comparison_problems(element: Element, comparison: Condition, target: Element) -> Iterator[Problem]:
    op, value = comparison["op"], comparison.get("value")
    fitting = operators_for(target)
    if op not in fitting:
        message = _("“%(label)s” tests “%(target)s” with “%(op)s”, which does not suit that kind of question.")
        hint = _("Use one of these: %(names)s.") % {"names": ", ".join(sorted(fitting, key=OPERATORS.index))}
        yield error_in(element, "wrong_operator", message, hint, target=target["label"], op=op)
    elif op != "answered" and (hint := _value_hint(value, target)):
        message = _("“%(label)s” compares “%(target)s” with “%(value)s”, which cannot be an answer to it.")
        yield error_in(element, "wrong_value", message, hint, target=target["label"], value=shorten(value))


def _value_hint(value: Any, target: Element) -> str:
    """What to write instead, if the value is not of the kind that the question's answers are."""
    match answer_kind(target):
        case "choice" | "choices" if all(option["value"] != value for option in target["options"]):
            return suggest(value, [option["label"] for option in target["options"]])
        case "boolean" if not isinstance(value, bool):
            return _("Compare it with yes or no.")
        case "number" if type(value) not in (int, float):
            return _("Compare it with a number.")
        case "text" if not isinstance(value, str):
            return _("Compare it with text.")
        case "moment" if not _is_iso(value, target):
            return _("Write it like “%(example)s”.") % {"example": field_type(target).sample(target, {})}
    return ""


def _is_iso(value: Any, target: Element) -> bool:
    """Days and times are compared as text, so only this spelling sorts rightly."""
    return isinstance(value, str) and any(moment.startswith(value) for moment in field_type(target).neighbours(value))


def _operand_problems(element: Element, target: Element) -> Iterator[Problem]:
    if not is_countable(target):
        message = _("“%(label)s” is worked out from “%(target)s”, which has no number or price to count.")
        hint = _("Use a number, a yes or no, or a choice whose options have prices.")
        if field_type(target).is_a_day:
            hint = _("A date counts only in the difference of two dates, which is in days.")
        yield error_in(element, "wrong_reference", message, hint, target=target["label"])


def _setting_problems(settings: Settings, by_key: dict[str, Element]) -> Iterator[Problem]:
    hint = _("Name a question of this form that suits it, or clear the setting.")
    for name, setting in SETTINGS.items():
        if not (fits := setting.questions):
            continue
        for key in setting.keys_in(settings):
            if key not in by_key:
                code = "unknown_reference"
                message = _("The setting %(setting)s names “%(target)s”, which is not in the form.")
            elif not fits(field_type(by_key[key])):
                code, message = "wrong_reference", _("The setting %(setting)s cannot use a question like “%(target)s”.")
            else:
                continue
            target = by_key[key]["label"] if key in by_key else key
            yield Problem("error", code, None, message % {"setting": name, "target": target}, hint)


def _repetition_problems(element: Element, target: Element | None, earlier: set[str]) -> Iterator[Problem]:
    if "match_field" not in element:
        code, message = "missing_reference", _("“%(label)s” has no password before it to repeat.")
    elif target is None:
        code, message = "unknown_reference", _("“%(label)s” must match “%(target)s”, which is not in the form.")
    elif target is element:
        code, message = "self_reference", _("“%(label)s” is set to match itself.")
    elif target["type"] != repeated_type(element):
        code, message = "wrong_reference", _("“%(label)s” must match “%(target)s”, which is another kind of question.")
    elif target["key"] not in earlier:
        code, message = "forward_reference", _("“%(label)s” must match “%(target)s”, which comes after it.")
    else:
        return
    hint = _("Make it match an earlier question of the same kind, or remove it.")
    yield error_in(element, code, message, hint, target=target["label"] if target else element.get("match_field"))
