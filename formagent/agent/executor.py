"""Runs a plan's steps in dependency order, passes results on and retries what is transient."""

import time
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any, Protocol

from formagent.agent.contracts import Fault, Json, ToolError
from formagent.agent.memory import Attempt, Memory
from formagent.agent.plan import Step
from formagent.agent.tool_handler import ToolHandler

RETRY_PAUSES = (0.2, 0.8, 2.4)


class Executor(Protocol):
    def run(self, attempt: Attempt) -> None:
        """Give every step a report. A step that already has one does not run again."""


class QueueExecutor:
    def __init__(self, handler: ToolHandler, memory: Memory, pauses: Sequence[float] = RETRY_PAUSES) -> None:
        self.handler, self.memory, self.pauses = handler, memory, pauses

    def run(self, attempt: Attempt) -> None:
        pending = {step.id: step for step in attempt.plan.steps if step.id not in attempt.reports}
        try:
            queue = list(TopologicalSorter({step.id: step.depends_on for step in pending.values()}).static_order())
        except CycleError:
            failure = ToolError("circular_plan", "The steps wait for each other.", "Remove the circular dependency.")
            for step in pending.values():
                self._end(attempt, step, failure.report())
            return
        for step in (pending[step_id] for step_id in queue if step_id in pending):
            self._end(attempt, step, self._perform(step, attempt.reports))

    def _end(self, attempt: Attempt, step: Step, report: Json) -> None:
        attempt.reports[step.id] = report
        self.memory.record_end(step.id, report)

    def _perform(self, step: Step, reports: dict[str, Json]) -> Json:
        try:
            if any(_report_of(reports, needed)["status"] != "success" for needed in step.depends_on):
                return {"status": "skipped"}
            arguments = {name: _filled(value, reports) for name, value in step.arguments.items()}
        except ToolError as failure:
            return failure.report()
        self.memory.record_start(step.id)
        return self._call(step.id, step.tool, arguments) if step.tool else {"status": "success"}

    def _call(self, step_id: str, tool: str, arguments: Json) -> Json:
        report = self.handler.call(step_id, tool, arguments)
        for pause in self.pauses:
            if report.get("fault") != Fault.TRANSIENT:
                break
            time.sleep(pause)
            report = self.handler.call(step_id, tool, arguments)
        return report


def _report_of(reports: dict[str, Json], step_id: str) -> Json:
    if step_id not in reports:
        raise ToolError("unknown_step", f"No step {step_id!r} ran before this one.", "Depend on a step of this plan.")
    return reports[step_id]


def _filled(value: Any, reports: dict[str, Json]) -> Any:
    if not (isinstance(value, dict) and value.keys() == {"$from", "take"}):
        return value
    report = _report_of(reports, value["$from"])
    if value["take"] not in report:
        message = f"The step {value['$from']!r} gave no {value['take']!r}."
        raise ToolError("missing_result", message, f"Take one of: {', '.join(report)}.")
    return report[value["take"]]
