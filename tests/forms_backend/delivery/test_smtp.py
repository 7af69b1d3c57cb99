from smtplib import SMTPAuthenticationError

import pytest
from aiosmtpd.smtp import AuthResult
from django.core.mail import send_mail

from forms_backend.delivery.smtp import MailConnection
from forms_backend.hosting import mail_server
from tests.receivers import Inbox
from tests.servers import free_port

PASSWORD = "Grüße-密码"


def check(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login.decode(), given.password.decode()) == ("zoë", PASSWORD), handled=False)


def send():
    send_mail("Hello", "", "a@example.org", ["b@example.org"], connection=MailConnection(mail_server()))


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("lacking", ["PLAIN", "LOGIN"])
def test_a_password_may_be_in_any_script(settings, monkeypatch, lacking):
    monkeypatch.setattr("socket.getfqdn", lambda name="": "localhost")
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_HOST_USER = "127.0.0.1", free_port(), "zoë"
    options = {"authenticator": check, "auth_require_tls": False, "auth_exclude_mechanism": [lacking]}
    with Inbox(settings.EMAIL_PORT, **options) as inbox:
        settings.EMAIL_HOST_PASSWORD = "错"
        with pytest.raises(SMTPAuthenticationError):
            send()
        settings.EMAIL_HOST_PASSWORD = PASSWORD
        send()
    assert inbox.recipients == ["b@example.org"]
