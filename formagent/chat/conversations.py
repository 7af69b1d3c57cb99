"""Starting a conversation and adding a message to it, for the page, REST and the command line alike."""

import uuid
from collections.abc import Collection, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.chat.language import language_of
from formagent.chat.memory import announce, storable
from formagent.chat.models import Conversation, Run
from formagent.documents.attachments import find as find_attachment
from formagent.planners.consent import consented_tools
from formagent.tools.registry import all_tools
from forms_backend import rate_limits
from forms_backend.errors import BackendError, NotFound, TooLarge
from forms_backend.services import access

LONGEST_MESSAGE = 20_000
MOST_ATTACHMENTS = 5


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


def find_run(user: Any, run_id: int) -> Run:
    run = Run.objects.filter(pk=run_id).first()
    if run is None or not (run.form_id or run.conversation.user == user):
        raise NotFound(_("There is no such message."))
    if run.form_id:
        access.get_form(user, run.form_id, access.Need.EDIT)
    return run


def checked(text: str, may_be_empty: bool = False) -> str:
    if len(text) > LONGEST_MESSAGE:
        message = _("The message has %(length)d characters, and the limit is %(limit)d.")
        hint = _("Send it in several parts.")
        raise TooLarge(message % {"length": len(text), "limit": LONGEST_MESSAGE}, code="message_too_long", hint=hint)
    cleaned = str(storable(text)).replace("\r\n", "\n").strip()
    if cleaned or may_be_empty:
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
    attachments: Sequence[str] = (),
    planning: Json | None = None,
) -> Run:
    """Store the message as a run that waits for its turn. The same `client_id` again gives the same run."""
    rate_limits.require("message", conversation.user_id)
    text = checked(text, may_be_empty=bool(attachments))
    if len(attachments) > MOST_ATTACHMENTS:
        raise TooLarge(_("A message can have at most %(limit)d attachments.") % {"limit": MOST_ATTACHMENTS})
    documents = [find_attachment(conversation.user, attachment) for attachment in attachments]
    details: Json = {
        "text": text,
        "language": language_of(text or documents[0].text) or _language_so_far(conversation),
        "attachments": [document.summary for document in documents],
        "planning": planning or {},
        "seen_revision": seen_revision,
        "button": button,
        "consented": sorted({button["tool"]} if button else {*consent, *consented_tools(text, all_tools())}),
    }
    with transaction.atomic():
        # Locked, because a run in progress may be about to turn the conversation to a new form.
        details["form_id"] = Conversation.objects.select_for_update().get(pk=conversation.pk).form_id
        run, _created = conversation.runs.get_or_create(
            client_id=storable(client_id)[:64] or uuid.uuid4().hex, defaults=details
        )
        announce(run)
    return run


def _language_so_far(conversation: Conversation) -> str:
    last = conversation.thread().values_list("language", flat=True).last()
    return last or translation.get_language() or "en"
