import pytest

from formagent.agent.situation import Draft, Finding, Situation, Turn
from formagent.planners.finishing import finished
from formagent.planners.reading import Edit, Reading
from formagent.planners.steps import form_after
from forms_backend.definition.normal_form import normalise

CONTACTS = [("Company name", "text"), ("Name", "text"), ("Email", "email"), ("Phone", "phone"), ("Notes", "textarea")]
OLD = normalise({"name": "Old", "elements": []})


def required(text, questions=CONTACTS, intent="create", base=None, name=None, **more):
    edits = [Edit({"op": "add", "element": {"label": label, "type": kind}}) for label, kind in questions]
    edits += [Edit({"op": "set", "changes": {"name": name}})] if name else []
    situation = Situation(text, **more)
    reading = finished(lambda _rest: Reading(intent, edits, base=base), situation)
    labels = [item["label"] for item in form_after(reading, situation)["elements"] if item["required"]]
    assert len(reading.assumptions) == bool(labels)
    assert all(label in reading.assumptions[0] for label in labels)
    return labels


def test_the_own_name_and_one_contact():
    assert required("I need a sign-up form for all our clubs, with a yes/no question") == ["Name", "Email"]
    parts = [("First name", "text"), ("Surname", "text"), ("Emergency phone", "phone"), ("Pet's name", "text")]
    assert required("A form for the kennel", parts) == ["First name", "Surname"]
    chinese = [("学生姓名", "text"), ("班级", "text"), ("家长电话", "phone")]
    assert required("做一个春游报名表", chinese) == ["学生姓名", "家长电话"]
    assert required("Lunch", [("Meal", "text")]) == []


@pytest.mark.parametrize(
    "text",
    [
        "nothing is required",
        "phone (optional)",
        "email if they want a reply",
        "name*",
        "a feedback form",
        "电话可以不填",
    ],
)
def test_a_request_that_speaks_of_it_is_left_alone(text):
    assert required(text) == []
    assert required("A club", history=[Turn(text, "What is it for?", asked=True)]) == []


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Chess club sign-up", "name, email, and any feedback on last term", ["Name", "Email"]),
        ("春游报名表", "姓名、邮箱、对学校的满意度", ["Name", "Email"]),
        ("Feedback on registration", "name and email", []),
        ("Chess club", "name, email, and any feedback on last term", []),
    ],
)
def test_one_opinion_does_not_make_a_survey_of_a_sign_up(name, text, expected):
    assert required(text, name=name) == expected


def test_only_a_form_made_from_the_message_itself():
    assert required("Add these", intent="edit", draft=Draft("1", 1, OLD, "draft")) == []
    assert required("Like the old one", base=OLD) == []
    assert required("Make this", findings=[Finding("read_document", {}, {"text": "Name"})]) == []
