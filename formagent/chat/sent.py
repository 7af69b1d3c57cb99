"""What the chat page sends over its socket: typed words, or a click on a button."""

import json

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json
from formagent.chat.conversations import BadMessage
from formagent.chat.models import Conversation, Step

BUTTONS = {
    "publish_form": gettext_lazy("Publish"),
    "undo_edit": gettext_lazy("Undo"),
    "redo_edit": gettext_lazy("Redo"),
}


def read_message(data: str, conversation: Conversation) -> Json:
    """The arguments for `add_message`."""
    try:
        sent = json.loads(data)
        return {
            **_content(sent, conversation),
            "client_id": str(sent.get("client_id", "")),
            "seen_revision": max(0, min(int(sent.get("seen_revision") or 0), 2**31 - 1)) or None,
        }
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise BadMessage(_("The message could not be read."), hint=_("Reload the page, then try again.")) from None


def read_choice(choice_id: str, conversation: Conversation) -> Json:
    """The arguments for `add_message` that confirm one choice of a waiting step. Its id is "STEP.PLACE"."""
    step_id, _dot, place = choice_id.partition(".")
    try:
        step = Step.objects.get(pk=int(step_id), plan__run__in=conversation.thread(), report__status="waiting")
        choice = step.choices[int(place or 0)]
    except (ValueError, IndexError, Step.DoesNotExist):
        cause = _("This conversation offers no such choice.")
        raise BadMessage(cause, code="unknown_choice", hint=_("Ask for it again, then confirm.")) from None
    return {"text": choice["label"], "button": {"tool": step.tool, "arguments": choice["arguments"]}}


def _content(sent: Json, conversation: Conversation) -> Json:
    if tool := sent.get("button"):
        return {"text": str(BUTTONS[tool]), "button": {"tool": tool, "arguments": {}}}
    if confirmed := sent.get("confirm"):
        return read_choice(str(confirmed), conversation)
    attachments = sent.get("attachment", [])
    return {
        "text": str(sent["text"]),
        "attachments": [attachments] if isinstance(attachments, str) else list(attachments),
    }
