import pytest

from formagent.planners.tool_phrases import take_calls
from formagent.tools.registry import find_tool
from forms_backend.delivery.models import Delivery
from forms_backend.models import Form
from tests.chat.test_people import click
from tests.forms_backend.respond.test_who_may_answer import send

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
