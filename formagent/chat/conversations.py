"""Starting a conversation and adding a message to it, for the page, REST and the command line alike."""

import re
import uuid
from collections.abc import Collection
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.chat.memory import announce, storable
from formagent.chat.models import Conversation, Run
from formagent.planners.consent import consented_tools
from forms_backend.errors import BackendError, NotFound, TooLarge
from forms_backend.services import access

LONGEST_MESSAGE = 20_000
HAN_CHARACTER = re.compile("[\u3400-\u9fff]")
LATIN_WORD = re.compile("[A-Za-z]+")


class BadMessage(BackendError):
    status = 422


def start(user: Any) -> Conversation:
    return Conversation.objects.create(user=user)


def find(user: Any, conversation_id: Any) -> Conversation:
    try:
        conversation = Conversation.objects.select_related("user").get(pk=conversation_id, user=user)
    except (Conversation.DoesNotExist, ValidationError):
        raise NotFound(_("There is no such conversation.")) from None
    if conversation.form_id:
        conversation.form = access.get_form(user, conversation.form_id, access.Need.EDIT)
    return conversation


def about(user: Any, form_id: Any) -> Conversation:
    form = access.get_form(user, form_id, access.Need.EDIT)
    return form.conversations.filter(user=user).first() or Conversation.objects.create(user=user, form=form)


def checked(text: str) -> str:
    if len(text) > LONGEST_MESSAGE:
        message = _("The message has %(length)d characters, and the limit is %(limit)d.")
        hint = _("Send it in several parts.")
        raise TooLarge(message % {"length": len(text), "limit": LONGEST_MESSAGE}, code="message_too_long", hint=hint)
    if cleaned := str(storable(text)).replace("\r\n", "\n").strip():
        return cleaned
    raise BadMessage(_("The message is empty."), code="empty_message", hint=_("Say what the form should ask."))


def add_message(
    conversation: Conversation,
    text: str,
    *,
    client_id: str = "",
    seen_revision: int | None = None,
    consent: Collection[str] = (),
    button: Json | None = None,
) -> Run:
    """Store the message as a run that waits for its turn. The same `client_id` again gives the same run."""
    text = checked(text)
    details: Json = {
        "text": text,
        "language": language_of(text),
        "seen_revision": seen_revision,
        "button": button,
        "consented": sorted({button["tool"]} if button else {*consent, *consented_tools(text)}),
    }
    with transaction.atomic():
        # Locked, because a run in progress may be about to turn the conversation to a new form.
        details["form_id"] = Conversation.objects.select_for_update().get(pk=conversation.pk).form_id
        run, _created = conversation.runs.get_or_create(
            client_id=storable(client_id)[:64] or uuid.uuid4().hex, defaults=details
        )
        announce(run)
    return run


def language_of(text: str) -> str:
    return "zh-hans" if len(HAN_CHARACTER.findall(text)) > len(LATIN_WORD.findall(text)) / 1.5 else "en"
