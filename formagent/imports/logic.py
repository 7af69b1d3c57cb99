"""Building conditions. True and False stand for always and never, and are folded away."""

from collections.abc import Callable, Iterable
from typing import Any

from django.utils.translation import gettext as _

from forms_backend import limits

Json = dict[str, Any]
Logic = Json | bool


class NotCarried(Exception):
    """A rule cannot be said exactly, so none of it is used. The text says why."""


def test(key: str, op: str, value: Any = None) -> Json:
    return {"field": key, "op": op} | ({} if op == "answered" else {"value": value})


def negated(part: Logic) -> Logic:
    return (not part) if isinstance(part, bool) else part.get("not") or {"not": part}


def all_of(parts: Iterable[Logic]) -> Logic:
    listed = list(parts)
    given = {part["field"]: part["value"] for part in listed if _is_equality(part)}  # type: ignore[index]

    def goes_without_saying(part: Any) -> bool:
        """Whoever chose blue did not choose red."""
        denied = negated(part)
        return _is_equality(denied) and given.get(denied["field"], denied["value"]) != denied["value"]  # type: ignore[index]

    return _joined("all", [part for part in listed if not goes_without_saying(part)], True)


def any_of(parts: Iterable[Logic]) -> Logic:
    return _joined("any", parts, False)


def _is_equality(part: Logic) -> bool:
    return isinstance(part, dict) and part.get("op") == "equals"


def _joined(joint: str, parts: Iterable[Logic], neutral: bool) -> Logic:
    kept: list[Json] = []
    for part in parts:
        if isinstance(part, dict):
            kept += [inner for inner in part.get(joint, [part]) if inner not in kept]
            if len(kept) > limits.MAX_RULE_PARTS:
                raise NotCarried(too_intricate())
        elif part is not neutral:
            return part
    if any(negated(part) in kept for part in kept):
        return not neutral
    return {joint: kept} if len(kept) > 1 else kept[0] if kept else neutral


def replaced(part: Logic, replace: Callable[[Json], Logic]) -> Logic:
    """With something else in place of each comparison."""
    if isinstance(part, bool):
        return part
    if "field" in part:
        return replace(part)
    if "not" in part:
        return negated(replaced(part["not"], replace))
    return (all_of if "all" in part else any_of)([replaced(inner, replace) for inner in next(iter(part.values()))])


def within_limits(rule: Any) -> Any:
    """The same condition or formula, if a form can hold it."""
    level, size = [rule], 0
    for _depth in range(limits.MAX_RULE_DEPTH):
        size += len(level)
        if size > limits.MAX_RULE_PARTS:
            break
        inner = [next(iter(part.values())) for part in level if isinstance(part, dict) and "field" not in part]
        if not (level := [part for parts in inner for part in (parts if isinstance(parts, list) else [parts])]):
            return rule
    raise NotCarried(too_intricate())


def too_intricate() -> str:
    return _("It has too many parts.")


def no_equivalent(what: Any) -> NotCarried:
    return NotCarried(_("There is nothing here like “%(what)s”.") % {"what": str(what)[:100]})
