import re

import pytest
from aiosmtpd.smtp import AuthResult

from formagent.hosting.models import MailAccount
from forms_backend import hosting
from forms_backend.delivery import mail, services
from forms_backend.delivery.outbox import has_mail_server
from tests.receivers import Inbox
from tests.servers import free_port

PAGE, TEST = "/settings/mail/", "/settings/mail/test/"
SECRET = "abcd efgh 密码"

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.fixture
def typed():
    server = {"provider": "other", "host": "127.0.0.1", "port": free_port(), "scheme": "smtp"}
    return server | {"user": "wang@example.org", "password": SECRET, "recipient": "me@example.org"}


@pytest.fixture
def inbox(typed):
    def check(server, session, envelope, mechanism, account):
        return AuthResult(success=account.password == SECRET.encode(), handled=False)

    with Inbox(typed["port"], authenticator=check, auth_require_tls=False) as inbox:
        yield inbox


def test_a_mail_server_is_tested_saved_used_and_forgotten(signed_in, owner, form, typed, inbox):
    assert f'href="{PAGE}"' in signed_in.get(f"/forms/{form.pk}/notify/").text
    assert re.search('id="id_provider_helptext">[^<]*app password', signed_in.get(PAGE).text)
    for change, said in [
        ({"password": "wrong"}, "refused the account or the password"),
        ({"scheme": "smtp+tls"}, "this port and encryption"),
        ({"scheme": "smtp+ssl"}, "this port and encryption"),
        ({"port": free_port()}, "cannot be reached"),
        ({"host": "smtp://127.0.0.1"}, "only the server’s name"),
        ({"sender": "a@example.org\nBcc: b@example.org"}, "Give one address"),
        ({"recipient": ""}, "Send a test to:"),
        ({}, "took the test for me@example.org"),
    ]:
        assert said in signed_in.post(TEST, typed | change).text
    assert inbox.recipients == ["me@example.org"] and not has_mail_server()

    assert f'value="{SECRET}"' in signed_in.post(PAGE, typed | {"port": "0"}).text
    assert SECRET not in signed_in.post(PAGE, typed, follow=True).text
    blank = typed | {"password": "", "sender": "王老师 <forms@example.org>"}
    assert signed_in.post(PAGE, blank).status_code == 302
    for elsewhere in ({"host": "localhost"}, {"port": free_port()}):
        assert "Enter the password" in signed_in.post(TEST, blank | elsewhere).text
    assert SECRET not in signed_in.post(PAGE, blank | {"sender": "nobody"}).text

    owner.email = "owner@example.org"
    owner.save()
    mail.send(services.send_test_mail(owner, form.pk))
    assert [letter["From"] for letter in inbox.letters] == ["wang@example.org", "王老师 <forms@example.org>"]

    signed_in.post(PAGE, {"forget": ""})
    assert not has_mail_server() and not MailAccount.objects.exists()


def test_the_environment_wins_and_the_page_says_so(signed_in, settings, typed, inbox):
    settings.EMAIL_FROM = "office@example.org"
    signed_in.post(PAGE, typed | {"port": free_port(), "sender": "other@example.org"})
    assert hosting.mail_server().from_address == "office@example.org"

    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", typed["port"]
    page = signed_in.get(PAGE).text
    assert "wins over this page" in page and 'name="password"' not in page
    assert "took the test" in signed_in.post(TEST, {"recipient": "me@example.org"}).text
    assert inbox.letters[0]["From"] == "office@example.org"
