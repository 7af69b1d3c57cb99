"""A confirmation works once, and only until the next message or a change to what it named."""

import pytest

from formagent.chat import conversations, worker
from forms_backend.delivery import services as delivery
from forms_backend.models import Form, Response
from forms_backend.services.forms import bin, collaborators, drafts

FOR_GOOD, ERASE, SHARE = "delete this form for good", "delete Jane Doe's application", "make priya an editor"


@pytest.fixture
def form(say, django_user_model):
    django_user_model.objects.create(username="priya")
    form = Form.objects.get(pk=say("A job form with name and email. Publish it.")["form_id"])
    respond(form, "Jane Doe")
    return form


@pytest.fixture
def confirm(api, conversation_id):
    def send(offer, **more):
        return api.post(f"/conversations/{conversation_id}/messages", {"confirm": offer["choices"][0]["id"], **more})

    return send


def respond(form, name="Max Roe"):
    Response.objects.create(form=form, version=form.live, answers={"name": name, "email": None})


def rename(form):
    drafts.edit_draft(form.owner, form.pk, [{"op": "set", "changes": {"name": "Other"}}])


def correct(form):
    form.responses.update(answers={"name": "Jane Doe", "email": "jane@example.com"})


def share(form):
    collaborators.share(form.owner, form.pk, "priya", "reader")


def speak_elsewhere(form):
    worker.finish(conversations.add_message(conversations.for_tab(form.owner, form.pk, form.pk), "add a phone number"))


@pytest.mark.parametrize(
    ("text", "meanwhile"),
    [(FOR_GOOD, respond), (FOR_GOOD, rename), (ERASE, correct), (SHARE, share), (SHARE, speak_elsewhere)],
)
def test_it_lapses(form, say, confirm, text, meanwhile):
    offer = say(text)
    meanwhile(form)
    assert confirm(offer).json()["code"] == "choice_lapsed"
    assert form.responses.exists() and not form.collaborators.filter(role="editor").exists()


@pytest.mark.parametrize(("text", "meanwhile"), [(FOR_GOOD, share), (ERASE, respond), (SHARE, respond)])
def test_it_outlasts_a_change_to_something_else(form, say, confirm, text, meanwhile):
    offer = say(text)
    meanwhile(form)
    assert confirm(offer).json()["steps"][0]["status"] == "success"


def test_the_next_message_ends_it(form, say, confirm):
    offer = say(FOR_GOOD)
    assert "its 1 response for good" in offer["reply"]
    say("no, keep it")
    assert (confirm(offer).status_code, Form.objects.count()) == (422, 1)


def test_it_works_once_but_may_be_sent_twice(form, say, confirm, owner):
    offer = say(SHARE)
    first = confirm(offer, client_id="a").json()
    collaborators.unshare(owner, form.pk, "priya")
    assert confirm(offer, client_id="a").json()["run_id"] == first["run_id"]
    assert (confirm(offer).status_code, form.collaborators.count()) == (422, 0)


def test_it_stays_spent_when_the_form_comes_back_from_the_bin(form, say, api, model, owner, settings):
    settings.FORMAGENT_BUILTIN_HELP = False
    model.script({"intent": "edit", "calls": [{"words": "of no use", "tool": "delete_form"}]})
    body = {"confirm": say("this is of no use to me")["choices"][0]["id"]}
    for status in (200, 422):
        other = form.conversations.create(user=owner).pk
        assert api.post(f"/conversations/{other}/messages", body).status_code == status
        bin.restore(owner, form.pk)


def test_it_is_checked_again_when_its_run_starts(form, say, owner, conversation_id):
    choice = say(FOR_GOOD)["choices"][0]
    run = conversations.add_message(conversations.find(owner, conversation_id), confirm=choice["id"])
    respond(form)
    assert "did nothing" in worker.finish(run).reply
    assert form.responses.count() == 2


def test_a_webhook_added_since_is_not_removed(form, say, confirm, model, owner, settings):
    settings.FORMAGENT_BUILTIN_HELP = False
    model.script({"intent": "edit", "calls": [{"words": "too noisy", "tool": "remove_webhook"}]})
    offer = say("it is too noisy")
    delivery.add_webhook(owner, form.pk, "https://example.com/hook")
    assert (confirm(offer).status_code, form.webhooks.count()) == (422, 1)
