import pytest

from formagent.starters import starters
from forms_backend.definition.checks import validate

EVERY = [*starters("en"), *starters("zh")]


def labels(chat):
    return [element["label"] for element in chat.elements]


@pytest.mark.parametrize("starter", EVERY, ids=lambda starter: starter.title)
def test_every_starter_is_built_by_its_title_and_passes_the_checks(chat, starter):
    chat.say(starter.title)
    assert chat.definition == starter.definition()
    assert labels(chat) == [element["label"] for element in starter.elements()]
    assert not validate(chat.definition).problems
    assert not validate(starter.definition("繁體")).problems


@pytest.mark.parametrize(
    ("text", "starter", "name"),
    [
        ("A wedding RSVP, please", "Wedding RSVP", "Wedding RSVP"),
        ("staff holiday request pls", "Time off request", "Staff holiday request"),
        ("Tenants keep phoning about leaks. I'd rather send them a link.", "Repair request", "Repair request"),
        ("Make a volunteer feedback form", "Feedback form", "Volunteer feedback form"),
        ("Create a kayak booking form", "Booking form", "Kayak booking form"),
        ("做个请假条", "学生请假条", "请假条"),
        ("请生成一份物业服务满意度问卷。", "物业满意度问卷", "物业服务满意度问卷"),
    ],
)
def test_a_purpose_finds_its_starter_and_keeps_its_title(chat, text, starter, name):
    chat.say(text)
    assert starter in chat.reading.assumptions[0]
    assert chat.definition["name"] == name
    assert not chat.reading.leftovers


def test_a_traditional_request_gets_traditional_labels(chat):
    assert "手機號" in labels(chat.say("幫我做一份志工報名表"))


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("A contact form without phone", "Full name*; Email:email*; Subject; Message:textarea*"),
        ("A contact form, make phone required", "Full name*; Email:email*; Phone:phone*; Subject; Message:textarea*"),
        (
            "A contact form. Also add company",
            "Full name*; Email:email*; Phone:phone; Subject; Message:textarea*; Company",
        ),
        ("做个留言表，不要邮箱，再加一个公司", "姓名*; 手机号:phone*; 留言内容:textarea*; 公司"),
        ("A contact form with name and email", "Name; Email:email"),
        ("A newsletter sign-up with just an email", "Email:email"),
        ("做个请假条，包括姓名、班级", "姓名; 班级"),
    ],
)
def test_wishes_change_a_starter_and_a_list_of_fields_replaces_it(chat, text, outline):
    assert chat.say(text).outline == outline


def test_a_wish_that_cannot_be_met_is_named(chat):
    chat.say("A cake order form, and take payment by Stripe")
    assert "Cake size" in labels(chat)
    assert "Stripe" in chat.reading.leftovers[0]


@pytest.mark.parametrize("text", ["make a form", "hello", "I need a survey", "how do I book a flight", "想做个问卷"])
def test_no_purpose_gets_a_question_that_offers_starters(chat, text):
    offer = chat.say(text).reading.question.answers[0]
    assert chat.definition is None
    assert chat.say(offer).definition["name"] == offer
