"""Sharing a form and deleting a response by chat: nothing happens before a click on exactly that."""

import json
from pathlib import Path

import pytest
from django.core import serializers
from django.core.files.base import ContentFile
from django.db import connection
from django.test import Client

from formagent.chat import conversations, models, worker
from formagent.chat.sent import read_message
from formagent.documents import attachments
from forms_backend.models import Form, Response
from forms_backend.services.responding import corrections
from tests.model_server import Says

FORGOTTEN = "(A message about a response that has since been deleted.)"


@pytest.fixture
def form(say):
    form = Form.objects.get(pk=say("A job form with name and email. Publish it.")["form_id"])
    for name, address in [("Jane Doe", "zebra@example.com"), ("John Doe", "quail@example.com")]:
        Response.objects.create(form=form, version=form.live, answers={"name": name, "email": address})
    return form


@pytest.fixture
def colleagues(django_user_model):
    return [django_user_model.objects.create(username=name) for name in ("sam.lee", "sam.roy", "priya")]


def waiting():
    return models.Run.objects.last().steps_to_confirm[0]


def click(place=0):
    step = waiting()
    conversation = step.plan.run.conversation
    sent = read_message(json.dumps({"confirm": f"{step.pk}.{place}"}))
    return worker.finish(conversations.add_message(conversation, **sent))


def roles(form):
    return dict(form.collaborators.values_list("user__username", "role"))


def remembered():
    kinds = (models.Run, models.Plan, models.Step, models.Call, models.Note)
    return serializers.serialize("json", [row for kind in kinds for row in kind.objects.all()])


def calling(words, tool, **arguments):
    return {"intent": "talk", "calls": [{"words": words, "tool": tool, "arguments": json.dumps(arguments)}]}


def test_a_choice_is_confirmed_over_rest(form, colleagues, say, api, conversation_id):
    choice = say("let Sam read the responses")["choices"][1]
    assert (choice["tool"], choice["label"]) == ("share_form", "Let sam.roy read the responses")
    elsewhere = api.post("/conversations").json()["conversation_id"]
    for conversation, body in [
        (elsewhere, {"confirm": choice["id"]}),
        (conversation_id, {"confirm": choice["id"], "text": "no, wait"}),
        *((conversation_id, {"confirm": wrong}) for wrong in (choice["id"] + "9", "yes", "9" * 30)),
    ]:
        assert api.post(f"/conversations/{conversation}/messages", body).status_code == 422
    assert roles(form) == {}
    assert say("", confirm=choice["id"])["choices"] == []
    assert roles(form) == {"sam.roy": "reader"}


def test_a_name_that_fits_two_colleagues_offers_both(form, colleagues, say):
    say("let Sam read the responses")
    assert [choice["arguments"]["colleague"] for choice in waiting().choices] == ["sam.lee", "sam.roy"]
    assert roles(form) == {}
    click(1)
    assert roles(form) == {"sam.roy": "reader"}
    assert "It is shared with: sam.roy" in say("stop sharing with priya")["reply"]
    say("取消sam的权限")
    click()
    assert roles(form) == {}


def test_an_unknown_colleague_gets_the_way_to_invite_them(form, colleagues, say):
    reply = say("give Noor read access")["reply"]
    assert "priya, sam.lee, sam.roy" in reply
    assert "ask me again" in reply


def test_a_share_that_waits_holds_up_nothing_else(colleagues, say):
    result = say("A job form with name and email. Make priya an editor. Publish it.")
    assert result["share_url"]
    assert [choice["label"] for choice in waiting().choices] == ["Let priya edit"]


def test_only_the_chosen_response_goes_and_the_chat_forgets_it(form, say, signed_in):
    say("has Jane Doe applied?")
    say("has John applied?")
    assert "2 responses match" in say("delete Doe's application")["reply"]
    matches = f"/steps/{waiting().pk}/rows/"
    assert matches in signed_in.get(f"/forms/{form.pk}/").text and "zebra" in signed_in.get(matches).text
    assert (form.responses.count(), "zebra" in remembered()) == (2, False)
    click(1)
    assert [response.answers["name"] for response in form.responses.all()] == ["John Doe"]
    assert [run.text for run in form.runs.all()][1:4] == [FORGOTTEN, "has John applied?", FORGOTTEN]
    assert "Jane" not in remembered()


def test_deleting_by_hand_makes_the_chat_forget_too_but_keeps_the_changes(form, say, owner):
    say("search for zebra@example.com")
    say('add a question "Who referred you to Jane Doe?"')
    corrections.delete_response(owner, form.pk, form.responses.get(answers__name="Jane Doe").pk)
    assert [run.text == FORGOTTEN for run in form.runs.all()] == [False, True, False]


def test_the_chat_forgets_a_click_about_the_marks_of_someone_on_the_roster(form, owner):
    pupil = Response.objects.create(form=form, version=form.live, answers={}, person_name="Mia Chen")
    asked = {"tool": "quiz_results", "arguments": {"search": "Mia Chen"}}
    worker.finish(conversations.add_message(conversations.about(owner, form.pk), "Their marks", button=asked))
    assert "Mia" in remembered()
    corrections.delete_response(owner, form.pk, pupil.pk)
    assert "Mia" not in remembered()


def test_the_chat_keeps_no_answer_from_an_attached_sheet_of_responses(say, owner):
    sheet = "序号,提交答卷时间,所用时间,1、姓名,2、过敏\n"
    sheet += "1,2024/1/2 10:00:00,10秒,张三,花生\n2,2024/1/2 11:00:00,9秒,李四,无\n"
    attached = attachments.store(owner, ContentFile(sheet.encode(), name="old.csv"))
    made = say("Make a form from this", attachments=[str(attached.pk)])["definition"]
    assert [element["label"] for element in made["elements"]] == ["姓名", "过敏"]
    assert "张三" not in remembered()


@pytest.mark.sqlite
def test_a_deleted_response_is_gone_from_the_database_files(form, owner):
    database = Path(connection.settings_dict["NAME"])
    doomed = Response.objects.create(form=form, version=form.live, answers={"name": "Ottoline Vex", "email": None})

    def is_on_disk():
        return any(b"Ottoline Vex" in path.read_bytes() for path in database.parent.glob(f"{database.name}*"))

    assert is_on_disk()
    corrections.delete_response(owner, form.pk, doomed.pk)
    assert not is_on_disk()


def test_the_matches_are_shown_to_nobody_else(form, say, colleagues):
    say("delete Jane Doe's application")
    stranger = Client()
    stranger.force_login(colleagues[0])
    assert stranger.get(f"/steps/{waiting().pk}/rows/").status_code == 404


@pytest.mark.parametrize(
    ("text", "reply"), [("delete Max Roe's application", "No response matches"), ("delete one applicant", "Whose")]
)
def test_without_a_match_nothing_is_offered(form, say, text, reply):
    assert reply in say(text)["reply"]
    assert not models.Run.objects.last().steps_to_confirm


def test_a_model_can_only_propose_and_sees_no_answers(form, colleagues, say, model, settings):
    settings.FORMAGENT_BUILTIN_HELP = False
    for text, tool, arguments in [
        ("erase Jane", "delete_response", {"who": "Jane"}),
        ("priya too", "share_form", {"colleague": "priya", "role": "editor"}),
    ]:
        model.script(Says(calling(text, tool, **arguments)))
        assert say(text)["steps"][0]["status"] == "waiting"
    assert (form.responses.count(), roles(form)) == (2, {})
    assert "zebra" not in remembered()  # which has the prompts
