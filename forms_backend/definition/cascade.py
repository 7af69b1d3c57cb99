"""Keeps conditions, formulas and settings sound when a question that they name is changed or removed."""

from typing import Any

from forms_backend import limits
from forms_backend.definition import Definition
from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.conditions import Condition, comparisons, rejoined, rewritten
from forms_backend.definition.formulas import Formula, terms
from forms_backend.definition.piping import forget_mentions
from forms_backend.definition.ties import tied_to
from forms_backend.fields import Element, field_type
from forms_backend.schema import SETTINGS, as_json


def hangs_on(element: Element, keys: set[str]) -> bool:
    named = [part["field"] for part in comparisons(element["show_if"])] if "show_if" in element else []
    return not keys.isdisjoint([element.get("match_field"), element.get("group"), *tied_to(element), *named])


def forget(form: Definition, key: str) -> None:
    """Nothing names the question any more. What only it revealed is now always shown."""
    forget_mentions(form, key)
    for element in list(form["elements"]):
        _untie(element, key)
        if "show_if" in element:
            if left := rewritten(element["show_if"], lambda part: None if part["field"] == key else part):
                element["show_if"] = left
            elif field_type(element).ends_form:  # It would end the form for everyone.
                form["elements"].remove(element)
            else:
                del element["show_if"]
        # A formula of which nothing would be left stays, so that `validate` asks the owner for a new one.
        if {"field": key} in terms(element.get("formula")) and (rest := _without(element["formula"], key)) is not None:
            element["formula"] = rest
    settings = as_json(form["settings"])
    for name, setting in SETTINGS.items():
        if key in setting.keys_in(settings):
            if isinstance(settings[name], list):
                settings[name] = [other for other in settings[name] if other != key]
            else:
                del settings[name]


def follow(form: Definition, old: Element, new: Element) -> None:
    """Conditions go on meaning what they meant. One that no longer can is left for `validate` to report."""
    if answer_kind(new) is None and answer_kind(old) is not None:
        forget(form, old["key"])
        return
    settings = as_json(form["settings"])
    for name, setting in SETTINGS.items():
        if setting.questions and settings.get(name) == old["key"] and not setting.questions(field_type(new)):
            del settings[name]
    if new["type"] == old["type"] and new.get("options") == old.get("options"):
        return
    kept = {option["value"] for option in new.get("options", ())}
    lost = {option["value"]: option["label"] for option in old.get("options", ()) if option["value"] not in kept}
    if "correct" in new:  # As people saw it: a label is an answer to a text question, and names a lost option.
        new["correct"] = [lost.get(answer, answer) for answer in new["correct"]]
    for element in form["elements"]:
        if element.get("depends_on") == old["key"] and element is not new and lost and "options" in new:
            before = element.copy()
            element["options"] = [option for option in element["options"] if option.get("parent") not in lost]
            follow(form, before, element)
        if "show_if" not in element:
            continue
        if "options" in new:
            element["show_if"] = _without_dead_ends(element["show_if"], old["key"], lost)
        for part in comparisons(element["show_if"]):
            if part["field"] == old["key"]:
                _restate(part, old, lost)


def _untie(element: Element, key: str) -> None:
    """A list that is too long to stand alone stays tied, so that `validate` asks the owner about it."""
    if element.get("not_before") == key:
        del element["not_before"]
    if element.get("depends_on") == key and len(element["options"]) <= limits.MAX_OPTIONS:
        del element["depends_on"]
        for option in element["options"]:
            option.pop("parent", None)


def _restate(comparison: Condition, old: Element, lost: dict[str, str]) -> None:
    """Put the value as people saw it; the normal form then reads it anew for the changed question."""
    if comparison.get("value") in lost:
        comparison["value"] = lost[comparison["value"]]
    if comparison["op"] == "includes" and answer_kind(old) == "choices":
        comparison["op"] = "equals"


def _without_dead_ends(condition: Condition, key: str, lost: dict[str, str]) -> Condition:
    """Drops the alternatives that wait for a removed option, as long as another is left."""
    if "field" in condition:
        return condition
    if "not" in condition:
        return {"not": _without_dead_ends(condition["not"], key, lost)}
    parts = [_without_dead_ends(part, key, lost) for part in condition.get("all") or condition["any"]]
    dead = [part for part in parts if part.get("field") == key and part.get("value") in lost]
    alive = [part for part in parts if part not in dead or part["op"] == "not_equals"]
    if "all" in condition or len(alive) in (0, len(parts)):
        return rejoined(condition, parts)
    return alive[0] if len(alive) == 1 else {"any": alive}


def _without(formula: Formula, key: str) -> Any:
    """The question counts as nothing, and so does a product or quotient that needs it. None if that is all."""
    if not isinstance(formula, dict):
        return formula
    ((operation, operand),) = formula.items()
    if operation == "field":
        return None if operand == key else formula
    parts = [_without(part, key) for part in operand]
    if None not in parts:
        return {operation: parts}
    left = [part for part in parts if part is not None]
    if not left or operation in ("product", "quotient"):
        return None
    if operation == "difference" and parts[0] is None:
        return {operation: [0, *left]}
    return left[0] if len(left) == 1 else {operation: left}
