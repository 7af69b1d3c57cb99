"""Tries the public address and the mail server, and says what is wrong in words that help."""

import smtplib
import ssl

import httpx2
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from forms_backend.delivery.smtp import MailConnection
from forms_backend.hosting import MailServer

Verdict = tuple[str, str]  # The level of a notice, and its text.

SECONDS = 8
MARK, SEEN_AS = "X-Formagent-Mark", "X-Formagent-Seen-As"


def own_mark() -> str:
    """Tells this installation from any other that might answer at an address."""
    return salted_hmac("formagent.hosting", "mark", algorithm="sha256").hexdigest()


def try_address(public_url: str) -> Verdict:
    try:
        with httpx2.stream("GET", public_url + reverse("hosting:mark"), timeout=SECONDS, trust_env=False) as reply:
            headers = reply.headers
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError):
        return "warning", _(
            "This computer gets no answer at that address. Check the spelling, and that the tunnel or proxy is running."
        )
    if headers.get(MARK) != own_mark():
        return "warning", _("Something answers at that address, but it is not this formagent.")
    if headers.get(SEEN_AS) != public_url:
        return "warning", _(
            "Forms open at that address. For signing in there, the proxy must pass on Host and X-Forwarded-Proto."
        )
    return "success", _("That address leads here. To be sure, open a form on a phone with Wi-Fi turned off.")


def try_mail(server: MailServer, recipient: str) -> Verdict:
    letter = EmailMessage(
        subject=_("A test from formagent"),
        body=_("Your mail server works with formagent.") + "\n",
        from_email=server.from_address,
        to=[recipient],
        headers={"Auto-Submitted": "auto-generated"},
        connection=MailConnection(server),
    )
    try:
        letter.send()
    except (OSError, ValueError) as error:  # smtplib's errors are among them
        return "error", f"{_advice(error)} ({str(error)[:300]})"
    return "success", _("The server took the test for %(address)s. Look in the spam folder too.") % {
        "address": recipient
    }


def _advice(error: Exception) -> str:
    match error:
        case smtplib.SMTPAuthenticationError():
            return _("The server refused the account or the password.")
        case smtplib.SMTPSenderRefused():
            return _("The server refused the sender. Most accept only the account’s own address.")
        case smtplib.SMTPRecipientsRefused() | smtplib.SMTPDataError() | UnicodeError():
            return _("The server would not send to that address.")
        case ssl.SSLCertVerificationError():
            return _("The server’s certificate is not valid for that name.")
        case ssl.SSLError() | smtplib.SMTPException():
            return _("The server does not work with this port and encryption.")
    return _("The server cannot be reached. Check its name and port.")
