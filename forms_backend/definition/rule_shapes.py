"""Checks that a condition or a formula is well formed, however deep, and says what does not fit."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.definition.conditions import OPERATORS
from forms_backend.definition.formulas import OPERATIONS
from forms_backend.definition.hints import shorten, suggest


class Misshapen(Exception):
    """Its arguments are a code, a cause and a hint."""


def check_rules(element: dict[str, Any]) -> None:
    """Raises `Misshapen`. Whether the questions that a rule names exist is for `validate` to say."""
    for name, parts_of in (("show_if", _condition_parts), ("formula", _formula_parts)):
        if name in element:
            _check(name, element[name], parts_of)
    if len(element.get("options", ())) > limits.MAX_OPTIONS and "depends_on" not in element:
        cause = _("“%(name)s” has more than %(limit)s items.") % {"name": "options", "limit": limits.MAX_OPTIONS}
        raise Misshapen("invalid_value", cause, _("Shorten it."))


def _check(name: str, rule: Any, parts_of: Callable[[Any], list[Any]]) -> None:
    level, size = [rule], 0
    for _depth in range(limits.MAX_RULE_DEPTH):
        size += len(level)
        if size > limits.MAX_RULE_PARTS:
            cause = _("“%(name)s” has more than %(limit)s items.") % {"name": name, "limit": limits.MAX_RULE_PARTS}
            raise Misshapen("too_large", cause, _("Shorten it."))
        level = [part for node in level for part in parts_of(node)]
        if not level:
            return
    cause = _("“%(name)s” is nested more than %(depth)s levels deep.") % {"name": name, "depth": limits.MAX_RULE_DEPTH}
    raise Misshapen("too_deep", cause, _("List its parts side by side."))


def _condition_parts(node: Any) -> list[Any]:
    match node:
        case {"not": part} if len(node) == 1:
            return [part]
        case {"all": [_first, *_rest] as parts} | {"any": [_first, *_rest] as parts} if len(node) == 1:
            return list(parts)
        case {"field": field, "op": op} if _is_reference(field) and node.keys() <= {"field", "op", "value"}:
            _check_comparison(op, node.get("value"))
            # The normal form wraps "answered: false" in a "not", which is one level more.
            is_negated = op == "answered" and node.get("value") not in (None, "", True)
            return [{"field": field, "op": op}] if is_negated else []
    raise _unreadable("show_if", node, '{"field": "age", "op": "gte", "value": 18}', ("all", "any", "not"))


def _check_comparison(op: Any, value: Any) -> None:
    if op not in OPERATORS:
        cause = _("“%(name)s” cannot be “%(value)s”.") % {"name": "show_if.op", "value": shorten(op)}
        raise Misshapen("invalid_value", cause, suggest(op, OPERATORS))
    if op == "answered" and value in (None, ""):
        return
    if not isinstance(value, str | int | float) or not 0 < len(str(value)) <= limits.MAX_LINE_LENGTH:
        cause = _("a comparison in “show_if” needs one “value”: an option, true or false, a number or a line of text.")
        raise Misshapen("invalid_value", cause, _("Use “any” for several values, and “answered” to test for a blank."))


def _formula_parts(node: Any) -> list[Any]:
    if type(node) in (int, float):
        return []
    if isinstance(node, dict) and len(node) == 1:
        ((operation, operand),) = node.items()
        if operation == "field" and _is_reference(operand):
            return []
        size = len(operand) if isinstance(operand, list) else 0
        if (operation in ("sum", "product") and size) or (operation in OPERATIONS and size == 2):
            return list(operand)
    raise _unreadable("formula", node, '{"product": [{"field": "tickets"}, 12.5]}', OPERATIONS)


def _is_reference(field: Any) -> bool:
    return isinstance(field, str) and 0 < len(field) <= limits.MAX_LABEL_LENGTH


def _unreadable(name: str, node: Any, example: str, joints: tuple[str, ...]) -> Misshapen:
    cause = _("“%(name)s” cannot be “%(value)s”.") % {"name": name, "value": shorten(node)}
    hint = _("Write it like %(example)s. Parts are joined with: %(joints)s.")
    return Misshapen("invalid_value", cause, hint % {"example": example, "joints": ", ".join(joints)})
