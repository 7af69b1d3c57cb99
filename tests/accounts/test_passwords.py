import re
import threading
from urllib.parse import urlsplit

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.test import Client

from formagent.accounts import people, resets
from formagent.accounts.models import User
from tests.receivers import Inbox
from tests.servers import PASSWORD, free_port

NEW = "quince-ladder-brook"
ADDRESS = "owner@school.test"


@pytest.fixture
def inbox(settings, signed_in, monkeypatch):
    monkeypatch.setattr("socket.getfqdn", lambda name="": "localhost")
    signed_in.post("/settings/", {"email": ADDRESS, "time_zone": "UTC"})
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    with Inbox(settings.EMAIL_PORT) as inbox:
        yield inbox


def ask(address):
    response = Client().post("/forgot-password/", {"email": address})
    for thread in threading.enumerate():
        if thread.name == "password-reset":
            thread.join()
    return response


def follow(client, link):
    page = client.get(urlsplit(link).path, follow=True)
    return client.post(page.request["PATH_INFO"], {"password": NEW})


def test_an_e_mailed_link_works_once_and_ends_other_sign_ins(client, signed_in, owner, inbox, settings):
    settings.BASE_URL = "https://forms.test"
    ask(ADDRESS.upper())
    link = re.search(r"https://forms\.test/\S+", inbox.letters[0].get_content())[0]
    assert follow(client, link).url == "/"
    assert get_user(client).check_password(NEW)
    assert signed_in.get("/settings/").status_code == 302
    assert "no longer works" in follow(Client(), link).text


def test_the_reply_does_not_tell_who_has_an_account(inbox):
    unknown, known = (re.sub(r"\w{64}", "CSRF", ask(address).text) for address in ["nobody@school.test", ADDRESS])
    assert unknown == known
    assert inbox.recipients == [ADDRESS]


def test_a_token_cannot_redirect_the_reset(api, inbox):
    assert api.patch("/profile", {"email": "other@school.test"}).status_code == 200
    ask("other@school.test")
    assert inbox.letters == []


def test_requests_and_letters_are_limited(inbox, settings):
    settings.RATE_LIMITS = True
    assert [ask(ADDRESS).status_code for _ in range(61)] == [200] * 60 + [429]
    assert len(inbox.letters) == 3


def test_without_a_mail_server_the_page_names_the_command(db):
    assert "formagent resetlink" in ask(ADDRESS).text


def test_a_link_expires(client, owner, settings):
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert "no longer works" in follow(client, resets.reset_link(owner)).text


def test_a_link_ends_when_its_person_is_disabled(client, stranger):
    link = resets.reset_link(stranger)
    people.disable(stranger)
    assert "no longer works" in follow(client, link).text


@pytest.mark.parametrize("user_id", ["x", "AA", "OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5"])
def test_a_mangled_link_is_explained(client, db, user_id):
    assert "no longer works" in client.get(f"/reset-password/{user_id}/a-b/").text


def test_the_command_prints_a_link(transactional_db, client, owner, capsys):
    call_command("resetlink", "owner")
    assert follow(client, capsys.readouterr().out.strip()).url == "/"
    with pytest.raises(CommandError, match="no user named"):
        call_command("resetlink", "Owner")
    assert User.objects.count() == 1


def test_changing_a_password_takes_the_current_one(client, signed_in, owner):
    client.force_login(owner)
    assert signed_in.post("/settings/password/", {"current": "wrong", "password": NEW}).status_code == 400
    assert signed_in.post("/settings/password/", {"current": PASSWORD, "password": NEW}).status_code == 302
    assert get_user(signed_in).check_password(NEW)
    assert get_user(client).is_anonymous


def test_a_link_does_not_outlive_a_disabling(client, stranger):
    link = resets.reset_link(stranger)
    people.disable(stranger)
    people.enable(stranger)
    assert "no longer works" in follow(client, link).text
    assert follow(client, resets.reset_link(User.objects.get(pk=stranger.pk))).url == "/"


def test_only_the_right_password_learns_of_a_disabling(client, owner, stranger):
    stranger.set_password(NEW)
    stranger.save()
    people.disable(stranger)
    for password, words in [("a-wrong-guess", "do not match"), (NEW, "This account is disabled")]:
        assert words in client.post("/sign-in/", {"username": stranger.username, "password": password}).text
    assert not get_user(client).is_authenticated
