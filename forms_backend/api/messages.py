"""Writing to the respondents who match a filter."""

from typing import Any

from ninja import Field, Query, Router, Schema, Status

from forms_backend.api.requests import ApiRequest
from forms_backend.api.responses import FilterQuery
from forms_backend.delivery import messages
from forms_backend.services.reports.filters import ResponseFilter

router = Router(tags=["responses"])


class MessageDraft(Schema):
    subject: str
    body: str = Field(description="Plain text.")


class ConfirmedMessage(MessageDraft):
    confirmation: str = Field(description="From the preview of the same message and filter.")


class MessagePreview(Schema):
    recipients: list[str]
    without_address: int = Field(description="How many responses match and have no e-mail address.")
    confirmation: str


class MessageQueued(Schema):
    count: int


@router.post("/forms/{form_id}/messages/preview", response=MessagePreview)
def preview_message(
    request: ApiRequest, form_id: str, filters: Query[FilterQuery], draft: MessageDraft
) -> dict[str, Any]:
    """Who would get it. Those on the waiting list do only with `waiting=true`. Nothing is sent."""
    shown = messages.preview(request.auth, form_id, ResponseFilter.from_query(request.GET), draft.subject, draft.body)
    return {
        "recipients": list(shown.audience.addresses.values()),
        "without_address": shown.audience.without_address,
        "confirmation": shown.confirmation,
    }


@router.post("/forms/{form_id}/messages", response={202: MessageQueued})
def write_to_respondents(
    request: ApiRequest, form_id: str, filters: Query[FilterQuery], message: ConfirmedMessage
) -> Status:
    """Sends it once, however often it is posted. It is refused if the recipients have changed since the preview."""
    chosen = ResponseFilter.from_query(request.GET)
    count = messages.send(request.auth, form_id, chosen, message.subject, message.body, message.confirmation)
    return Status(202, {"count": count})
