"""Effort is counted in steps, not seconds, so that a form gets the same verdict on every machine."""

from dataclasses import dataclass


class Undecided(Exception):
    """Neither proved nor disproved. This may lead to a warning, never to an error."""


@dataclass
class Budget:
    steps: int
    whole: "Budget | None" = None

    def part(self, steps: int) -> "Budget":
        """An allowance for one task, so that a hard one cannot starve the others."""
        return Budget(steps, self)

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.whole:
            self.whole.spend(steps)
        if self.steps < 0:
            raise Undecided
