"""Turns jumps, which say where to go next, into conditions, which say whether a step is shown."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from formagent.imports.draft import Draft, Gate, lost_condition
from formagent.imports.logic import Json, Logic, NotCarried, all_of, any_of, negated, test, too_intricate, within_limits


@dataclass
class Step:
    """A question or a section. The first jump that holds is taken; with none, the next step follows."""

    keys: set[str] = field(default_factory=set)  # of its questions
    surely_answered: Logic | None = None  # holds just when it was shown, if it has a required question
    jumps: list[tuple[Logic, int]] = field(default_factory=list)  # to the place of a later step, or past the last

    @classmethod
    def of(cls, elements: list[Json]) -> "Step":
        required = (test(each["key"], "answered") for each in elements if each["required"])
        return cls({element["key"] for element in elements}, next(required, None))

    def goes(self, fits: Callable[[int], bool], following: int) -> Logic:
        """Whether the step that comes after it fits."""
        result: Logic = fits(following)
        for condition, target in reversed(self.jumps):
            result = any_of([condition, result]) if fits(target) else all_of([negated(condition), result])
        return result


class Route:
    """Ask for each step's gate, then add the step: what is shown depends only on the steps before."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._shown: dict[int, Logic] = {0: True}

    def gate(self, draft: Draft, label: str, place: int) -> Gate:
        """Some step leads here, or else none leads past. Whichever is shorter to say is used."""
        ways = []
        for way in (self._nothing_leads_past, self._something_leads_to):
            with suppress(NotCarried):
                ways.append(within_limits(way(place)))
        if not ways:
            draft.lose(label, lost_condition(), NotCarried(too_intricate()))
            return Gate(is_lost=True)
        self._shown[place] = min(ways, key=_length)
        return Gate(self._shown[place])

    def reached_and(self, place: int, condition: Logic) -> Logic:
        step = self.steps[place]
        if condition is False or _needs_an_answer(condition, step.keys):  # A step that was skipped has none.
            return condition
        ways = [way for way in (self._shown.get(place), step.surely_answered) if way is not None]
        if not ways:
            raise NotCarried(too_intricate())
        return all_of([min(ways, key=_length), condition])

    def _something_leads_to(self, place: int) -> Logic:
        goes = (step.goes(lambda target: target == place, start + 1) for start, step in enumerate(self.steps))
        return any_of([self.reached_and(start, condition) for start, condition in enumerate(goes)])

    def _nothing_leads_past(self, place: int) -> Logic:
        goes = (step.goes(lambda target: target > place, start + 1) for start, step in enumerate(self.steps))
        return negated(any_of([self.reached_and(start, condition) for start, condition in enumerate(goes)]))


def _length(condition: Logic) -> int:
    return str(condition).count("'field'")


def lost_jumps() -> str:
    return _("Its jumps were left out, so the questions that they skip are shown, and optional.")


def backwards() -> NotCarried:
    return NotCarried(_("A form cannot jump back."))


def _needs_an_answer(condition: Logic, keys: set[str]) -> bool:
    if isinstance(condition, bool) or "not" in condition:
        return False
    if "field" in condition:
        return condition["field"] in keys
    needs = [_needs_an_answer(part, keys) for part in next(iter(condition.values()))]
    return any(needs) if "all" in condition else all(needs)
