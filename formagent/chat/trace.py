"""Everything that a run did, in the order in which one debugs a tool: contract, arguments, verdict, result."""

from formagent.agent.contracts import Json
from formagent.chat import notes
from formagent.chat.models import Run, Step
from formagent.tools.registry import all_tools


def trace_of(run: Run) -> Json:
    contracts = {tool.name: tool.contract() for tool in all_tools()}
    plans = [
        {**plan.content, "steps": [_step(step, contracts) for step in plan.steps.all()]}
        for plan in run.plans.prefetch_related("steps__calls")
    ]
    return {"plans": plans, "notes": notes.of(run)}


def _step(step: Step, contracts: dict[str, Json]) -> Json:
    calls = [
        {
            "contract": contracts.get(call.tool),
            "arguments": call.arguments,
            "verdict": call.verdict,
            "result": call.report,
            "milliseconds": call.milliseconds,
        }
        for call in step.calls.all()
    ]
    return {
        "id": step.name,
        "description": step.description,
        "tool": step.tool or None,
        "expected": step.expected,
        "depends_on": step.depends_on,
        "status": step.status,
        "calls": calls,
        "report": None if calls else step.report,
    }
