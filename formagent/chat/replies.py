"""The reply to a run. What it says was done comes from the tools' reports, never from a planner's prose."""

from dataclasses import asdict

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.memory import Attempt

MOST_PROBLEMS_SHOWN = 5


def conclude(attempts: list[Attempt]) -> Json:
    """The values that end a `Run`."""
    last = attempts[-1]
    done = [report for attempt in attempts for report in _reports(attempt) if report["status"] == "success"]
    lines = [remark for attempt in attempts for remark in attempt.plan.remarks]
    lines += [line for report in done for line in _success_lines(report)]
    lines += [line for failure in last.failures for line in _failure_lines(failure.report)]
    lines += [last.plan.reply, last.plan.question.text if last.plan.question else ""]
    unmet = list(dict.fromkeys(words for attempt in attempts for words in attempt.plan.unmet))
    return {
        "planner": last.plan.planner,
        "reply": "\n".join(dict.fromkeys(filter(None, lines))) or _("I changed nothing."),
        "failed": bool(last.failures),
        "unmet": unmet,
        "question": last.plan.question and asdict(last.plan.question),
        "touched": list(dict.fromkeys(key for report in done for key in report.get("changed", []))),
    }


def _reports(attempt: Attempt) -> list[Json]:
    return [attempt.reports[step.id] for step in attempt.plan.steps]


def _success_lines(report: Json) -> list[str]:
    return [report.get("summary") or report.get("message", ""), *_problem_lines(report)]


def _failure_lines(report: Json) -> list[str]:
    problems = [line for line in _problem_lines(report) if not line.startswith(report["message"])]
    return [report["message"], *(problems or [report["hint"]])]


def _problem_lines(report: Json) -> list[str]:
    return [f"{problem['message']} {problem['hint']}" for problem in report.get("problems", [])[:MOST_PROBLEMS_SHOWN]]
