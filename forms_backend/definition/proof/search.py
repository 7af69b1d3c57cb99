"""Looks for answers that meet a goal, by narrowing each question's cases and backing up at a dead end.

What is still open for an element is a bit mask: HIDDEN, UNKNOWN, then one bit for each of its cases. The search works
back from the goal, so it touches only the questions that matter to it.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from forms_backend.definition.proof.budget import Budget

HIDDEN = 0b01
UNKNOWN = 0b10  # stands for the answers that no case stands for, and so passes every test
FIRST_CASE = 2


class Within(NamedTuple):
    key: str
    mask: int


class Every(NamedTuple):
    goals: "tuple[Goal, ...]"


class Some(NamedTuple):
    goals: "tuple[Goal, ...]"


class Later(NamedTuple):
    """A goal that takes its shape from what is still open when its turn comes."""

    refine: "Callable[[Search, Budget], Goal]"


Goal = Within | Every | Some | Later
ALWAYS, NEVER = Every(()), Some(())

_Queue = tuple[Some | Later, "_Queue"] | None  # linked, so that a fork can keep it without a copy


@dataclass
class Rules:
    """Each is by key."""

    masks: dict[str, int] = field(default_factory=dict)
    when_shown: dict[str, Goal] = field(default_factory=dict)
    when_hidden: dict[str, Goal] = field(default_factory=dict)
    when_touched: dict[str, Goal] = field(default_factory=dict)


@dataclass
class Search:
    """A hopeful search also counts on answers that it cannot name. Only its failure is a proof."""

    rules: Rules
    hopeful: bool = False
    narrowed: dict[str, int] = field(default_factory=dict)
    _trail: list[tuple[str, int | None]] = field(default_factory=list)

    def open_for(self, key: str) -> int:
        return self.narrowed.get(key) or self.rules.masks[key] & ~(0 if self.hopeful else UNKNOWN)

    def meet(self, goal: Goal, budget: Budget) -> bool:
        """Add the goal to those met before. If that fails, or raises `Undecided`, nothing has changed."""
        try:
            if met := self._explore(goal, budget):
                self._trail.clear()
            return met
        finally:
            self._undo(0)

    def _explore(self, goal: Goal, budget: Budget) -> bool:
        forks: list[tuple[Goal, _Queue, int]] = [(goal, None, 0)]
        while forks:
            goal, queue, mark = forks.pop()
            self._undo(mark)
            choices = self._follow(goal, budget)
            if choices is None:
                continue
            for choice in choices:
                queue = (choice, queue)
            if queue is None:
                return True
            choice, queue = queue
            branches = choice.goals if isinstance(choice, Some) else (choice.refine(self, budget),)
            budget.spend(len(branches))
            forks += [(branch, queue, len(self._trail)) for branch in reversed(branches)]
        return False

    def _follow(self, goal: Goal, budget: Budget) -> list[Some | Later] | None:
        """Draw every consequence that needs no choice. Returns the choices that came up, or None at a dead end."""
        goals, choices = [goal], []
        while goals:
            budget.spend()
            goal = goals.pop()
            if isinstance(goal, Every):
                goals += goal.goals
            elif isinstance(goal, Within):
                if not self.open_for(goal.key) & goal.mask:
                    return None
                goals += self._narrow(goal.key, goal.mask)
            elif isinstance(goal, Some) and not goal.goals:
                return None
            else:
                choices.append(goal)
        return choices

    def _narrow(self, key: str, mask: int) -> list[Goal]:
        before, after = self.narrowed.get(key), self.open_for(key) & mask
        if after == before:
            return []
        self._trail.append((key, before))
        self.narrowed[key] = after
        consequences = [self.rules.when_touched.get(key, ALWAYS)] if before is None else []
        if not after & HIDDEN and (before is None or before & HIDDEN):
            consequences.append(self.rules.when_shown[key])
        elif after == HIDDEN:
            consequences.append(self.rules.when_hidden[key])
        return consequences

    def _undo(self, mark: int) -> None:
        while len(self._trail) > mark:
            key, before = self._trail.pop()
            if before is None:
                del self.narrowed[key]
            else:
                self.narrowed[key] = before


def some(goals: list[Goal]) -> Goal:
    """Alternatives about one question become one goal, which spares the search a fork."""
    masks: dict[str, int] = {}
    for goal in goals:
        if isinstance(goal, Within):
            masks[goal.key] = masks.get(goal.key, 0) | goal.mask
    merged = [*map(Within, masks, masks.values()), *(goal for goal in goals if not isinstance(goal, Within))]
    return merged[0] if len(merged) == 1 else Some(tuple(merged))
