"""The conversation over REST."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router, Schema, Status

from formagent.agent.contracts import Json
from formagent.chat import conversations, worker
from formagent.chat.models import Run
from formagent.chat.results import result_of
from formagent.chat.trace import trace_of
from forms_backend.errors import NotFound

router = Router(tags=["conversations"])


class Message(Schema):
    text: str = ""
    client_id: str = ""
    attachments: list[str] = []


class Started(Schema):
    conversation_id: str


def _user(request: HttpRequest) -> Any:
    return request.auth  # type: ignore[attr-defined]


@router.post("/conversations", response={201: Started})
def start_conversation(request: HttpRequest) -> Status[Json]:
    return Status(201, {"conversation_id": str(conversations.start(_user(request)).pk)})


@router.post("/conversations/{conversation_id}/messages", response=dict[str, Any])
def send_message(request: HttpRequest, conversation_id: str, message: Message) -> Json:
    """Answers when the run has ended. A message sent again with the same `client_id` runs once."""
    conversation = conversations.find(_user(request), conversation_id)
    run = conversations.add_message(
        conversation, message.text, client_id=message.client_id, attachments=message.attachments
    )
    try:
        return result_of(worker.finish(run))
    except Run.DoesNotExist:
        raise NotFound(_("The form was deleted meanwhile.")) from None


@router.post("/conversations/{conversation_id}/stop", response={204: None})
def stop_conversation(request: HttpRequest, conversation_id: str) -> Status[None]:
    """Ends the run in progress and those that wait behind it."""
    worker.stop(conversations.find(_user(request), conversation_id).runs.all())
    return Status(204, None)


@router.get("/runs/{run_id}/trace", response=dict[str, Any])
def get_trace(request: HttpRequest, run_id: int) -> Json:
    return trace_of(conversations.find_run(_user(request), run_id))
