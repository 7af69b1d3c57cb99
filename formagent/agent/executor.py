"""Runs a plan's steps in dependency order, independent ones side by side, and retries what is transient."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any, Protocol

from formagent.agent.contracts import Fault, Json, ToolError
from formagent.agent.i18n import gettext as _
from formagent.agent.memory import Attempt, Memory
from formagent.agent.plan import Step, is_reference
from formagent.agent.tool_handler import ToolHandler

MOST_STEPS_AT_ONCE = 4


class Executor(Protocol):
    def run(self, attempt: Attempt) -> None:
        """Give every step a report. A step that already has one does not run again."""


@dataclass(frozen=True)
class QueueExecutor:
    handler: ToolHandler
    memory: Memory
    check: Callable[[Sequence[Json], Json], Json]  # requirements and a definition -> a report
    pauses: Sequence[float] = (0.2, 0.8, 2.4)  # before each retry

    def run(self, attempt: Attempt) -> None:
        pending = {step.id: step for step in attempt.plan.steps if step.id not in attempt.reports}
        queue = TopologicalSorter({step.id: pending.keys() & step.depends_on for step in pending.values()})
        try:
            queue.prepare()
        except CycleError:
            failure = ToolError(
                "circular_plan", _("The steps wait for each other."), _("Remove the circular dependency.")
            )
            for step_id in pending:
                self._end(attempt, step_id, failure.report())
            return
        running: dict[Future[Json], str] = {}
        with ThreadPoolExecutor(MOST_STEPS_AT_ONCE) as pool:
            while queue.is_active():
                running |= {pool.submit(self._perform, pending[ready], attempt): ready for ready in queue.get_ready()}
                for finished in wait(running, return_when=FIRST_COMPLETED).done:
                    step_id = running.pop(finished)
                    self._end(attempt, step_id, finished.result())
                    queue.done(step_id)

    def _end(self, attempt: Attempt, step_id: str, report: Json) -> None:
        attempt.reports[step_id] = report
        self.memory.record_end(step_id, report)

    def _perform(self, step: Step, attempt: Attempt) -> Json:
        try:
            if any(_report_of(attempt, needed)["status"] != "success" for needed in step.depends_on):
                return {"status": "skipped"}
            arguments = {name: _filled(value, attempt) for name, value in step.arguments.items()}
        except ToolError as failure:
            return failure.report()
        with self.memory.on_this_thread():
            self.memory.record_start(step.id)
            if step.tool:
                return self._call_with_fallback(step.id, step.tool, arguments)
            draft = self.memory.recall().draft if step.checks_requirements else None
            return self.check(attempt.plan.requirements, draft.definition) if draft else {"status": "success"}

    def _call_with_fallback(self, step_id: str, name: str, arguments: Json) -> Json:
        report = self._call(step_id, name, arguments)
        fallback = next((tool.fallback for tool in self.handler.tools if tool.name == name), None)
        return self._call(step_id, fallback, arguments) if fallback and report["status"] == "error" else report

    def _call(self, step_id: str, name: str, arguments: Json) -> Json:
        report = self.handler.call(step_id, name, arguments)
        for pause in self.pauses:
            if report.get("fault") != Fault.TRANSIENT:
                break
            time.sleep(pause)
            report = self.handler.call(step_id, name, arguments)
        return report


def _report_of(attempt: Attempt, step_id: str) -> Json:
    if step_id not in attempt.reports:
        message = _("No step '%(step)s' ran before this one.") % {"step": step_id}
        raise ToolError("unknown_step", message, _("Depend on a step of this plan."))
    return attempt.reports[step_id]


def _filled(value: Any, attempt: Attempt) -> Any:
    if not is_reference(value):
        return value
    report = _report_of(attempt, value["$from"])
    if value["take"] not in report:
        message = _("The step '%(step)s' gave no '%(name)s'.") % {"step": value["$from"], "name": value["take"]}
        raise ToolError("missing_result", message, _("Take one of: %(names)s.") % {"names": ", ".join(report)})
    return report[value["take"]]
