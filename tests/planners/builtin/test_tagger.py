import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formagent.planners.builtin.sketch import Sketch
from formagent.planners.builtin.tagger.fields import fields_of
from formagent.planners.builtin.tagger.revision import BeyondTheTagger, Revision
from training.markup import read_example

ROOT = Path(__file__).resolve().parents[3]


def marked(line):
    example = read_example(line)
    return {field.label: field for field in fields_of(example.text, example.marks)}


@pytest.mark.parametrize(
    ("message", "outline"),
    [
        ("报名表：姓名、电话、兵种步兵骑兵里选一个", "姓名; 电话:phone; 兵种:radio[步兵|骑兵]"),
        ("Form: name, email, direct line can", "Name; Email:email; Direct line"),
    ],
)
def test_a_request_that_the_rules_doubt_is_read_again(chat, message, outline):
    assert chat.say(message).outline == outline
    assert chat.reading.leftovers == []


def test_the_second_reading_keeps_settings_and_still_names_what_cannot_be_done(chat):
    chat.say("报名表：姓名、电话、兵种步兵骑兵里选一个。限30人。用微信支付收费。")
    assert "兵种:radio[步兵|骑兵]" in chat.outline
    assert chat.definition["settings"]["max_responses"] == 30
    assert any("支付" in words for words in chat.reading.leftovers)


@pytest.mark.parametrize("more", ["", " and tell their parents"])
def test_a_condition_that_governs_no_question_hides_nothing_and_is_named(chat, more):
    chat.say(f"Sign-up: name, email, age. Reject anyone under 18{more}")
    assert chat.outline == "Name; Email:email; Age:number"
    assert not any("show_if" in element for element in chat.elements)
    assert "Reject anyone under 18" in chat.reading.leftovers


def test_a_condition_may_govern_an_earlier_question_that_is_named_again():
    fields = marked("{guardian|a text}, {age|b number}. Ask for the {guardian|= a} only under {18|if b below > a}")
    assert list(fields) == ["Age", "Guardian"]
    assert fields["Guardian"].properties["show_if"] == {"field": "Age", "op": "lt", "value": 18}


def test_marks_become_limits_conditions_and_order():
    fields = marked(
        "{Why?|a textarea} in {20|max a} words if they give {2|if c max > a} or less. No {fax|d phone -}. "
        "Rate {food|b scale} and {service|c scale} from {0|min c} to {ten|max c}. {Table|e text ^ !} goes first"
    )
    assert list(fields) == ["Table", "Food", "Service", "Why?"]
    assert fields["Table"].traits.required
    assert fields["Food"].traits.range == fields["Service"].traits.range == (0, 10)
    assert fields["Why?"].properties == {"max_length": 120, "show_if": {"field": "Service", "op": "lte", "value": 2}}


def test_a_condition_finds_its_option_and_may_be_negative():
    fields = marked(
        "{role|a radio}: {student|option a}, {staff|option a}; {pay grade|b text} except for {students|if a not > b}"
    )
    assert fields["Pay grade"].properties["show_if"] == {"field": "Role", "op": "not_equals", "value": "Student"}


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*'(),:?"*\n-1 ', "name", " if yes ", "姓名", "或", "😀", "İ", "max 5", "\u200b"])))
def test_any_text_gives_labelled_fields_or_is_declined(parts):
    sketch, revision = Sketch(), Revision()
    try:
        revision.read_fields("".join(parts), sketch)
    except BeyondTheTagger:
        return
    assert all(field.label for field in sketch.fields)
    assert 0 <= revision.sureness <= 1.001


def test_a_long_paste_is_left_to_the_rules():
    with pytest.raises(BeyondTheTagger):
        Revision().read_fields("name, email and phone, " * 100, Sketch())


def test_the_training_requests_are_well_formed():
    lines = [line for path in ROOT.glob("training/requests/*.txt") for line in path.read_text("utf-8").splitlines()]
    assert lines
    assert all(read_example(line).text for line in lines)


def test_the_server_starts_without_loading_the_tagger():
    script = "import sys, formagent.asgi, formagent.urls; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=120).returncode == 0


def test_a_limit_that_the_rules_read_is_not_overruled(chat):
    chat.say("Sign-up: name, email, age at least 18 unless a parent signs")
    age = next(element for element in chat.elements if element["label"] == "Age")
    assert (age.get("min"), age.get("max")) == (18, None)
    assert chat.reading.leftovers
