"""Plan, execute, reflect: findings and failures go back to the Planner a bounded number of times."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from formagent.agent.budget import Budget
from formagent.agent.contracts import Fault, Json, Tool
from formagent.agent.executor import Executor
from formagent.agent.memory import Attempt, Memory
from formagent.agent.plan import Plan, Planner, PlannerError, is_reference
from formagent.agent.situation import Situation

MOST_REPAIRS = 3
MOST_LOOKS = 3


@dataclass(frozen=True)
class Agent:
    planner: Planner
    executor: Executor
    memory: Memory
    tools: Sequence[Tool]
    budget: Budget = field(default_factory=Budget)

    def answer(self) -> list[Attempt]:
        """Work on the remembered message until it is done or no better plan is left. Resumes where it stopped."""
        attempts = self.memory.attempts()
        if attempts:
            self.executor.run(attempts[-1])
        while plan := self._next_plan(attempts):
            self.memory.record_plan(plan)
            attempts.append(Attempt(plan))
            self.executor.run(attempts[-1])
        return attempts

    def _next_plan(self, attempts: list[Attempt]) -> Plan | None:
        looks = sum(attempt.plan.looks for attempt in attempts)
        if not attempts or (attempts[-1].plan.looks and not attempts[-1].failures):
            return self.planner.plan(self._situation(attempts)) if looks <= MOST_LOOKS else None
        faults = {failure.report["fault"] for failure in attempts[-1].failures}
        if faults != {Fault.CORRECTABLE} or len(attempts) - looks > MOST_REPAIRS or self.budget.is_spent():
            return None
        try:
            repair = self.planner.plan(self._situation(attempts))
        except PlannerError:
            return None  # The failure that it should have mended is what the person needs to hear.
        return repair if repair.steps and not any(_repeats(repair, attempt) for attempt in attempts) else None

    def _situation(self, attempts: list[Attempt]) -> Situation:
        return replace(
            self.memory.recall(),
            tools=self.tools,
            failures=[failure for attempt in attempts for failure in attempt.failures],
            findings=[finding for attempt in attempts for finding in attempt.findings],
            requirements=attempts[-1].plan.requirements if attempts else (),
            halted=self.budget.is_spent,
            note=self._note,
        )

    def _note(self, kind: str, content: Json) -> None:
        self.budget.charge(content)
        self.memory.note(kind, content)


def _repeats(plan: Plan, earlier: Attempt) -> bool:
    """A call that takes another step's result is a new call, unless all the calls are the same."""
    calls = [(step.tool, step.arguments) for step in plan.steps if step.tool]
    if calls == [(step.tool, step.arguments) for step in earlier.plan.steps if step.tool]:
        return True
    fixed = [failure for failure in earlier.failures if not any(map(is_reference, failure.arguments.values()))]
    return any((failure.tool, failure.arguments) in calls for failure in fixed)
