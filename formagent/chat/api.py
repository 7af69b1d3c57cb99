"""The conversation over REST."""

from datetime import datetime
from typing import Any, Literal

from django.utils.translation import gettext as _
from ninja import Field, Router, Schema, Status

from formagent.agent.contracts import Json
from formagent.chat import conversations, worker
from formagent.chat.models import Run
from formagent.chat.results import result_of
from formagent.chat.trace import trace_of
from forms_backend.api.paging import DEFAULT_PAGE_SIZE, PageSize, page_of
from forms_backend.api.requests import ApiRequest
from forms_backend.errors import NotFound

router = Router(tags=["conversations"])


class Message(Schema):
    text: str = ""
    client_id: str = ""
    attachments: list[str] = []
    confirm: str = Field("", description="In place of a text: the `id` of one of the last reply's `choices`.")
    planner: Literal["", "auto", "builtin"] = Field(
        "", description="Switches this and later messages to the built-in planner, or back to any model."
    )


class Started(Schema):
    conversation_id: str


class StepDetail(Schema):
    tool: str | None
    status: str
    description: str

    @staticmethod
    def resolve_tool(step: Any) -> str | None:
        return step.tool or None


class Turn(Schema):
    run_id: int = Field(validation_alias="pk")
    text: str
    attachments: list[Json]
    reply: str
    planner: str
    steps: list[StepDetail]
    unmet: list[str]
    question: Json | None
    failed: bool
    created_at: datetime
    ended_at: datetime | None = Field(description="Null until the reply is there.")


class TurnPage(Schema):
    count: int
    next: str | None
    items: list[Turn]


@router.post("/conversations", response={201: Started})
def start_conversation(request: ApiRequest) -> Status[Json]:
    """A conversation that is about no form yet."""
    return Status(201, {"conversation_id": str(conversations.start(request.auth).pk)})


@router.post("/forms/{form_id}/conversation", response=Started)
def join_conversation(request: ApiRequest, form_id: str) -> Json:
    """The conversation about this form, which its page shows too. It is started if there is none."""
    return {"conversation_id": str(conversations.about(request.auth, form_id).pk)}


@router.get("/conversations/{conversation_id}/messages", response=TurnPage)
def list_messages(
    request: ApiRequest, conversation_id: str, after: int | None = None, limit: PageSize = DEFAULT_PAGE_SIZE
) -> Json:
    """Each message with its reply, oldest first."""
    thread = conversations.find(request.auth, conversation_id).thread()
    return page_of(request, thread.prefetch_related("plans__steps"), after, limit)


@router.post("/conversations/{conversation_id}/messages", response=dict[str, Any])
def send_message(request: ApiRequest, conversation_id: str, message: Message) -> Json:
    """Answers when the run has ended. A message sent again with the same `client_id` runs once.

    The reply has `reply`, `planner`, `steps`, `unmet`, `question`, `choices`, `checklist`, `run_id`, `tokens`,
    `seconds`, `form_id`, `definition` and `share_url`. The last three are null while there is no form or link.
    """
    conversation = conversations.find(request.auth, conversation_id)
    if message.confirm and (message.text or message.attachments):
        raise conversations.BadMessage(_("Send a message or confirm a choice, not both."))
    run = conversations.add_message(conversation, **message.dict())
    try:
        return result_of(worker.finish(run))
    except Run.DoesNotExist:
        raise NotFound(_("The form was deleted meanwhile.")) from None


@router.post("/conversations/{conversation_id}/stop", response={204: None})
def stop_conversation(request: ApiRequest, conversation_id: str) -> Status[None]:
    """Ends the run in progress and those that wait behind it."""
    worker.stop(conversations.find(request.auth, conversation_id).runs.all())
    return Status(204, None)


@router.get("/runs/{run_id}/trace", response=dict[str, Any])
def get_trace(request: ApiRequest, run_id: int) -> Json:
    """Every plan, call, prompt and raw reply of one run."""
    return trace_of(conversations.find_run(request.auth, run_id))
