"""What a `show_if` means. static/respond/logic.js mirrors this."""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from forms_backend.schema import Condition

ORDERINGS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}
OPERATORS = ("equals", "not_equals", "includes", *ORDERINGS, "answered")


def holds(condition: Condition, answers: Mapping[str, Any]) -> bool:
    """A comparison with a question that is unanswered, or not among `answers`, is false."""
    if "all" in condition:
        return all(holds(part, answers) for part in condition["all"])
    if "any" in condition:
        return any(holds(part, answers) for part in condition["any"])
    if "not" in condition:
        return not holds(condition["not"], answers)
    answer = answers.get(condition["field"])
    return answer not in (None, "", [], {}) and _compare(answer, condition["op"], condition.get("value"))


def comparisons(condition: Condition) -> Iterator[Condition]:
    """The `{"field", "op", "value"}` parts, at any depth."""
    if "field" in condition:
        yield condition
        return
    for part in [condition["not"]] if "not" in condition else condition.get("all") or condition["any"]:
        yield from comparisons(part)


def rewritten(condition: Condition, rewrite: Callable[[Condition], Condition | None]) -> Condition | None:
    """With each comparison replaced, or left out where `rewrite` gives None. None if nothing is left."""
    if "field" in condition:
        return rewrite(condition)
    if "not" in condition:
        part = rewritten(condition["not"], rewrite)
        return {"not": part} if part else None
    inner = condition.get("all") or condition["any"]
    parts = [new for part in inner if (new := rewritten(part, rewrite))]
    if len(parts) == 1 < len(inner):
        return parts[0]
    return rejoined(condition, parts) if parts else None


def rejoined(condition: Condition, parts: list[Condition]) -> Condition:
    """Other parts, under the same "all" or "any"."""
    return {"all": parts} if "all" in condition else {"any": parts}


def _compare(answer: Any, op: str, value: Any) -> bool:
    if op == "answered":
        return True
    if op in ORDERINGS:
        return _sort(answer) is _sort(value) and _sort(value) is not bool and ORDERINGS[op](answer, value)
    if op == "includes" and isinstance(answer, str):
        return isinstance(value, str) and value in answer
    given = answer if isinstance(answer, list) else [answer]
    return any(_sort(item) is _sort(value) and item == value for item in given) != (op == "not_equals")


def _sort(value: Any) -> type:
    """Keeps True apart from 1, but not 1 from 1.0."""
    return float if type(value) is int else type(value)
