"""What a `formula` comes to. Exact fractions, rounded once at the end; static/respond/logic.js mirrors this."""

import math
from collections.abc import Iterator, Mapping
from datetime import date
from fractions import Fraction
from typing import Any

from forms_backend import limits
from forms_backend.fields import Element, Settings, field_type
from forms_backend.fields.regional import currency_decimals
from forms_backend.schema import Formula

OPERATIONS = ("sum", "product", "difference", "quotient")


def result_of(
    element: Element, answers: Mapping[str, Any], elements: Mapping[str, Element], settings: Settings
) -> int | float | None:
    """A calculated element's answer. None if there is none that can be stored."""
    exact = evaluate(element["formula"], answers, elements) if "formula" in element else None
    if exact is None:
        return None
    result = rounded(exact, decimals_of(element, settings))
    if abs(result) >= 10**limits.MAX_DIGITS:
        return None
    return int(result) if result.denominator == 1 else float(result)


def rounded(number: Fraction, decimals: int) -> Fraction:
    """Halves go away from zero."""
    scale = 10**decimals
    size = Fraction(math.floor(abs(number) * scale + Fraction(1, 2)), scale)
    return -size if number < 0 else size


def decimals_of(element: Element, settings: Settings) -> int:
    return element.get("decimals", currency_decimals(settings) if element.get("money") else limits.MAX_DECIMALS)


def evaluate(formula: Formula, answers: Mapping[str, Any], elements: Mapping[str, Element]) -> Fraction | None:
    """The exact value, or None if it divides by zero. `elements` is by key, and gives the options' prices."""
    try:
        return _value(formula, answers, elements)
    except ZeroDivisionError:
        return None


def terms(formula: Formula) -> Iterator[dict[str, str]]:
    """The `{"field": KEY}` parts, at any depth."""
    if not isinstance(formula, dict):
        return
    if "field" in formula:
        yield formula
        return
    for part in next(iter(formula.values())):
        yield from terms(part)


def days_between(formula: Formula, elements: Mapping[str, Element]) -> tuple[str, str] | None:
    """The keys of the later and the earlier date, if the formula is just their difference."""
    match formula:
        case {"difference": [{"field": later}, {"field": earlier}]}:
            are_days = all(key in elements and field_type(elements[key]).is_a_day for key in (later, earlier))
            return (later, earlier) if are_days else None
    return None


def day_pairs(formula: Formula, elements: Mapping[str, Element]) -> Iterator[tuple[str, str]]:
    """`days_between`, at any depth."""
    if pair := days_between(formula, elements):
        yield pair
    elif isinstance(formula, dict) and "field" not in formula:
        for part in next(iter(formula.values())):
            yield from day_pairs(part, elements)


def prices_of(element: Element) -> dict[str, float]:
    return {option["value"]: option["price"] for option in element.get("options", ()) if "price" in option}


def _value(formula: Formula, answers: Mapping[str, Any], elements: Mapping[str, Element]) -> Fraction:
    if not isinstance(formula, dict):
        return Fraction(str(formula))
    ((operation, operand),) = formula.items()
    if operation == "field":
        element = elements.get(operand, {})
        if isinstance(rows := answers.get(element.get("group", "")), list):  # A column counts as its sum.
            child = operand.removeprefix(f"{element['group']}.")
            return sum((_worth(row.get(child), element) for row in rows), Fraction(0))
        return _worth(answers.get(operand), element)
    if (pair := days_between(formula, elements)) and not all(map(answers.get, pair)):
        return Fraction(0)
    values = [_value(part, answers, elements) for part in operand]
    if operation == "sum":
        return sum(values, Fraction(0))
    if operation == "product":
        return math.prod(values, start=Fraction(1))
    return values[0] - values[1] if operation == "difference" else values[0] / values[1]


def _worth(answer: Any, element: Element) -> Fraction:
    if isinstance(answer, bool):
        return Fraction(answer)
    if isinstance(answer, int | float):
        return Fraction(str(answer))
    if answer and "type" in element and field_type(element).is_a_day:
        return Fraction(date.fromisoformat(answer).toordinal())
    chosen = answer if isinstance(answer, list) else [answer]
    return sum((Fraction(str(price)) for value, price in prices_of(element).items() if value in chosen), Fraction(0))
