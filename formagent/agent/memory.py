"""What the agent keeps of a run. A restart resumes from it, and the chat page only displays it."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Protocol

from formagent.agent.contracts import Json
from formagent.agent.plan import Plan
from formagent.agent.situation import Failure, Finding, Situation


class RunEnded(Exception):
    """The run is no longer this worker's to continue."""


@dataclass(frozen=True)
class CallRecord:
    tool: str
    arguments: Json
    verdict: str  # of the check against the contract: "passed", or why not
    report: Json
    milliseconds: int


@dataclass
class Attempt:
    """A plan, and a report for each step that has ended. Its `status` is success, error, skipped or waiting."""

    plan: Plan
    reports: dict[str, Json] = field(default_factory=dict)

    @property
    def failures(self) -> list[Failure]:
        return [
            Failure(step.tool, step.arguments, self.reports[step.id])
            for step in self.plan.steps
            if self.reports.get(step.id, {}).get("status") == "error"
        ]

    @property
    def findings(self) -> list[Finding]:
        return [
            Finding(step.tool, step.arguments, self.reports[step.id])
            for step in self.plan.steps
            if self.plan.looks and step.tool and self.reports.get(step.id, {}).get("status") == "success"
        ]


class CallMemory(Protocol):
    """The part that the Tool Handler needs."""

    def record_call(self, step_id: str, call: CallRecord) -> None:
        """Keep a call. A successful one also ends its step, so that a resumed run never repeats it."""

    def on_this_thread(self) -> AbstractContextManager[None]:
        """Wraps work for this run on a thread of its own."""

    def atomic(self) -> AbstractContextManager[None]:
        """Commits a tool's effect together with its record, or neither."""


class Memory(CallMemory, Protocol):
    """The memory of one run. Steps are those of the plan that was recorded last."""

    def recall(self) -> Situation:
        """The message, the turns before it and the draft as it is now."""

    def attempts(self) -> list[Attempt]:
        """What this run had done before it was interrupted."""

    def record_plan(self, plan: Plan) -> None: ...

    def record_start(self, step_id: str) -> None: ...

    def record_end(self, step_id: str, report: Json) -> None: ...

    def note(self, kind: str, content: Json) -> None: ...
