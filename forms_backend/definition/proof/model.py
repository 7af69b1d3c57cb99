"""A form's logic, restated as rules for the search."""

from collections import defaultdict
from typing import Any

from forms_backend.definition.conditions import Condition, holds
from forms_backend.definition.proof import ties, wiring
from forms_backend.definition.proof.budget import Budget
from forms_backend.definition.proof.cases import Case, Cases, Interest, cases_of
from forms_backend.definition.proof.pattern_shapes import set_bits
from forms_backend.definition.proof.samples import enter
from forms_backend.definition.proof.search import (
    ALWAYS,
    FIRST_CASE,
    HIDDEN,
    UNKNOWN,
    Every,
    Goal,
    Later,
    Rules,
    Search,
    Within,
    some,
)
from forms_backend.definition.proof.totals import Total
from forms_backend.definition.ties import loosened, tied_to
from forms_backend.fields import Element, Settings, field_type


def shown(key: str) -> Within:
    return Within(key, ~HIDDEN)


class Model:
    """Of elements whose references are all sound. Raises `Undecided` if it costs too much to build."""

    def __init__(self, elements: list[Element], samples: dict[str, Any], settings: Settings, budget: Budget) -> None:
        self.elements = {element["key"]: element for element in elements}
        self.settings, self.budget = settings, budget
        self.operands = {element["key"]: wiring.operands_of(element) for element in elements}
        self.cases: dict[str, Cases] = {}
        self.rules = Rules()
        budget.spend(5 * len(elements))
        self._find_cases(samples)
        tied = [element for element in elements if tied_to(element)]
        self.ties = Every(tuple(ties.tie(element, self.cases, self.elements, settings, budget) for element in tied))
        pages, self.endings = wiring.pages_by_key(elements), wiring.endings_by_key(elements)
        for key, element in self.elements.items():
            self._add_gate(element, [*filter(None, (pages.get(key), element.get("match_field")))])

    def to_show(self, key: str, search: Search) -> Goal:
        """A way must keep every tie, whatever it is meant to reveal. They are met last, and only once."""
        return shown(key) if search.narrowed else Every((shown(key), self.ties))

    def posted(self, search: Search) -> dict[str, list[str]]:
        """An answer to every question, within what the search has left open."""
        posted: dict[str, list[str]] = {}
        for key, cases in self.cases.items():
            if mask := search.open_for(key) >> FIRST_CASE:
                posted |= cases.known[next(set_bits(mask))].posted
        return posted

    def rule_out(self, key: str) -> None:
        """Keep a proof that the element is never shown, so that later searches need not repeat it."""
        self.rules.masks[key] = HIDDEN
        if not self.ties.goals:  # A tie may be what rules it out, and then its condition can still hold.
            self.rules.when_hidden[key] = ALWAYS

    def _find_cases(self, samples: dict[str, Any]) -> None:
        twins = wiring.twins(list(self.elements.values()))
        for key, interest in self._interests(twins, samples).items():
            if wiring.takes_answer(self.elements[key]):
                found = cases_of(
                    list(map(loosened, twins[key])), samples.get(key), interest, self.settings, self.budget
                )
                self.cases |= {twin["key"]: cases for twin, cases in zip(twins[key], found, strict=True)}
                same = Every(tuple(map(self._tie, twins[key][1:])))
                self.rules.when_touched |= {twin["key"]: same for twin in twins[key]}
        for key, element in self.elements.items():
            if key in self.cases:
                continue
            # Nothing hangs on its answer, so one is as good as another.
            entry = enter(element, samples[key], self.settings) if key in samples else None
            self.cases[key] = Cases([Case(*entry) if entry else Case({}, None)])

    def _interests(self, twins: dict[str, list[Element]], samples: dict[str, Any]) -> dict[str, Interest]:
        """By the key of the first of each group of twins."""
        interests: dict[str, Interest] = defaultdict(Interest)
        for element in self.elements.values():
            for comparison in wiring.comparisons_in(element):
                interests[twins[comparison["field"]][0]["key"]].comparisons.append(comparison)
        for total in [key for key in interests if self.operands[key]]:
            parts = wiring.with_sources(self.operands[total], self.operands)
            self.budget.spend(len(parts) * len(interests[total].comparisons))
            for key in parts:
                interests[key].totals = (interests[key].totals or []) + interests[total].comparisons
        ties.add_interests(interests, self.elements, samples, self.settings)
        return {key: interests[key] for key in self.elements if key in interests}

    def _tie(self, twin: Element) -> Goal:
        """The twin is hidden, or has the answer of the question that it repeats."""
        key, first = twin["key"], twin["match_field"]
        places = {case.answer: index for index, case in enumerate(self.cases[first].known, FIRST_CASE)}
        pairs = [
            Every((Within(key, 1 << index), Within(first, 1 << places[case.answer])))
            for index, case in enumerate(self.cases[key].known, FIRST_CASE)
            if case.answer in places
        ]
        return some([*pairs, Within(key, HIDDEN | UNKNOWN)])

    def _add_gate(self, element: Element, parents: list[str]) -> None:
        key, cases = element["key"], self.cases[element["key"]]
        opened: list[Goal] = [shown(parent) for parent in parents]
        closed: list[Goal] = [Within(parent, HIDDEN) for parent in parents]
        self.budget.spend(len(self.endings[key]))
        opened += [Within(ending, HIDDEN) for ending in self.endings[key]]
        closed += map(shown, self.endings[key])
        if "show_if" in element:
            opened.append(self._goal(element["show_if"], wanted=True))
            closed.append(self._goal(element["show_if"], wanted=False))
        self.rules.when_shown[key], self.rules.when_hidden[key] = Every(tuple(opened)), some(closed)
        known = ((1 << len(cases.known)) - 1) << FIRST_CASE
        self.rules.masks[key] = known | (HIDDEN if closed else 0) | (0 if cases.complete else UNKNOWN)

    def _goal(self, condition: Condition, *, wanted: bool) -> Goal:
        if "not" in condition:
            return self._goal(condition["not"], wanted=not wanted)
        if "field" in condition:
            return self._comparison(condition, wanted)
        parts = [self._goal(part, wanted=wanted) for part in condition.get("all") or condition["any"]]
        return Every(tuple(parts)) if ("all" in condition) == wanted else some(parts)

    def _comparison(self, comparison: Condition, wanted: bool) -> Goal:
        key = comparison["field"]
        if field_type(self.elements[key]).is_calculated:
            return self._total(comparison, wanted)
        known = self.cases[key].known
        self.budget.spend(1 + len(known) * 3 // 4)
        fits = (holds(comparison, {key: case.answer}) == wanted for case in known)
        mask = sum(fit << index for index, fit in enumerate(fits, FIRST_CASE))
        return Within(key, mask | UNKNOWN | (0 if wanted else HIDDEN))

    def _total(self, comparison: Condition, wanted: bool) -> Goal:
        key = comparison["field"]
        keys = wiring.with_sources([key], self.operands)
        self.budget.spend(len(keys) + len(self.elements) // 20)
        parts = {part: element for part, element in self.elements.items() if part in keys}
        goal = Every((shown(key), Later(Total(comparison, wanted, parts, self.cases, self.settings).refine)))
        return goal if wanted else some([goal, Within(key, HIDDEN)])
