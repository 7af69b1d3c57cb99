"""Setting up e-mail and webhooks in the chat. No response is sent here, so nothing leaves."""

import json

import pytest

from formagent.planners.tool_phrases import take_calls
from formagent.tools import add_webhook, notify_by_email, send_receipts
from forms_backend.delivery.models import MailRule, Webhook

TOOLS = [notify_by_email.tool, send_receipts.tool, add_webhook.tool]
ME, HOOK = "me@example.org", "https://127.0.0.1/in?key=1"
FORM = "A contact form with name and email"


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("email me each application", {"when": "each"}),
        ("Please notify me by email whenever someone signs up.", {"when": "each"}),
        ("When someone submits the form, email me", {"when": "each"}),
        (f"Send each response to {ME}.", {"when": "each", "address": ME}),
        (f"email me at {ME} when a new order comes in", {"when": "each", "address": ME}),
        ("Can you send me a daily summary?", {"when": "daily"}),
        ("email me once a day instead", {"when": "daily"}),
        ("don't email me each response", {"when": "never"}),
        ("每天给我发一次汇总", {"when": "daily"}),
        (f"每天发一份汇总到 {ME}", {"when": "daily", "address": ME}),
        ("有人提交就发邮件通知我", {"when": "each"}),
        (f"把每份申请发到{ME}", {"when": "each", "address": ME}),
        ("不要再给我发邮件了", {"when": "never"}),
        ("send applicants a confirmation email", {"state": "on"}),
        ("stop sending receipts", {"state": "off"}),
        ("提交后给填写人发一封确认邮件", {"state": "on"}),
        (f"send responses to {HOOK}.", {"url": HOOK}),
        (f"把回复推送到 {HOOK}。", {"url": HOOK}),
        (f"never send responses to {HOOK}", None),
        ("How should we reach you? Options: call me, email me, text me", None),
        ("add a checkbox “Email me each day”", None),
        ("email me once a week", None),
    ],
)
def test_phrases(text, arguments):
    calls, rest = take_calls(text, TOOLS)
    assert [call.arguments for call in calls] == ([arguments] if arguments else [])
    assert rest == ("" if arguments else text)


@pytest.mark.parametrize(
    ("text", "when"),
    [
        (f"A job form with name, email and phone, and email me each application at {ME}", "each"),
        (f"A job form with name, email and phone. Send each application to {ME} and publish it.", "each"),
        (f"做一个报名表：姓名、邮箱、电话，每天给我发一次汇总到{ME}", "daily"),
    ],
)
def test_inside_the_message_that_creates_the_form(say, settings, text, when):
    settings.EMAIL_HOST = "127.0.0.1"
    result = say(text)
    assert [element["type"] for element in result["definition"]["elements"]] == ["text", "email", "phone"]
    assert (MailRule.objects.get().when, result["unmet"]) == (when, [])
    assert ME in result["reply"]
    assert bool(result["share_url"]) == ("publish" in text)


def test_with_no_mail_server_the_chat_says_so(say):
    result = say(f"{FORM}. Email me each response.")
    assert "no mail server" in result["reply"] and "/settings/mail/" in result["reply"]
    assert "will be e-mailed" not in result["reply"]
    assert result["unmet"]


def test_with_no_form_it_asks_for_one(say):
    result = say("email me each response")
    assert result["question"]
    assert result["unmet"] == ["email me each response"]


def test_an_address_in_pasted_text_waits_for_a_click_that_shows_it(say):
    result = say(f"Make this a form:\n1. Name\n2. Phone\nSend responses to {HOOK}\n3. Comments")
    (step,) = [step for step in result["steps"] if step["tool"] == "add_webhook"]
    assert (step["status"], step["description"]) == ("waiting", f"Add webhook: {HOOK}")
    assert not Webhook.objects.exists()


def calling(words, url):
    call = {"words": words, "tool": "add_webhook", "arguments": json.dumps({"url": url})}
    return {"intent": "edit", "calls": [call]}


@pytest.fixture
def say_to_model(say, model, settings):
    settings.FORMAGENT_BUILTIN_HELP = False

    def send(text, reply):
        model.script(reply)
        return say(text)

    name = {"words": "name", "op": "add", "label": "Name", "type": "text"}
    send("A form with name.", {"intent": "create", "name": "Form", "edits": [name]})
    return send


def test_a_model_cannot_change_the_address_and_never_sees_the_secret(say_to_model, model):
    result = say_to_model(f"send responses to {HOOK}", calling("send responses to", "https://127.0.0.1/other"))
    webhook = Webhook.objects.get()
    assert (result["planner"], webhook.url) == ("model", HOOK)
    say_to_model("what is its secret?", {"intent": "talk", "reply": "It is on the Notify tab."})
    assert webhook.secret not in json.dumps([result, model.prompts])


def test_other_wording_waits_for_the_person_and_only_with_their_address(say_to_model):
    text = f"hook this up with {HOOK}"
    assert say_to_model(text, calling(text, HOOK))["steps"][0]["status"] == "waiting"
    assert "waiting" not in [step["status"] for step in say_to_model(text, calling(text, HOOK[:-8]))["steps"]]
    assert not Webhook.objects.exists()
