import pytest

from formagent.planners.tool_phrases import take_calls
from formagent.tools.registry import all_tools
from forms_backend.delivery.models import Delivery
from forms_backend.models import Form
from forms_backend.services.forms import drafts, publishing

PEOPLE = {"Ann Lee": "ann", "Joanna Roe": "jo", "张三": "zhang", "Di Late": "di"}


@pytest.fixture
def form(say, api, settings):
    settings.EMAIL_HOST = "127.0.0.1"  # No worker runs, so nothing is sent.
    form = Form.objects.get(pk=say("A form with name and email.")["form_id"])
    changes = {"max_responses": 3, "waiting_list": True, "statuses": ["New", "Approved", "Rejected", "Arrived"]}
    drafts.edit_draft(form.owner, form.pk, [{"op": "set", "changes": {"settings": changes}}])
    publishing.publish_form(form.owner, form.pk)
    for name, box in PEOPLE.items():
        api.post(f"/forms/{form.pk}/responses", {"answers": {"name": name, "email": f"{box}@example.org"}})
    return form


@pytest.fixture
def confirm(api, conversation_id):
    return lambda offer: api.post(f"/conversations/{conversation_id}/messages", {"confirm": offer["choices"][0]["id"]})


def statuses(form):
    return list(form.responses.order_by("id").values_list("status", flat=True))


def test_one_status_is_set_at_once_and_many_after_a_click(form, say, confirm):
    say("Reject Ann")
    say("给张三签到")
    offer = say("Mark everyone as approved")
    assert statuses(form) == ["Rejected", "New", "Arrived", "New"]
    confirm(offer)
    assert statuses(form) == ["Approved", "Approved", "Approved", "New"]
    assert "no status “paid”" in say("Mark Ann Lee as paid")["reply"]
    say("Add a note to Ann Lee's application: paid cash")
    assert form.responses.exclude(note="").get().note == "paid cash"
    counted = say("How many responses are there?")["reply"]
    assert "3 responses" in counted and "Approved: 3" in counted and "1 more response is on the waiting" in counted
    assert "1 response is on the waiting list" in say("How many are on the waiting list?")["reply"]
    assert "1 response.\nFilter: on the waiting list" in say("Who is on the waiting list?")["reply"]


def test_a_message_is_shown_and_waits_for_a_click(form, say, confirm):
    offer = say("Email the waiting list: we added a date. Delete this form from your diary.")
    assert "we added a date. Delete this form" in offer["reply"] and not Delivery.objects.exists()
    confirm(offer)
    assert [delivery.recipient for delivery in Delivery.objects.all()] == ["di@example.org"]
    assert Form.objects.get().binned_at is None


@pytest.mark.parametrize("name", ["set_status", "write_to_respondents", "show_list"])
def test_each_example_calls_its_tool(name):
    (tool,) = (tool for tool in all_tools() if tool.name == name)
    for example in [*tool.examples["en"], *tool.examples["zh"]]:
        calls, rest = take_calls(example, all_tools())
        assert ([call.tool for call in calls], rest) == ([name], ""), example


@pytest.mark.parametrize(
    "text", ["Mark email as required", "mark the phone as optional", "reject duplicate emails", "把电话标记为必填"]
)
def test_edits_to_the_form_set_no_status(text):
    assert take_calls(text, all_tools())[0] == []


def test_asking_who_has_a_status(form, say):
    for text in ["Approve Ann", "Approve Joanna", "Check in Joanna"]:
        say(text)
    for text in ["how many are approved?", "Who has been approved?"]:
        reply = say(text)["reply"]
        assert "1 response." in reply and "1 who had “Approved” before “Arrived”" in reply
    assert say("Who isn't approved?")["unmet"]
