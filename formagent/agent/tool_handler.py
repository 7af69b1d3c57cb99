"""The only door to the world. A call is drafted, checked, run, reported and recorded."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, wait
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, Protocol

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.agent.i18n import gettext as _
from formagent.agent.memory import CallMemory, CallRecord, RunEnded

logger = logging.getLogger(__name__)
LONGEST_COMPLAINT = 300


class ToolHandler(Protocol):
    @property
    def tools(self) -> Sequence[Tool]: ...

    def call(self, step_id: str, name: str, arguments: Json) -> Json:
        """The tool's report. A failure is a report too, never an exception."""


@dataclass(frozen=True)
class CheckingToolHandler:
    """Supplies the acting user itself, so that no planner can name one."""

    tools: Sequence[Tool]
    user: Any
    memory: CallMemory
    consented: Collection[str]

    def call(self, step_id: str, name: str, arguments: Json) -> Json:
        started = time.perf_counter()

        def record(report: Json, verdict: str = "passed") -> Json:
            milliseconds = round((time.perf_counter() - started) * 1000)
            self.memory.record_call(step_id, CallRecord(name, arguments, verdict, report, milliseconds))
            return report

        try:
            tool = self._check(name, arguments)
        except ToolError as refusal:
            return record(refusal.report(), verdict=refusal.message)
        try:
            if not self._may_run(tool, arguments):
                proposal = tool.propose(self.user, **arguments) if tool.propose else {}
                return {"status": "waiting", "tool": name, "arguments": arguments, **proposal}
            return self._run_in_time(tool, arguments, record)
        except RunEnded:
            raise
        except ToolError as failure:
            return record(failure.report())
        except Exception as crash:
            return record(_as_failure(name, crash).report())

    def _may_run(self, tool: Tool, arguments: Json) -> bool:
        if not tool.needs_consent or tool.name in self.consented:
            return True
        return tool.standing_consent is not None and tool.standing_consent(self.user, **arguments)

    def _check(self, name: str, arguments: Json) -> Tool:
        tool = next((tool for tool in self.tools if tool.name == name), None)
        if tool is None:
            known = ", ".join(tool.name for tool in self.tools)
            message = _("There is no tool called '%(tool)s'.") % {"tool": name}
            raise ToolError("unknown_tool", message, _("Use one of: %(tools)s.") % {"tools": known})
        if complaint := _complaint(tool.arguments, arguments):
            message = _("The arguments for %(tool)s do not fit: %(cause)s") % {"tool": name, "cause": complaint}
            hint = _("Give the arguments that the contract of %(tool)s describes.") % {"tool": name}
            raise ToolError("bad_arguments", message, hint)
        return tool

    def _run_in_time(self, tool: Tool, arguments: Json, record: Callable[[Json], Json]) -> Json:
        """A thread cannot be stopped, so a call that ends too late is rolled back instead."""
        outcome: Future[Json] = Future()
        decided = threading.Lock()  # taken by whichever comes first: the result or the timeout
        late = TimeoutError(_("it took more than %(seconds)s seconds") % {"seconds": f"{tool.timeout:g}"})

        def work() -> None:
            try:
                with self.memory.on_this_thread(), self.memory.atomic() if tool.writes else nullcontext():
                    report = self._run(tool, arguments)
                    if not decided.acquire(blocking=False):
                        raise late
                    record(report)
                outcome.set_result(report)
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=work, name=f"tool-{tool.name}", daemon=True).start()
        if not wait([outcome], tool.timeout).done and decided.acquire(blocking=False):
            raise late
        return outcome.result()

    def _run(self, tool: Tool, arguments: Json) -> Json:
        mapped = tool.map_arguments(arguments) if tool.map_arguments else arguments
        report = {"status": "success", **tool.run(self.user, **mapped)}
        if complaint := _complaint(tool.result, report):
            message = _("The result of %(tool)s breaks its contract: %(cause)s") % {
                "tool": tool.name,
                "cause": complaint,
            }
            raise ToolError("bad_result", message, _("Tell the person who runs this server."), Fault.NEEDS_PERSON)
        return report


def _complaint(schema: Json, value: Json) -> str:
    error = best_match(Draft202012Validator(schema).iter_errors(value))
    if error is None:
        return ""
    place = ".".join(map(str, error.absolute_path))
    return f"{place}: {error.message}".removeprefix(": ")[:LONGEST_COMPLAINT]


def _as_failure(name: str, crash: Exception) -> ToolError:
    if isinstance(crash, ConnectionError | TimeoutError):
        message = _("%(tool)s got no answer: %(cause)s") % {"tool": name, "cause": crash}
        return ToolError("unavailable", message, _("Try again in a moment."), Fault.TRANSIENT)
    logger.error("The tool %s crashed", name, exc_info=crash)
    message = _("%(tool)s failed with %(cause)s.") % {"tool": name, "cause": type(crash).__name__}
    return ToolError("crashed", message, _("The server's log has the details."), Fault.NEEDS_PERSON)
