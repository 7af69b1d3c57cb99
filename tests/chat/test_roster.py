import pytest
from django.core.files.base import ContentFile

from formagent.agent.situation import Situation
from formagent.planners import attached_rosters
from formagent.planners.tool_phrases import take_calls
from formagent.tools.registry import find_tool
from forms_backend.definition.normal_form import normalise
from forms_backend.delivery.models import Delivery
from forms_backend.models import Form
from forms_backend.schema import SETTINGS
from tests.chat.test_people import click
from tests.forms_backend.respond.test_who_may_answer import send
from tests.forms_backend.samples import NAME, definition
from tests.planners.test_quizzes import made

TOOLS = ["add_to_roster", "query_roster", "remind_roster"]


@pytest.mark.parametrize("name", TOOLS)
def test_its_phrases_take_its_examples_whole(name):
    tools = [find_tool(each) for each in TOOLS]
    for text in [*find_tool(name).examples["en"], *find_tool(name).examples["zh"]]:
        calls, rest = take_calls(text, tools)
        assert ([call.tool for call in calls], rest) == ([name], ""), text
    assert take_calls("Who has not answered the question on allergies?", tools)[0] == []


def test_asking_who_is_missing_and_reminding_them(say, client, settings):
    settings.EMAIL_HOST = "127.0.0.1"
    form = Form.objects.get(pk=say("A form with comments. Publish it.")["form_id"])
    assert "Added 3 people" in say("Here is the roster:\nAda ada@example.org\nBo bo@example.org\nCy")["reply"]
    send(client, form, client.get(f"/f/{form.slug}/p/{form.people.get(name='Ada').key}"))
    assert "Bo、Cy" in say("还有谁没填？")["reply"]
    settings.BASE_URL = "http://127.0.0.1:8000"
    reply = say("Remind those who haven't answered")["reply"]
    assert "1 person has not answered" in reply and "Only this computer can open these links" in reply
    assert not Delivery.objects.exists()
    click()
    assert Delivery.objects.get().recipient == "bo@example.org"


@pytest.mark.parametrize(
    "name", ["access_code", "roster_only", "pick_name", "anonymous", "one_per_browser", "waiting_list", "statuses"]
)
def test_the_built_in_planner_grants_each_declared_request(name):
    for text, value in SETTINGS[name].requests.items():
        before = {} if value else {name: {"access_code": "old", "statuses": ["Old"]}.get(name, True)}
        form, reading = made(text, normalise(definition(NAME, **before)))
        assert (form["settings"].get(name), reading.leftovers) == (value or None, []), text


def test_a_sheet_that_is_called_a_roster_is_one(say, api, model):
    def attach(text):
        file = ContentFile(text.encode(), "7B.csv")
        return [api.client.post("/api/v1/attachments", {"file": file}).json()["attachment_id"]]

    sheet = attach('Class 7B\nNo,Name,Allergy,Email\n1,"Lovelace, Ada",nuts,ada@example.org\n2,李雷,,\n')
    assert "Make the form first" in say("Here is the class list", attachments=sheet)["reply"]
    form = Form.objects.get(pk=say("A form with comments", planner="builtin")["form_id"])
    assert "Added 2 people" in say("Use this as the roster.", attachments=sheet)["reply"]
    assert set(form.people.values_list("name", "email")) == {("Lovelace, Ada", "ada@example.org"), ("李雷", "")}
    assert "is not an e-mail address" in say("Roster", attachments=attach("Name,Email\nBo,bo@\n"))["reply"]
    made = say("A trip form with name and class. Here is the roster.", attachments=sheet, planner="builtin")
    assert (Form.objects.get(pk=made["form_id"]).people.count(), len(made["definition"]["elements"])) == (2, 2)
    assert (model.requests, Form.objects.get(pk=form.pk).revision) == ([], 1)


def test_which_words_call_a_file_a_roster():
    def is_asked(text):
        return attached_rosters.is_asked(Situation(text, attachments=["file"]))

    yes = ["Import my class list", "add these students to the roster", "这是三年二班的名单", "把附件里的人加到名单里"]
    no = ["", "Make a form from this roster", "Add the questions in this file", "根据这份名单做一个表单"]
    assert list(filter(is_asked, yes + no)) == yes
