"""Conditions on calculated answers: the operands' cases are halved until bounds, or the real formula, decide."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from forms_backend.definition.conditions import Condition, holds
from forms_backend.definition.formulas import (
    Formula,
    days_between,
    decimals_of,
    evaluate,
    prices_of,
    result_of,
    rounded,
)
from forms_backend.definition.proof.budget import Budget, Undecided
from forms_backend.definition.proof.cases import LARGEST, Case, Cases, Span
from forms_backend.definition.proof.pattern_shapes import set_bits
from forms_backend.definition.proof.search import (
    FIRST_CASE,
    HIDDEN,
    NEVER,
    UNKNOWN,
    Every,
    Goal,
    Later,
    Search,
    Some,
    Within,
)
from forms_backend.fields import Element, Settings, field_type

_MOST_BITS = 4096  # past this, one step would take far longer than the budget allows for
_ZERO = (Fraction(0), Fraction(0))
_STEPS_PER_SUM = 6  # exact fractions are slow


@dataclass
class Total:
    """The goal that a comparison with a calculated answer comes out as `wanted`."""

    comparison: Condition
    wanted: bool
    parts: dict[str, Element]  # all that it is worked out from, in the form's order, itself last
    cases: dict[str, Cases]
    settings: Settings

    def refine(self, search: Search, budget: Budget) -> Goal:
        masks = {key: search.open_for(key) for key in self.parts}
        if not all(masks.values()) or not self._is_in_bounds(masks, budget):
            return NEVER
        for key, mask in masks.items():
            if mask.bit_count() > 1:
                lower = mask % (1 << list(set_bits(mask))[mask.bit_count() // 2])
                halves = (mask - lower, lower) if lower == HIDDEN else (lower, mask - lower)
                return Some(tuple(Every((Within(key, half), Later(self.refine))) for half in halves))
        # Narrowing to what is open anyway still brings in the conditions that it hangs on.
        return Every(tuple(map(Within, masks, masks.values()))) if self._comes_out(masks, search.hopeful) else NEVER

    def _open_cases(self, key: str, mask: int) -> list[Case]:
        return [self.cases[key].known[index] for index in set_bits(mask >> FIRST_CASE)]

    def _comes_out(self, masks: dict[str, int], hopeful: bool) -> bool:
        answers: dict[str, Any] = {}
        for key, mask in masks.items():
            if mask == UNKNOWN:
                return True
            for case in self._open_cases(key, mask):
                if case.span and hopeful:
                    return True
                element = self.parts[key]
                is_calculated = field_type(element).is_calculated
                answers[key] = result_of(element, answers, self.parts, self.settings) if is_calculated else case.answer
        return holds(self.comparison, answers) == self.wanted

    def _is_in_bounds(self, masks: dict[str, int], budget: Budget) -> bool:
        spans: dict[str, Span] = {}
        for key, element in self.parts.items():
            if field_type(element).is_calculated:
                budget.spend(5 * _STEPS_PER_SUM)
                span = self._rounded(element, _bounds(element["formula"], spans, self.parts, budget))
                may_be_blank = max(-span[0], span[1]) > LARGEST
                found = [span, _ZERO] if may_be_blank else [span]
            else:
                found = [self._worth(element, masks[key], budget)]
            spans[key] = _ZERO if masks[key] == HIDDEN else _hull([*found, _ZERO] if masks[key] & HIDDEN else found)
        if may_be_blank and not self.wanted:
            return True
        value = Fraction(str(self.comparison.get("value", 0)))
        telling = (*span, min(max(value, span[0]), span[1]))
        return any(holds(self.comparison, {key: float(number)}) == self.wanted for number in telling)

    def _worth(self, element: Element, mask: int, budget: Budget) -> Span:
        key, spans = element["key"], []
        if known := self.cases[key].worths.get(mask):
            return known
        budget.spend(_STEPS_PER_SUM * mask.bit_count())
        for case in self._open_cases(key, mask):
            worth = evaluate({"field": key}, {key: case.answer}, self.parts) or Fraction(0)
            spans.append(case.span or (worth, worth))
        if mask & UNKNOWN:
            prices = [Fraction(str(price)) for price in prices_of(element).values()] or [-LARGEST, LARGEST]
            spans.append(_added([_hull([(price, price), _ZERO]) for price in prices]))
        return self.cases[key].worths.setdefault(mask, _hull(spans or [_ZERO]))

    def _rounded(self, element: Element, span: Span | None) -> Span:
        """Kept just past the largest answer, beyond which a total is blank, as it is after dividing by zero."""
        decimals, edge = decimals_of(element, self.settings), LARGEST + 1
        low, high = (rounded(min(max(bound, -edge), edge), decimals) for bound in span or (-edge, edge))
        return low, high


def _hull(spans: list[Span]) -> Span:
    return min(low for low, _high in spans), max(high for _low, high in spans)


def _added(spans: list[Span]) -> Span:
    return Fraction(sum(low for low, _high in spans)), Fraction(sum(high for _low, high in spans))


def _bounds(formula: Formula, spans: dict[str, Span], elements: dict[str, Element], budget: Budget) -> Span | None:
    """What the formula stays within, or None if it may divide by zero."""
    budget.spend(_STEPS_PER_SUM)
    if not isinstance(formula, dict):
        return Fraction(str(formula)), Fraction(str(formula))
    ((operation, operand),) = formula.items()
    if operation == "field":
        return spans[operand]
    parts = [span for part in operand if (span := _bounds(part, spans, elements, budget))]
    if len(parts) < len(operand):
        return None
    if operation == "difference":
        apart = parts[0][0] - parts[1][1], parts[0][1] - parts[1][0]
        may_lack_a_day = days_between(formula, elements) and min(parts[0][0], parts[1][0]) <= 0
        return _hull([apart, _ZERO]) if may_lack_a_day else apart
    if operation == "quotient":
        low, high = parts[1]
        return None if low <= 0 <= high else _multiplied([parts[0], (1 / high, 1 / low)])
    return _added(parts) if operation == "sum" else _multiplied(parts)


def _multiplied(spans: list[Span]) -> Span:
    product = (Fraction(1), Fraction(1))
    for span in spans:
        corners = [first * second for first in product for second in span]
        product = min(corners), max(corners)
        if any(max(abs(end.numerator), end.denominator).bit_length() > _MOST_BITS for end in product):
            raise Undecided
    return product
