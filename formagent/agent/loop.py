"""Plan, execute, reflect: a failure goes back to the Planner a bounded number of times."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from formagent.agent.contracts import Fault, Tool
from formagent.agent.executor import Executor
from formagent.agent.memory import Attempt, Memory
from formagent.agent.plan import Plan, Planner
from formagent.agent.situation import Situation

MOST_REPAIRS = 3


@dataclass(frozen=True)
class Agent:
    planner: Planner
    executor: Executor
    memory: Memory
    tools: Sequence[Tool]

    def answer(self) -> list[Attempt]:
        """Work on the remembered message until it is done or no better plan is left. Resumes where it stopped."""
        attempts = self.memory.attempts()
        if attempts:
            self.executor.run(attempts[-1])
        while not attempts or _can_be_repaired(attempts):
            plan = self.planner.plan(self._situation(attempts))
            if attempts and (not plan.steps or any(_same_calls(plan, earlier.plan) for earlier in attempts)):
                break
            self.memory.record_plan(plan)
            attempts.append(Attempt(plan))
            self.executor.run(attempts[-1])
        return attempts

    def _situation(self, attempts: list[Attempt]) -> Situation:
        failures = [failure for attempt in attempts for failure in attempt.failures]
        return replace(self.memory.recall(), tools=self.tools, failures=failures)


def _can_be_repaired(attempts: list[Attempt]) -> bool:
    faults = {failure.report["fault"] for failure in attempts[-1].failures}
    return faults == {Fault.CORRECTABLE} and len(attempts) <= MOST_REPAIRS


def _same_calls(one: Plan, other: Plan) -> bool:
    return [(s.tool, s.arguments) for s in one.steps] == [(s.tool, s.arguments) for s in other.steps]
