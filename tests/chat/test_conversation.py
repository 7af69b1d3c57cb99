import json

import pytest
from django.urls import reverse

from formagent.chat import conversations, worker
from formagent.chat.models import Run
from forms_backend.models import Form
from tests.model_server import error
from tests.servers import free_port, run_command
from tests.sign_up import SIGN_UP_EN, SIGN_UP_ZH


def types(result):
    return [element["type"] for element in result["definition"]["elements"]]


def tool_steps(result):
    return [(step["tool"], step["status"]) for step in result["steps"] if step["tool"]]


@pytest.mark.parametrize(("text", "go_ahead", "said"), [(SIGN_UP_EN, "publish", "I made"), (SIGN_UP_ZH, "发布", "已")])
def test_a_request_makes_a_draft_that_waits_for_a_word(say, text, go_ahead, said):
    made = say(text)
    assert types(made) == ["text", "email", "phone", "password", "password_confirm"]
    assert tool_steps(made) == [
        ("create_form", "success"),
        ("validate_form_structure", "success"),
        ("publish_form", "waiting"),
    ]
    assert (made["planner"], made["unmet"], made["share_url"]) == ("builtin", [], None)
    assert said in made["reply"]
    published = say(go_ahead)
    assert published["share_url"] in published["reply"]
    assert published["definition"] == made["definition"]


def test_that_the_checks_passed_is_said_only_to_someone_who_asks(say):
    assert "Tried" not in say(SIGN_UP_EN)["reply"]
    assert "all 5 questions can be reached" in say("Check the form for mistakes")["reply"]


def test_a_request_that_asks_for_the_link_is_published_at_once(say):
    assert say("An RSVP form with name and email, and give me the link")["share_url"]


def test_an_edit_changes_only_what_it_names(say):
    before = say(SIGN_UP_EN)["definition"]["elements"]
    *after, size = say("Rename phone to Mobile and add a T-shirt size: S, M, L")["definition"]["elements"]
    assert after == [{**element, "label": "Mobile"} if element["type"] == "phone" else element for element in before]
    assert (size["label"], [option["label"] for option in size["options"]]) == ("T-shirt size", ["S", "M", "L"])


def test_with_nothing_to_build_from_it_asks(say):
    result = say("make a form")
    assert "?" in result["reply"]
    assert (result["form_id"], result["definition"], result["share_url"]) == (None, None, None)
    assert [(step["tool"], step["status"]) for step in result["steps"]] == [(None, "success")]


def test_a_message_sent_twice_runs_once(say):
    assert say(SIGN_UP_EN, client_id="one") == say(SIGN_UP_EN, client_id="one")
    assert Form.objects.count() == 1


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"text": " \n\x00"}, 422, "empty"),
        ({"text": "x" * 20_001}, 413, "20000"),
        ({"text": 5}, 422, "text"),
        ("{not json", 400, "JSON"),
    ],
)
def test_a_bad_message_is_refused_by_name(api, conversation_id, body, status, cause):
    reply = api.post(f"/conversations/{conversation_id}/messages", body)
    assert (reply.status_code, reply["Content-Type"]) == (status, "application/problem+json")
    assert cause in reply.content.decode()
    assert not Run.objects.exists()


def test_a_conversation_and_its_trace_are_private(say, conversation_id, stranger_api, stranger, signed_in, client):
    form_id = say(SIGN_UP_EN)["form_id"]
    assert stranger_api.post(f"/conversations/{conversation_id}/messages", {"text": "publish"}).status_code == 404
    client.force_login(stranger)
    for url in (
        reverse("chat:build", args=[form_id]),
        reverse("chat:conversation", args=[conversation_id]),
        reverse("chat:trace", args=[Run.objects.get().pk]),
    ):
        assert (signed_in.get(url).status_code, client.get(url).status_code) == (200, 404)


def test_messages_are_answered_in_the_order_they_came(transactional_db, owner):
    conversation = conversations.start(owner)
    texts = ["A form with name and email", "add a phone number", "remove the email"]
    *_, last = [conversations.add_message(conversation, text) for text in texts]
    assert [element["type"] for element in worker.finish(last).form.definition["elements"]] == ["text", "phone"]


def test_publish_refuses_a_draft_that_the_person_has_not_seen(say, conversation_id, owner):
    say(SIGN_UP_EN)
    say("add a birthday")
    conversation = conversations.find(owner, conversation_id)
    run = worker.finish(conversations.add_message(conversation, "publish", seen_revision=1))
    assert (run.failed, run.form.status) == (True, "draft")


@pytest.mark.parametrize(("answer", "cause"), [(error(401, "Incorrect API key"), "key"), ("la la la", "model")])
def test_when_the_model_fails_the_builtin_planner_answers_and_says_why(say, model, answer, cause):
    model.script(answer)
    result = say(SIGN_UP_EN)
    assert (result["planner"], len(types(result))) == ("builtin", 5)
    assert cause in result["reply"].split("The built-in planner answered instead of the model.")[1]


def test_a_model_that_is_down_is_named(say, model, settings):
    settings.OPENAI_BASE_URL = f"http://127.0.0.1:{free_port()}/v1"
    assert "could not be reached" in say(SIGN_UP_EN)["reply"]


def test_ask_publishes_from_the_terminal(tmp_path):
    done = run_command(tmp_path, "ask", SIGN_UP_ZH, "--publish", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, len(types(result))) == (0, 5)
    assert result["share_url"].startswith("http://127.0.0.1:8000/f/")
