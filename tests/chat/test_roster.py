import pytest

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
    assert "1 person has not answered" in say("Remind those who haven't answered")["reply"]
    assert not Delivery.objects.exists()
    click()
    assert Delivery.objects.get().recipient == "bo@example.org"


@pytest.mark.parametrize("name", ["access_code", "roster_only", "pick_name", "anonymous", "one_per_browser"])
def test_the_built_in_planner_grants_each_declared_request(name):
    for text, value in SETTINGS[name].requests.items():
        before = {} if value else {name: "old" if name == "access_code" else True}
        form, reading = made(text, normalise(definition(NAME, **before)))
        assert (form["settings"].get(name), reading.leftovers) == (value or None, []), text
