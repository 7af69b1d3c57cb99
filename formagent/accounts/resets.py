"""Links that set a new password, and the e-mail that carries one."""

import logging
import threading
from typing import Any

from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.mail import EmailMessage
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from formagent.accounts import throttle
from formagent.accounts.links import link_to
from formagent.accounts.models import User
from forms_backend.delivery.mail import ONE_ADDRESS
from forms_backend.delivery.smtp import MailConnection
from forms_backend.hosting import mail_server

logger = logging.getLogger(__name__)


class _ResetTokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        return super()._make_hash_value(user, timestamp) + str(user.disabled_at or "")


reset_tokens = _ResetTokens()


def reset_link(user: User) -> str:
    """Good for PASSWORD_RESET_TIMEOUT, or until the person signs in, has a new password or is disabled."""
    user_id = urlsafe_base64_encode(str(user.pk).encode())
    return link_to("accounts:reset_password", user_id, reset_tokens.make_token(user))


def send_links(address: str) -> None:
    """Sends in the background: waiting for the mail server would show that the address has an account."""
    for user in User.objects.filter(recovery_email__iexact=address, is_active=True):
        if ONE_ADDRESS.fullmatch(user.recovery_email) and throttle.may_send_reset(user.username):
            threading.Thread(target=_send, args=(_letter(user),), name="password-reset", daemon=True).start()


def _letter(user: User) -> EmailMessage:
    server = mail_server()
    paragraphs = [
        _("Open this link within an hour to choose a new password for %(name)s:") % {"name": user},
        reset_link(user),
        _("If you did not ask for this, you need do nothing. Your password stays as it is."),
    ]
    return EmailMessage(
        subject=_("Choose a new formagent password"),
        body="\n\n".join(paragraphs) + "\n",
        from_email=server.from_address,
        to=[user.recovery_email],
        headers={"Auto-Submitted": "auto-generated"},
        connection=MailConnection(server),
    )


def _send(letter: EmailMessage) -> None:
    try:
        letter.send()
    except (OSError, ValueError) as error:
        logger.warning(
            "A password reset could not be e-mailed (%s). Test it under Settings, E-mail.", type(error).__name__
        )
