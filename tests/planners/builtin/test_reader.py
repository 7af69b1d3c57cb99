"""The trained reader from end to end, on what the manual tells people to say."""

from pathlib import Path

import pytest

from formagent.agent.situation import Finding
from formagent.documents.reading import read
from formagent.planners.builtin.acts import HANDLERS
from formagent.planners.builtin.network import WEIGHTS, network
from tests import document_samples
from tests.documents import applications
from tests.servers import run_command
from training.markup import read_example

TRIP = "A trip form with pupil's name, class and parent's phone. Name and phone are required."
LOGO = f"{'0' * 24}-640x480-solid"


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        (TRIP, "Pupil's name*; Class; Parent's phone:phone*"),
        (
            "做一个用户注册表单：姓名、邮箱、电话和密码，密码输两遍确认，邮箱和电话要检查格式。",
            "姓名; 邮箱:email; 电话:phone; 密码:password; 确认密码:password_confirm",
        ),
        (
            "Lunch poll\n1. Which day?\nA. Monday\nB. Most of Friday\n2. Any comments?",
            "Which day?:radio[Monday|Most of Friday]; Any comments?:textarea",
        ),
    ],
)
def test_a_request_becomes_its_form(chat, text, outline):
    assert chat.say(text).outline == outline


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("Rename phone to Mobile. Move it to the top.", "Mobile:phone*; Pupil's name*; Class"),
        ("Make the last two optional", "Pupil's name*; Class; Parent's phone:phone"),
        ("remove the class", "Pupil's name*; Parent's phone:phone*"),
        ("删掉第三题", "Pupil's name*; Class"),
        ("No need for the phone number", "Pupil's name*; Class"),
        ("Add a hidden source from the link", "Pupil's name*; Class; Parent's phone:phone*; Source:hidden"),
    ],
)
def test_a_follow_up_changes_it(chat, text, outline):
    assert (chat.say(TRIP).say(text).outline, chat.reading.leftovers) == (outline, [])


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        ("80 seats, closes Friday at 6 pm", {"max_responses": 80, "closes_at": "2030-05-10T18:00"}),
        ("下周五18点截止", {"closes_at": "2030-05-17T18:00"}),
        ("Make it green", {"accent_color": "#15803d"}),
        ("use a dark theme", {"color_scheme": "dark"}),
        ("use Tokyo time", {"time_zone": "Asia/Tokyo"}),
        ("let people edit their answers later", {"allow_corrections": True}),
    ],
)
def test_a_setting_leaves_the_questions_alone(chat, text, settings):
    before = chat.say(TRIP).elements
    assert chat.say(text).definition["settings"].items() >= settings.items()
    assert chat.elements == before


def test_an_image_becomes_the_logo_or_raises_a_question(chat):
    answers = chat.say(TRIP).say("", images=[LOGO]).reading.question.answers
    chat.history[-1] = type(chat.history[-1])("", "", asked=True, images=[LOGO])
    assert chat.say(answers[0]).definition["settings"]["logo"] == LOGO


@pytest.mark.parametrize(
    ("text", "tool", "arguments"),
    [
        ("Undo", "undo_edit", {}),
        ("撤销", "undo_edit", {}),
        ("Redo", "redo_edit", {}),
        ("go back to version 2", "restore_version", {"number": 2}),
        ("Close the form", "close_form", {}),
        ("Reopen it", "reopen_form", {}),
        ("Could you delete the whole survey?", "delete_form", {}),
        ("Let Sam read the responses but not edit", "share_form", {"colleague": "Sam", "role": "reader"}),
        ("Stop sharing with Sam", "unshare_form", {"colleague": "Sam"}),
        ("Delete Jane Doe's application", "delete_response", {"who": "Jane Doe"}),
        ("How many from each class?", "query_responses", {"group_by": "class"}),
    ],
)
def test_a_request_for_a_tool_calls_it(chat, text, tool, arguments):
    reading = chat.say(TRIP).say(text).reading
    assert ([(call.tool, call.arguments) for call in reading.calls], reading.edits) == ([(tool, arguments)], [])


@pytest.mark.parametrize(
    "text", ["hang on, back in 10", "the head teacher is away on Friday", "which ones are required?", "谢谢，辛苦了"]
)
def test_talk_gets_a_reply_and_changes_nothing(chat, text):
    reading = chat.say(TRIP).say(text).reading
    assert reading.reply
    assert (reading.edits, reading.calls, reading.leftovers) == ([], [], [])


def test_a_document_loses_its_paper_parts_and_takes_the_wishes_beside_it(chat):
    text = read("a.docx", document_samples.saved(applications.in_lines()))
    reading = chat.say("cv: pdf only, 5MB limit", findings=[Finding("read_document", {}, {"text": text})]).reading
    assert "For office use only" in reading.assumptions[0]
    assert (chat.elements[-1]["label"], chat.elements[-1]["accept"]) == ("Please attach your CV", ["pdf"])


def test_the_weights_know_the_acts_of_the_planner_and_stay_small():
    assert {"remove", "closes_at", "publish", "product"} <= HANDLERS.keys() & set(network().acts)
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 45_000_000


def test_the_training_data_is_well_formed_and_all_its_acts_are_in_the_weights():
    paths = Path(__file__).parents[3].glob("training/*/*.txt")
    examples = [read_example(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    assert len(examples) > 20_000
    assert {act.name for example in examples for act in example.acts} <= set(network().acts)


def test_the_runtime_keeps_no_telemetry(tmp_path, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    (home := tmp_path / "home").mkdir()
    asked = run_command(tmp_path / "data", "ask", "A form with name and email", HOME=str(home))
    assert (asked.returncode, list(home.iterdir())) == (0, [])
