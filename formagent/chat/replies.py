"""The reply to a run: a planner's own words, then what was done, which only the tools' reports may say."""

from dataclasses import asdict

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.memory import Attempt
from formagent.tools.registry import find_tool

MOST_PROBLEMS_SHOWN = 5


def conclude(text: str, attempts: list[Attempt]) -> Json:
    """The values that end the `Run` of the message `text`."""
    last = attempts[-1]
    done = [report for attempt in attempts for report in _reports(attempt) if report["status"] == "success"]
    # Of the checks that several attempts made, only the last attempt's still hold.
    current = [report for report in done if "valid" not in report or report in last.reports.values()]
    # A misread form passes the checks too, so that is news only when nothing else was done. Warnings always are.
    is_routine = any("valid" not in report and report.get("message") for report in done)
    lines = [line for report in current for line in _success_lines(report, is_routine)]
    lines += [remark for attempt in attempts for remark in attempt.plan.remarks]
    lines += [line for failure in last.failures for line in _failure_lines(failure.report)]
    lines += [report.get("message", "") for report in _reports(last) if report["status"] == "waiting"]
    words = next(filter(None, (attempt.plan.reply for attempt in reversed(attempts))), "")
    question = next(filter(None, (attempt.plan.question for attempt in reversed(attempts))), None)
    if not any(lines) and any(report["status"] == "waiting" for report in last.reports.values()):
        lines.append(_("That needs your go-ahead."))
    # A model may claim anything, so the truth stands beside its words.
    is_unchecked = last.plan.planner != "builtin" and bool(words or question)
    if not (any(lines) or words or question) or (is_unchecked and not any(map(_has_written, attempts))):
        lines.append(_("Nothing was changed."))
    checklist = _checklist(last)
    missed = [item["words"] for item in checklist if not item["met"]]
    if not missed and (last.failures or last.plan.looks):
        missed = [text]
    missed += [item for report in done for item in report.get("unmet", [])]
    return {
        "planner": last.plan.planner,
        "reply": "\n".join(filter(None, [words, *dict.fromkeys(lines), question.text if question else ""])),
        "failed": bool(last.failures),
        "checklist": checklist,
        "unmet": list(dict.fromkeys([*(item for attempt in attempts for item in attempt.plan.unmet), *missed])),
        "question": question and asdict(question),
        "touched": list(dict.fromkeys(key for report in done for key in report.get("changed", []))),
    }


def _has_written(attempt: Attempt) -> bool:
    done = (step for step in attempt.plan.steps if attempt.reports[step.id]["status"] == "success")
    return any((tool := find_tool(step.tool or "")) and tool.writes for step in done)


def _checklist(attempt: Attempt) -> list[Json]:
    """A question that is there but has an error is not what was asked for either."""
    problems = [problem for failure in attempt.failures for problem in failure.report.get("problems", [])]
    faulty = {problem["element"] for problem in problems if problem["severity"] == "error"}
    return [
        {
            "description": item["description"],
            "words": item["words"],
            "met": item["met"] and item.get("key", "") not in faulty,
        }
        for report in _reports(attempt)
        for item in report.get("checklist", [])
    ]


def _reports(attempt: Attempt) -> list[Json]:
    return [attempt.reports[step.id] for step in attempt.plan.steps]


def _success_lines(report: Json, is_routine: bool) -> list[str]:
    said = "" if is_routine and "valid" in report else report.get("summary") or report.get("message", "")
    return [said, *_problem_lines(report)]


def _failure_lines(report: Json) -> list[str]:
    problems = [line for line in _problem_lines(report) if not line.startswith(report["message"])]
    return [report["message"], *(problems or [report["hint"]])]


def _problem_lines(report: Json) -> list[str]:
    return [f"{problem['message']} {problem['hint']}" for problem in report.get("problems", [])[:MOST_PROBLEMS_SHOWN]]
