import re

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError
from django.test import Client
from django.utils import timezone

from formagent import mcp_server
from formagent.accounts import invitations, people
from formagent.accounts.models import Invitation, User
from formagent.accounts.users import user_for_command
from formagent.chat import conversations
from formagent.tools.registry import all_tools
from forms_backend import hosting
from forms_backend.delivery.models import MailRule
from forms_backend.models import Collaborator
from forms_backend.services.forms import drafts
from tests.servers import PASSWORD

PEOPLE = "/settings/people/"
PICNIC = {"name": "Picnic", "elements": [{"type": "text", "label": "Name"}]}
ANN = {"username": "ann", "email": "ann@school.test", "password": PASSWORD}


@pytest.fixture
def link(signed_in):
    return re.search(r"/join/[\w-]+/", signed_in.post(PEOPLE, {"name": "Ann"}).text)[0]


def test_an_invitation_makes_one_account(client, signed_in, link):
    assert link.split("/")[2] not in signed_in.get(PEOPLE).text + str(list(Invitation.objects.values()))
    assert client.get(link).status_code == 200
    assert client.post(link, ANN).url == "/"
    ann = get_user(client)
    assert (ann.username, ann.recovery_email, ann.is_owner) == ("ann", "ann@school.test", False)
    assert Client().post(link, ANN | {"username": "bo"}).status_code == 404
    assert invitations.accept(link.split("/")[2], "bo", "", PASSWORD) is None


def test_the_page_warns_while_nobody_else_could_open_an_invitation(signed_in, settings, monkeypatch):
    settings.BASE_URL = "http://127.0.0.1:8000"
    monkeypatch.setattr(hosting, "chosen", hosting.Choices(network_urls=("http://192.168.1.20:8000",)))
    assert "opens only on this computer" in signed_in.get(PEOPLE).text
    monkeypatch.setattr(hosting, "chosen", hosting.Choices(public_url="https://forms.example.org"))
    assert "opens only on this computer" not in signed_in.get(PEOPLE).text


def test_a_reload_makes_no_second_invitation(signed_in, link):
    assert signed_in.post(PEOPLE, {"name": "Ann"}).status_code == 400
    assert Invitation.objects.count() == 1


def test_an_invitation_expires(client, link):
    Invitation.objects.update(expires_at=timezone.now())
    assert client.post(link, ANN).status_code == 404


def test_an_invitation_can_be_revoked(client, signed_in, link):
    signed_in.post(f"/settings/invitations/{Invitation.objects.get().pk}/revoke/")
    assert client.post(link, ANN).status_code == 404


@pytest.mark.parametrize(
    "wrong", [{"username": "OWNER"}, {"username": "scripted"}, {"username": "a b"}, {"password": "password"}]
)
def test_a_refusal_keeps_the_invitation_and_what_was_typed(client, link, wrong):
    user_for_command("scripted")
    refusal = client.post(link, ANN | wrong)
    assert refusal.status_code == 400
    assert ANN["email"] in refusal.text
    assert client.post(link, ANN).status_code == 302


@pytest.mark.parametrize("action", ["", "{}/disable/", "{}/enable/", "{}/hand-over/"])
def test_only_the_administrator_has_the_tab(client, stranger, action):
    client.force_login(stranger)
    assert client.post(PEOPLE + action.format(stranger.pk), {"name": "Ann"}).status_code == 404


def test_the_administrator_cannot_be_disabled(signed_in, owner):
    assert signed_in.post(f"{PEOPLE}{owner.pk}/disable/").status_code == 404


def test_what_disabling_ended_stays_ended(client, signed_in, stranger, stranger_api):
    client.force_login(stranger)
    run = conversations.add_message(conversations.start(stranger), "A picnic form with name")
    sign_in = {"username": "stranger", "password": PASSWORD}

    signed_in.post(f"{PEOPLE}{stranger.pk}/disable/")
    run.refresh_from_db()
    assert run.ended_at and run.failed
    assert "This account is disabled" in Client().post("/sign-in/", sign_in).text
    with pytest.raises(CommandError, match="disabled"):
        user_for_command("stranger")

    signed_in.post(f"{PEOPLE}{stranger.pk}/enable/")
    assert client.get("/settings/").status_code == 302
    assert stranger_api.get("/profile").status_code == 401
    assert client.post("/sign-in/", sign_in).status_code == 302


def test_a_connected_mcp_client_is_refused_once_disabled(transactional_db, stranger):
    def create():
        return mcp_server._call(all_tools(), "stranger", "create_form", {"form_definition": PICNIC})

    assert create()["status"] == "success"
    people.disable(stranger)
    assert create()["code"] == "user_disabled"


def test_forms_are_handed_over_with_their_e_mail(signed_in, owner, api, stranger, stranger_api):
    User.objects.filter(pk=stranger.pk).update(email="leaver@school.test")
    form = drafts.create_form(stranger, PICNIC)
    MailRule.objects.create(form=form, address="Leaver@school.test")
    Collaborator.objects.create(form=form, user=owner, role="reader")
    page = f"{PEOPLE}{stranger.pk}/hand-over/"

    assert signed_in.post(page, {"heir": stranger.pk}).status_code == 400
    assert signed_in.post(page, {"heir": owner.pk}).url == PEOPLE
    assert api.get(f"/forms/{form.pk}").status_code == 200
    assert stranger_api.get(f"/forms/{form.pk}").status_code == 404
    assert MailRule.objects.get().address == ""
    assert not Collaborator.objects.exists()
