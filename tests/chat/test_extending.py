"""The manual's examples, run from a chat message."""

import re
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from formagent.agent.audit import audit
from formagent.tools.registry import all_tools
from tests.servers import run_command

MANUAL = (Path(__file__).parents[2] / "docs" / "extending.md").read_text(encoding="utf-8")
TOOL, PLANNER = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
TODAY = date.today()
QUESTION = f"How many working days until {TODAY + timedelta(14)}?"


def has_the_count(reply):
    """Any 14 days hold ten working days. If midnight has passed since the question was written, one may be gone."""
    return "10 working days" in reply or (date.today() != TODAY and "9 working days" in reply)


@pytest.fixture
def tool_file(tmp_path):
    (tmp_path / "working_days.py").write_text(TOOL, encoding="utf-8")
    return tmp_path / "working_days.py"


def test_a_tool_named_by_the_setting_answers_its_phrase(say, settings, tool_file):
    settings.FORMAGENT_TOOLS = [str(tool_file)]
    assert has_the_count(say(QUESTION)["reply"])
    both = say(f"A form with name and email. {QUESTION}")
    assert (has_the_count(both["reply"]), len(both["definition"]["elements"])) == (True, 2)
    assert list(audit(all_tools()[-1], all_tools())) == []


def test_a_tool_arrives_through_an_entry_point(tmp_path, tool_file):
    package = tmp_path / "days-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: days\nVersion: 1.0\n", encoding="utf-8")
    (package / "entry_points.txt").write_text("[formagent.tools]\ndays = working_days\n", encoding="utf-8")
    assert has_the_count(run_command(tmp_path / "data", "ask", QUESTION, PYTHONPATH=str(tmp_path)).stdout)


def test_a_replaced_planner_answers(say, settings, tmp_path, monkeypatch):
    (tmp_path / "lines.py").write_text(PLANNER, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    settings.FORMAGENT_PLANNER = "lines.LinesPlanner"
    result = say("Who?\nWhy?")
    assert (result["planner"], [e["label"] for e in result["definition"]["elements"]]) == ("lines", ["Who?", "Why?"])


@pytest.mark.parametrize(
    ("flaw", "named"),
    [
        ({"arguments": {"properties": {"form_id": {"type": "string", "format": "uuid"}}}}, "what it means"),
        ({"arguments": {"properties": {"form_id": {"type": "string", "description": "Which."}}}}, "no format"),
        ({"result": {"type": "object"}}, "message"),
        ({"failures": {"not_found": "Missing"}}, "what to try"),
        ({"fallback": "nonesuch"}, "not a tool"),
        ({"phrases": ["show (?P<name>.+)"]}, "not an argument"),
        ({"run": lambda user: {}}, "does not take"),
    ],
)
def test_the_audit_names_each_flaw(flaw, named):
    sound = next(tool for tool in all_tools() if tool.name == "get_form")
    assert any(named in fault for fault in audit(replace(sound, **flaw), []))


def test_each_shipped_tool_has_examples_in_both_languages():
    assert [tool.name for tool in all_tools() if not (tool.examples.get("en") and tool.examples.get("zh"))] == []
