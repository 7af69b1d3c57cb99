"""One attempt at an e-mail."""

import re
import smtplib
from email.utils import parseaddr

from django.core.mail import EmailMessage
from django.utils.translation import gettext as _

from forms_backend.delivery.failures import Refused, Undelivered
from forms_backend.delivery.letters import letter_for
from forms_backend.delivery.models import Delivery
from forms_backend.delivery.smtp import MailConnection
from forms_backend.hosting import mail_server

# Nothing that a mail program could read as a second address, a comment or an encoded word.
ONE_ADDRESS = re.compile(r'(?!.*=\?)[^\s@,;:<>()"\\]+@[^\s@,;:<>()"\\]+')


def send(delivery: Delivery) -> str:
    server = mail_server()
    if not server.host:
        raise Undelivered(_("No mail server is set up."))
    if not ONE_ADDRESS.fullmatch(delivery.recipient):
        raise Refused(_("That address cannot be written to."))
    letter = letter_for(delivery)
    domain = parseaddr(server.from_address)[1].rpartition("@")[2]
    message = EmailMessage(
        subject=" ".join(letter.subject.split()).replace("=?", "= ?"),
        body="\n\n".join(letter.paragraphs) + "\n",
        from_email=server.from_address,
        to=[delivery.recipient],
        reply_to=[letter.reply_to] if ONE_ADDRESS.fullmatch(letter.reply_to) else [],
        headers={"Message-ID": f"<{delivery.message_id}@{domain}>", "Auto-Submitted": "auto-generated"},
        connection=MailConnection(server),
    )
    try:
        message.send()
    except smtplib.SMTPRecipientsRefused as error:
        code = next(iter(error.recipients.values()))[0]
        failure = Refused if code >= 500 else Undelivered
        raise failure(_("The mail server refused the address (%(code)s).") % {"code": code}) from None
    except OSError as error:  # smtplib's errors are among them
        raise Undelivered(_("The mail server did not take it: %(cause)s") % {"cause": error}) from None
    except ValueError:
        raise Refused(_("That address cannot be written to.")) from None
    return ""
