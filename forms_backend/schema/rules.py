"""The conditions and formulas of a form."""

from typing import Any, TypedDict

# A comparison has field, op and perhaps value. Any other condition has just one of all, any and not.
Condition = TypedDict(
    "Condition",
    {"field": str, "op": str, "value": Any, "all": list["Condition"], "any": list["Condition"], "not": "Condition"},
    total=False,
)
Formula = Any  # a number, or an object with one property
