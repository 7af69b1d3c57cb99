"""What the chat page sends over its socket: typed words, or a click on a button."""

import json

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.chat.conversations import BadMessage
from formagent.tools.registry import all_tools


def read_message(data: str) -> Json:
    """The arguments for `add_message`."""
    try:
        sent = json.loads(data)
        return {
            **_content(sent),
            "has_unsaved": bool(sent.get("has_unsaved")),
            "planner": str(sent.get("planner", "")),
            "client_id": str(sent.get("client_id", "")),
            "seen_revision": max(0, min(int(sent.get("seen_revision") or 0), 2**31 - 1)) or None,
        }
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise BadMessage(_("The message could not be read."), hint=_("Reload the page, then try again.")) from None


def _content(sent: Json) -> Json:
    if name := sent.get("button"):
        titles = {tool.name: str(tool.title) for tool in all_tools() if tool.has_button}
        return {"text": titles[name], "button": {"tool": name, "arguments": {}}}
    if confirmed := sent.get("confirm"):
        return {"confirm": str(confirmed)}
    attachments = sent.get("attachment", [])
    return {
        "text": str(sent["text"]),
        "attachments": [attachments] if isinstance(attachments, str) else list(attachments),
    }
