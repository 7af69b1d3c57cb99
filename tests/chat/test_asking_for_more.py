"""The checklist, undo, consent, Stop and the trace, through whole conversations."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from formagent.chat import conversations, worker
from formagent.chat.models import Step
from formagent.chat.sent import read_message
from forms_backend.models import Form
from forms_backend.services.forms import drafts
from tests.model_server import Says
from tests.servers import run_command

CONTACT = "A form with name and email"


def labels(result):
    return [element["label"] for element in result["definition"]["elements"]]


def adding(words, **element):
    return {"intent": "edit", "edits": [{"words": words, "op": "add", "type": "text", **element}]}


@pytest.fixture
def contact(say):
    return say(CONTACT)


@pytest.fixture
def unhelped_model(contact, model, settings):
    settings.FORMAGENT_BUILTIN_HELP = False
    return model


def test_what_was_asked_for_is_ticked_off_and_the_rest_is_named(say):
    result = say("A lunch form with name (required) and meal (fish or soup). Take payment by card.")
    assert [(item["description"].split(":")[0], item["met"]) for item in result["checklist"]][-2:] == [
        ("Name", True),
        ("Meal", True),
    ]
    assert "payment by card" in result["unmet"][0]


def test_undo_and_redo_walk_the_history_in_words(say, contact):
    say("add a phone number")
    say("remove the email")
    walked = [labels(say(word)) for word in ("undo", "撤销", "redo", "redo")]
    assert [len(step) for step in walked] == [3, 2, 3, 2]
    assert walked[1] == labels(contact)
    assert "nothing to redo" in say("redo")["reply"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("undo that and add a phone", ["Name", "Email", "Phone"]),
        ("sorry, I meant remove the name, keep the email", ["Email"]),
        ("undo that, it looked better before", ["Name", "Email"]),
    ],
)
def test_what_follows_an_undo_is_done_to_the_undone_draft(say, contact, text, expected):
    say("remove the email")
    result = say(text)
    assert labels(result) == expected
    assert "left the form" not in result["reply"]


@pytest.mark.parametrize("tool", ["publish_form", "close_form", "delete_form", "delete_form_for_good"])
def test_a_models_say_so_is_not_consent(say, unhelped_model, tool):
    unhelped_model.script({"intent": "edit", "calls": [{"words": "looks tidy", "tool": tool}]})
    result = say("that looks tidy")
    assert (result["steps"][-1]["tool"], result["steps"][-1]["status"]) == (tool, "waiting")
    assert Form.objects.get().status == "draft"


def test_a_click_confirms_the_call_that_waited(say, unhelped_model, owner, conversation_id):
    unhelped_model.script({"intent": "edit", "calls": [{"words": "of no use", "tool": "delete_form"}]})
    say("this is of no use to me")
    conversation = conversations.find(owner, conversation_id)
    click = read_message(json.dumps({"confirm": Step.objects.last().pk}))
    run = worker.finish(conversations.add_message(conversation, **click))
    assert "is in the bin" in run.reply and Form.objects.get().binned_at


def test_a_click_that_waits_behind_a_new_form_is_for_the_form_that_was_shown(contact, owner, conversation_id):
    conversation = conversations.find(owner, conversation_id)
    conversations.add_message(conversation, "Create a new form with phone and address")
    click = read_message(json.dumps({"button": "publish_form", "seen_revision": 1}))
    worker.finish(conversations.add_message(conversation, **click))
    assert Form.objects.count() == 2
    assert [str(form.pk) for form in Form.objects.all() if form.live] == [contact["form_id"]]


def test_consent_does_not_reach_a_form_that_the_model_picks(contact, unhelped_model, api):
    call = {
        "words": "delete this form",
        "tool": "delete_form",
        "arguments": json.dumps({"form_id": contact["form_id"]}),
    }
    unhelped_model.script(*[{"intent": "talk", "calls": [call]}] * 4)
    about_no_form = api.post("/conversations").json()["conversation_id"]
    assert api.post(f"/conversations/{about_no_form}/messages", {"text": "delete this form"}).status_code == 200
    assert not Form.objects.get().binned_at


def test_a_plan_made_on_a_stale_revision_is_made_again(say, contact, unhelped_model, owner):
    def edit_meanwhile(request):
        drafts.edit_draft(owner, contact["form_id"], [{"op": "remove", "key": "Email"}])
        return adding("add a club", label="Club")

    unhelped_model.script(edit_meanwhile, adding("add a club", label="Club"))
    result = say("add a club")
    assert [step["status"] for step in result["steps"] if step["tool"] == "edit_form"] == ["error", "success"]
    assert (labels(result), result["unmet"]) == (["Name", "Club"], [])


def test_a_stopped_run_applies_nothing_more(say, unhelped_model, api, conversation_id):
    asked, answer = threading.Event(), threading.Event()
    unhelped_model.script(lambda request: asked.set() or Says(adding("add a club", label="Club"), after=answer))
    with ThreadPoolExecutor() as pool:
        sending = pool.submit(say, "add a club")
        assert asked.wait(60)
        assert api.post(f"/conversations/{conversation_id}/stop").status_code == 204
        answer.set()
        result = sending.result()
    assert ("Stopped" in result["reply"], labels(result), result["unmet"]) == (True, ["Name", "Email"], ["add a club"])


def test_the_trace_shows_contract_arguments_verdict_result_and_prompts(say, unhelped_model, api, stranger_api):
    unhelped_model.script(adding("add a club", label="Club"))
    result = say("add a club")
    trace = api.get(f"/runs/{result['run_id']}/trace").json()
    [call] = trace["plans"][0]["steps"][0]["calls"]
    assert list(call)[:4] == ["contract", "arguments", "verdict", "result"]
    assert (call["contract"]["name"], call["verdict"], result["tokens"]) == ("edit_form", "passed", 150)
    assert "add a club" in json.dumps(trace["notes"])
    assert stranger_api.get(f"/runs/{result['run_id']}/trace").status_code == 404


def test_ask_chooses_the_planner_and_can_do_without_the_fallback(tmp_path, model):
    model.script("la la la")
    alone = run_command(tmp_path, "ask", CONTACT, "--json", "--trace", "--no-fallback", **model.env)
    assert (alone.returncode, json.loads(alone.stdout)["form_id"]) == (1, None)
    assert "la la la" in alone.stdout
    calls = len(model.requests)
    builtin = run_command(tmp_path, "ask", CONTACT, "--planner", "builtin", **model.env)
    assert ("Planner: builtin" in builtin.stdout, len(model.requests)) == (True, calls)
