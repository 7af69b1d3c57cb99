"""A question's endless answers, boiled down to a few cases that no condition can tell apart from the rest."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from itertools import chain, combinations, islice, pairwise
from typing import Any, NamedTuple

from forms_backend import limits
from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.conditions import Condition
from forms_backend.definition.formulas import prices_of
from forms_backend.definition.proof.budget import Budget
from forms_backend.definition.proof.samples import enter, made_up
from forms_backend.fields import Element, Posted, Settings, field_type
from forms_backend.fields.moments import as_of_today

Span = tuple[Fraction, Fraction]

LARGEST = Fraction(10**limits.MAX_DIGITS - 1)
_MOST_BOXES_COMBINED = 8
_MOST_NUMBERS_LISTED = 200
_MOST_DAYS_LISTED = 62
_GAPS = (2, 7, 30, 366, 36_600)  # in days
_MOST_TOTALS = 10
_LANDMARKS = (*range(-1, 13), 100, 1000, 10**6, -1000)
_STEPS_PER_CASE = 50


class Case(NamedTuple):
    posted: Posted
    answer: Any
    span: Span | None = None  # for a number that stands for a whole stretch


@dataclass
class Cases:
    known: list[Case] = field(default_factory=list)
    complete: bool = True  # whether every acceptable answer behaves like one of them
    worths: dict[int, Span] = field(default_factory=dict)  # to a formula, by mask; filled as they are needed


@dataclass
class Interest:
    """What the form's rules want to know about a question."""

    comparisons: list[Condition] = field(default_factory=list)
    totals: list[Condition] | None = None  # if it counts towards a total: the comparisons with totals
    tied: list[Any] = field(default_factory=list)  # answers that matter to a question it is tied to, or the reverse

    @property
    def values(self) -> list[Any]:
        return list(dict.fromkeys([*(test["value"] for test in self.comparisons if "value" in test), *self.tied]))


def cases_of(twins: list[Element], sample: Any, interest: Interest, settings: Settings, budget: Budget) -> list[Cases]:
    """For each of the questions that share one answer. The sample, if there is one, is the first case."""
    kind = answer_kind(twins[0])
    if kind == "number":
        return [_numbers(twins[0], sample, interest, settings, budget)]
    if kind == "text":
        answers, complete = _texts(twins, interest, settings, budget)
    elif kind == "choices" and not field_type(twins[0]).is_ordered:
        answers, complete = _ticks(twins[0], interest)
    elif kind == "choice":
        answers, complete = _options(twins[0], interest), True
    elif kind == "moment":
        answers, complete = _moments(as_of_today(twins[0], settings), interest)
    else:
        answers, complete = [True, False] if kind == "boolean" else [], True
    answers = [sample, *answers, None]
    return [Cases(_accepted(twin, answers, settings, budget), complete and sample is not None) for twin in twins]


def _accepted(element: Element, answers: Iterable[Any], settings: Settings, budget: Budget) -> list[Case]:
    cases: dict[str, Case] = {}
    for answer in answers:
        budget.spend(_STEPS_PER_CASE + len(element.get("options", ())) // 20)
        if entry := enter(element, answer, settings):
            cases.setdefault(repr(entry.answer), Case(*entry))
    return list(cases.values())


def _texts(twins: list[Element], interest: Interest, settings: Settings, budget: Budget) -> tuple[list[Any], bool]:
    """Each text that a condition names, and one that none does. For "includes" there are only guesses."""
    named = interest.values
    entries = (enter(twins[0], guess, settings) for guess in made_up(twins, settings, budget))
    other = next((entry.answer for entry in entries if entry and entry.answer not in named), None)
    if all(test["op"] in ("equals", "not_equals", "answered") for test in interest.comparisons):
        return [*named, other], other is not None
    parts = [*named, "".join(named), *map("".join, islice(combinations(named, 2), 20))]
    frames = ("{0}", "{0}{1}", "{1}{0}", "a{0}", "a@{0}", "a{0}.com", "a@{0}.com", "{0}0")
    return [other, "0", *(frame.format(part, other or "") for part in parts for frame in frames)], False


def _options(element: Element, interest: Interest) -> list[str]:
    """Those that a condition names, and one of the rest for each price that counts."""
    named = dict.fromkeys(interest.values)
    prices = prices_of(element) if interest.totals is not None else {}
    rest = {
        prices.get(option["value"]): option["value"] for option in element["options"] if option["value"] not in named
    }
    return [*named, *rest.values()]


def _ticks(element: Element, interest: Interest) -> tuple[list[Any], bool]:
    """Each set of the boxes that matter, with as few of the others as the minimum allows."""
    priced = prices_of(element) if interest.totals is not None else {}
    alone = [option["value"] for option in element["options"] if option.get("exclusive")]
    telling = dict.fromkeys(box for box in [*interest.values, *priced] if box not in alone)
    others = [option["value"] for option in element["options"] if option["value"] not in (*telling, *alone)]
    fewest, most = max(element.get("min", 1), 1), min(element.get("max", len(telling)), len(telling))
    if len(telling) <= _MOST_BOXES_COMBINED:
        sets = chain.from_iterable(combinations(telling, size) for size in range(most + 1))
        padded = [[*boxes, *others[: max(fewest - len(boxes), 0)]] for boxes in sets]
        return padded + [[box] for box in alone], True
    dearest = sorted(telling, key=lambda box: -priced.get(box, 0))
    runs = [dearest[:most], [], *([box] for box in telling), *(dearest[:size] for size in range(2, min(most, 30)))]
    padded = [list(dict.fromkeys([*run, *others, *dearest[::-1]]))[: max(fewest, len(run))] for run in runs]
    return padded + [[box] for box in alone], False


def _moments(element: Element, interest: Interest) -> tuple[list[str], bool]:
    """Each day or time that is named, and its nearest neighbours. To a formula, every day is different."""
    named = [*interest.values, *(str(element.get(limit)) for limit in ("min", "max") if limit in element)]
    near = [*named, *(neighbour for text in named for neighbour in field_type(element).neighbours(text))]
    if interest.totals is None:
        return near, True
    first, last = _day(element.get("min", "0001")), _day(element.get("max", "9999-12-31"))
    is_listed = last - first < _MOST_DAYS_LISTED
    gaps = {*_GAPS, *(abs(int(test["value"])) + more for test in interest.totals if "value" in test for more in (0, 1))}
    apart = {_day(text) + sign * gap for text in named[:_MOST_TOTALS] for gap in gaps for sign in (1, -1)}
    days = range(first, last + 1) if is_listed else sorted(day for day in apart if first <= day <= last)
    return [*near, *(date.fromordinal(day).isoformat() for day in days)], is_listed


def _day(text: str) -> int:
    """A condition may name only a year or a month."""
    return date.fromisoformat(text + "0001-01-01"[len(text) :]).toordinal()


def _numbers(element: Element, sample: Any, interest: Interest, settings: Settings, budget: Budget) -> Cases:
    """Each number that is named, and one from each stretch between two of them."""
    is_whole = field_type(element).is_stepped or element.get("integer", False)
    cases = Cases(_accepted(element, [sample] if sample is not None else [], settings, budget))
    points = _points(element, interest, is_whole)
    cells = [(point, (point, point)) for point in points if point.denominator == 1 or not is_whole]
    cells += filter(None, (_stretch(low, high, is_whole) for low, high in pairwise(points)))
    for number, (low, high) in sorted(cells):
        found = _accepted(element, [int(number) if number.denominator == 1 else float(number)], settings, budget)
        cases.known += [case._replace(span=(low, high) if low < high else None) for case in found]
        # A stretch may be too narrow for the digits that an answer can have.
        cases.complete &= low == high or any(Fraction(str(case.answer)) == number for case in found)
    cases.known += _accepted(element, [None], settings, budget)
    return cases


def _points(element: Element, interest: Interest, is_whole: bool) -> list[Fraction]:
    lowest = max(Fraction(str(element.get("min", -LARGEST))), -LARGEST)
    highest = min(Fraction(str(element.get("max", LARGEST))), LARGEST)
    named = [lowest, highest, *interest.values]
    if interest.totals is not None and is_whole and highest - lowest <= _MOST_NUMBERS_LISTED:
        named += range(math.ceil(lowest), math.floor(highest) + 1)
    elif interest.totals is not None:
        named += [*_LANDMARKS, *(test["value"] for test in interest.totals[:_MOST_TOTALS] if "value" in test)]
    return sorted(point for point in {Fraction(str(number)) for number in named} if lowest <= point <= highest)


def _stretch(low: Fraction, high: Fraction, is_whole: bool) -> tuple[Fraction, Span] | None:
    """A plain number strictly between the two, and the span that it stands for."""
    first, last = Fraction(math.floor(low) + 1), Fraction(math.ceil(high) - 1)
    if first <= last:
        return min(max(Fraction(1), first), last), (first, last) if is_whole else (low, high)
    return None if is_whole else ((low + high) / 2, (low, high))
