"""Checks input against the schemas, and says in plain words what does not fit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _
from jsonschema import Draft202012Validator, ValidationError

from forms_backend import limits, places
from forms_backend.definition.hints import shorten, suggest
from forms_backend.definition.rule_shapes import Misshapen, check_rules
from forms_backend.definition.schema import NOT_IN_A_ROW, element_schema, form_schema
from forms_backend.errors import InvalidDefinition, Problem
from forms_backend.fields import FIELD_TYPES
from forms_backend.schema import OPERATIONS, SETTINGS, Json

# An element meets only the schema of its own type.
_ELEMENTS = {name: Draft202012Validator(element_schema(kind)) for name, kind in FIELD_TYPES.items()}
_FORM = Draft202012Validator(form_schema({}))
_OPERATIONS = {name: Draft202012Validator(operation.schema) for name, operation in OPERATIONS.items()}
_OTHER_NAMES = {other: name for name, kind in FIELD_TYPES.items() for other in kind.other_names}


@dataclass(frozen=True)
class _Place:
    """Where a problem is: in words, and as a key or label for programs."""

    words: str
    element: str | None = None

    def problem(self, code: str, cause: str, hint: str) -> Problem:
        message = _("%(place)s: %(cause)s") % {"place": self.words, "cause": cause}
        return Problem("error", code, self.element, message, hint)


def refuse(problems: Iterable[Problem]) -> None:
    """Raise `InvalidDefinition` if there are any problems."""
    if found := list(islice(problems, limits.MAX_REPORTED_PROBLEMS)):
        message = " ".join(problem.message for problem in found[:3])
        raise InvalidDefinition(message, code=found[0].code, hint=found[0].hint, problems=found)


def form_problems(form: Any) -> Iterator[Problem]:
    place = _Place(_("The form"))
    if problems := list(islice(_explain(_FORM, form, place), limits.MAX_REPORTED_PROBLEMS)):
        yield from problems
        return
    yield from _settings_problems(form.get("settings", {}), place)
    for number, element in enumerate(form["elements"], 1):
        yield from element_problems(element, number)
    every = [each for element in form["elements"] for each in (element, *_children(element))]
    if len(every) > limits.MAX_ELEMENTS:
        cause = _("“%(name)s” has more than %(limit)s items.") % {"name": "elements", "limit": limits.MAX_ELEMENTS}
        yield place.problem("too_large", cause, _("Split it into smaller forms."))
    patterns = {str(item["validation_regex"]) for item in every if _has_pattern(item)}
    if len(patterns) > limits.MAX_PATTERNS:
        cause = _("it has more than %(most)s different patterns.") % {"most": limits.MAX_PATTERNS}
        yield place.problem("too_large", cause, _("Split it into smaller forms."))


def element_problems(element: Any, number: int | str) -> Iterator[Problem]:
    validator = _ELEMENTS.get(str(element.get("type"))) if isinstance(element, dict) else None
    if validator and validator.is_valid(element):
        try:
            check_rules(element)
        except Misshapen as fault:
            yield _place_of(element, number).problem(*fault.args)
        for position, child in enumerate(_children(element), 1):
            yield from row_problems(child, f"{number}.{position}")
        return
    place = _place_of(element, number)
    if validator:
        yield from _explain(validator, element, place)
    elif isinstance(element, dict) and "type" in element:
        cause = _("there is no field type “%(name)s”.") % {"name": shorten(element["type"])}
        yield place.problem("unknown_type", cause, suggest(element["type"], FIELD_TYPES, other_names=_OTHER_NAMES))
    else:
        cause = _("it must be an object with a “type” and a “label”.")
        yield place.problem("missing_property", cause, suggest("", FIELD_TYPES))


def row_problems(element: Any, number: int | str) -> Iterator[Problem]:
    """Of an element in a repeating group."""
    kind = FIELD_TYPES.get(str(element.get("type"))) if isinstance(element, dict) else None
    place, hint = _place_of(element, number), _("Put it outside the group.")
    if kind and not kind.can_be_in_a_row:
        cause = _("a repeating group cannot hold the type “%(name)s”.") % {"name": kind.title}
        yield place.problem("not_in_a_group", cause, hint)
    elif problems := list(islice(element_problems(element, number), limits.MAX_REPORTED_PROBLEMS)):
        yield from problems
    elif any(element.get(name) for name in NOT_IN_A_ROW):
        cause = _("a question in a repeating group cannot be marked, or be limited to one response for each answer.")
        yield place.problem("not_in_a_group", cause, hint)
    elif any(isinstance(option, dict) and "capacity" in option for option in element.get("options", ())):
        yield place.problem("not_in_a_group", _("an option in a repeating group cannot have seats."), hint)


def operation_problems(operation: Any, number: int) -> Iterator[Problem]:
    place = _Place(_("Edit %(number)s") % {"number": number})
    name = operation.get("op", "") if isinstance(operation, dict) else operation
    if isinstance(operation, dict) and str(name) in _OPERATIONS:
        yield from _explain(_OPERATIONS[name], operation, place)
    else:
        cause = _("it must be an object whose “op” names an operation.")
        yield place.problem("unknown_operation", cause, suggest(name, _OPERATIONS))


def _children(element: Any) -> list[Any]:
    children = element.get("elements") if isinstance(element, dict) else None
    return children if isinstance(children, list) else []


def _has_pattern(element: Any) -> bool:
    return isinstance(element, dict) and "validation_regex" in element


def _place_of(element: Any, number: int | str) -> _Place:
    label, key = (element.get("label"), element.get("key")) if isinstance(element, dict) else (None, None)
    if not (label or key):
        return _Place(_("Element %(number)s") % {"number": number})
    words = _("Element %(number)s (“%(label)s”)") % {"number": number, "label": shorten(label or key)}
    return _Place(words, str(key or label)[: limits.MAX_KEY_LENGTH])


def _settings_problems(settings: Json, place: _Place) -> Iterator[Problem]:
    # Of an object, each name is checked.
    values = (
        (name, one) for name, value in settings.items() for one in (value if isinstance(value, dict) else [value])
    )
    for name, value in values:
        setting = SETTINGS[name]
        if setting.check and not setting.check(value):
            cause = _("“%(name)s” cannot be “%(value)s”.") % {"name": name, "value": shorten(value)}
            example = _("Write it like “%(example)s”.") % {"example": setting.schema["examples"][0]}
            near = places.time_zones() if setting.format == "zone" else ()
            yield place.problem("invalid_value", cause, suggest(value, near, otherwise=example))


def _explain(validator: Draft202012Validator, value: Any, place: _Place) -> Iterator[Problem]:
    told = set()
    for error in validator.iter_errors(value):
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in error.path).lstrip(".")
        for reason in _name_faults(error, path) or [_value_fault(error, path)]:
            if reason not in told:
                told.add(reason)
                yield place.problem(*reason)


def _name_faults(error: ValidationError, path: str) -> list[tuple[str, str, str]]:
    """Code, cause and hint for each property that is missing or unknown."""
    schema: Any = error.schema
    given: Any = error.instance
    prefix = f"{path}." if path else ""
    if error.validator == "required":
        cause = _("“%(name)s” is missing.")
        missing = [name for name in schema["required"] if name not in given]
        return [("missing_property", cause % {"name": prefix + name}, _("Add it.")) for name in missing]
    if error.validator == "additionalProperties":
        cause = _("“%(name)s” is not supported here.")
        unknown = [name for name in given if name not in schema["properties"]][: limits.MAX_REPORTED_PROBLEMS]
        return [
            ("unknown_property", cause % {"name": prefix + shorten(name)}, suggest(name, schema["properties"]))
            for name in unknown
        ]
    return []


def _value_fault(error: ValidationError, path: str) -> tuple[str, str, str]:
    """Code, cause and hint for a value that its schema refuses."""
    schema: Any = error.schema
    rule: Any = error.validator_value
    facts = {"name": path or "definition", "limit": rule, "value": shorten(error.instance)}
    match error.validator:
        case "type":
            facts["kind"] = _kind_in_words(rule if isinstance(rule, str) else rule[0])
            cause, hint = _("“%(name)s” must be %(kind)s."), _("Replace “%(value)s” with %(kind)s.") % facts
        case "minLength":
            cause, hint = _("“%(name)s” is empty."), _("Fill it in.")
        case "maxLength":
            cause, hint = _("“%(name)s” is longer than %(limit)s characters."), _("Shorten it.")
        case "maxItems" | "maxProperties":
            cause, hint = _("“%(name)s” has more than %(limit)s items."), _("Shorten it.")
        case "minimum" | "maximum":
            cause = _("“%(name)s” cannot be “%(value)s”.")
            hint = _("Use a number from %(minimum)s to %(maximum)s.") % schema
        case "enum":
            cause, hint = _("“%(name)s” cannot be “%(value)s”."), suggest(error.instance, map(str, rule))
        case _:
            cause = _("“%(name)s” cannot be “%(value)s”.")
            hint = _("Write it like “%(example)s”.") % {"example": schema["examples"][0]}
    return "invalid_value", cause % facts, hint


def _kind_in_words(json_type: str) -> str:
    return {
        "string": _("text"),
        "number": _("a number"),
        "integer": _("a whole number"),
        "boolean": _("true or false"),
        "array": _("a list"),
        "object": _("an object"),
    }[json_type]
