"""Starting a conversation and adding a message to it, for the page, REST and the command line alike."""

import uuid
from collections.abc import Collection, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from formagent.agent.contracts import Json, without_nul
from formagent.chat import confirmations
from formagent.chat.language import language_of
from formagent.chat.memory import announce
from formagent.chat.models import Conversation, Run
from formagent.documents.attachments import find as find_attachment
from formagent.planners.guards import consented_tools
from formagent.tools.registry import all_tools
from forms_backend import rate_limits
from forms_backend.errors import BackendError, NotFound, TooLarge
from forms_backend.services import access

LONGEST_MESSAGE = 20_000
MOST_ATTACHMENTS = 5


class BadMessage(BackendError):
    status = 422


def start(user: Any, in_tab: bool = False) -> Conversation:
    return Conversation.objects.create(user=user, in_tab=in_tab)


def for_tab(user: Any, form_id: Any, conversation_id: uuid.UUID) -> Conversation:
    """Each tab has its own, so that a new form turns no other tab. It is stored with its first message."""
    if not form_id or Conversation.objects.filter(pk=conversation_id).exists():
        return find(user, conversation_id)
    return Conversation(conversation_id, user=user, form=access.get_form(user, form_id, access.Need.EDIT), in_tab=True)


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
    earlier = form.conversations.filter(user=user, in_tab=False).first()
    return earlier or Conversation.objects.create(user=user, form=form)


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
    cleaned = str(without_nul(text)).replace("\r\n", "\n").strip()
    if cleaned or may_be_empty:
        return cleaned
    raise BadMessage(_("The message is empty."), code="empty_message", hint=_("Say what the form should ask."))


def add_message(
    conversation: Conversation,
    text: str = "",
    *,
    client_id: str = "",
    seen_revision: int | None = None,
    has_unsaved: bool = False,
    consent: Collection[str] = (),
    button: Json | None = None,
    confirm: str = "",
    attachments: Sequence[str] = (),
    planner: str = "",
    planning: Json | None = None,
) -> Run:
    """Store the message as a run that waits for its turn. The same `client_id` again gives the same run."""
    rate_limits.require("message", conversation.user_id)
    text = checked(text, may_be_empty=bool(attachments or confirm))
    if len(attachments) > MOST_ATTACHMENTS:
        raise TooLarge(_("A message can have at most %(limit)d attachments.") % {"limit": MOST_ATTACHMENTS})
    documents = [find_attachment(conversation.user, attachment) for attachment in attachments]
    consented = {button["tool"]} if button else {*consent, *_consented_in(text)}
    if has_unsaved and any(tool.publishes and tool.name in consented for tool in all_tools()):
        raise BadMessage(_("Save or discard these changes before you publish."), code="unsaved_changes")
    run = Run(
        conversation=conversation,
        client_id=without_nul(client_id)[:64] or uuid.uuid4().hex,
        text=text,
        attachments=[document.summary for document in documents],
        seen_revision=seen_revision,
        button=button,
        consented=sorted(consented),
    )
    with transaction.atomic():
        # Locked, because a run in progress may be about to turn the conversation to a new form.
        as_stored, _is_new = Conversation.objects.select_for_update().get_or_create(
            pk=conversation.pk, defaults={"user": conversation.user, "form": conversation.form, "in_tab": True}
        )
        if earlier := as_stored.runs.filter(client_id=run.client_id).first():
            return earlier
        if confirm:
            step, choice = confirmations.take(confirm, as_stored)
            run.text, run.confirms, run.consented = choice["label"], step, [step.tool]
            run.button = {"tool": step.tool, "arguments": choice["arguments"]}
        words = run.text or (documents[0].text if documents else "")
        run.form_id, run.language = as_stored.form_id, language_of(words) or _language_so_far(as_stored)
        is_builtin = (planner or as_stored.chosen_planner()) == "builtin"
        run.planning = planning or ({"wanted": "builtin"} if is_builtin else {})
        run.save()
        announce(run)
    return run


def _consented_in(text: str) -> set[str]:
    tools = all_tools()
    return consented_tools(text, tools) - {tool.name for tool in tools if tool.click_only}


def _language_so_far(conversation: Conversation) -> str:
    last = conversation.thread().values_list("language", flat=True).last()
    return last or translation.get_language() or "en"
