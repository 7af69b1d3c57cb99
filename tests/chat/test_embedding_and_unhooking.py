"""Asking in the chat for the embed code, and for a webhook to start or stop. No response is sent, so nothing leaves."""

import pytest

from formagent.planners.tool_phrases import take_calls
from formagent.tools.registry import all_tools
from forms_backend.delivery.models import Webhook

HOOK, OTHER = "https://127.0.0.1/in", "https://localhost/in"
EMBED = ("get_embed_code", {})
ADD = ("add_webhook", {"url": HOOK})
REMOVE = ("remove_webhook", {})
SWITCH_OFF = ("remove_webhook", {"how": "switch_off"})


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("how do I embed it on my site?", EMBED),
        ("I want to put this form on our website", EMBED),
        ("Can I add this to my WordPress page?", EMBED),
        ("what's the HTML snippet for our homepage", EMBED),
        ("iframe please", EMBED),
        ("怎么嵌入到我的网站？", EMBED),
        ("给我一段网页嵌入代码", EMBED),
        ("add a question about our website", None),
        (f"Whenever someone registers, call {HOOK}", ADD),
        (f"forward new sign-ups to our CRM at {HOOK}", ADD),
        (f"I want each submission sent to {HOOK}", ADD),
        (f"add {HOOK} as a webhook", ADD),
        (f"有新提交时回调 {HOOK}", ADD),
        (f"after submitting, send them to {HOOK}", None),
        (f"When someone submits, send them to {HOOK}", None),
        ("get rid of that webhook please", REMOVE),
        ("I don't need the webhook any more", REMOVE),
        ("把回调删掉", REMOVE),
        ("remove all webhooks", ("remove_webhook", {"which": "all"})),
        ("disable the webhook for now", SWITCH_OFF),
        ("不要再发到webhook了", SWITCH_OFF),
        (f"stop sending responses to {HOOK}", ("remove_webhook", {"how": "switch_off", "url": HOOK})),
        ("don't remove the webhook", None),
        ("remove the webhook question", None),
    ],
)
def test_phrases(text, call):
    calls, rest = take_calls(text, all_tools())
    assert [(found.tool, found.arguments) for found in calls] == ([call] if call else [])
    assert rest == ("" if call else text)


def test_the_embed_code_is_in_the_reply_and_publishes_nothing(say):
    say("A form with name and a hidden source")
    result = say("give me the embed code")
    assert 'data-pass="source"></iframe>' in result["reply"]
    assert (result["share_url"], result["unmet"]) == (None, [])


def test_one_of_several_webhooks_must_be_named(say):
    for text in ("A form with name and email", f"webhook: {HOOK}", f"webhook: {OTHER}"):
        say(text)
    assert "127.0.0.1, localhost" in say("remove the webhook")["reply"]
    say(f"delete the webhook {OTHER}")
    say("pause the webhook")
    assert list(Webhook.objects.values_list("url", "enabled")) == [(HOOK, False)]
    say("remove the webhook")
    assert "no webhook" in say("remove the webhook")["reply"]
