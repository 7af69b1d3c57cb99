"""The responses that spam screening holds."""

from datetime import datetime
from typing import Any

from ninja import Field, Router, Schema, Status

from forms_backend.api import replies
from forms_backend.api.paging import DEFAULT_PAGE_SIZE, PageSize, page_of
from forms_backend.api.requests import ApiRequest
from forms_backend.models import HeldResponse, Response
from forms_backend.services.responding import held

router = Router(tags=["responses"])


class HeldDetail(Schema):
    id: int
    submitted_at: datetime
    version: int = Field(validation_alias="version.number")
    sign: str = Field(description=f"Why it is held, for a program: {', '.join(HeldResponse.Sign.values)}.")
    reason: str = Field(validation_alias="get_sign_display", description="Why it is held, in words.")
    answers: dict[str, Any]


class HeldPage(Schema):
    count: int
    next: str | None
    items: list[HeldDetail]


@router.get("/forms/{form_id}/held", response=HeldPage)
def list_held(
    request: ApiRequest, form_id: str, after: int | None = None, limit: PageSize = DEFAULT_PAGE_SIZE
) -> dict[str, Any]:
    """Responses that may be spam, oldest first. They take no seat and are in no count or export."""
    return page_of(request, held.held_of(request.auth, form_id), after, limit)


@router.post("/forms/{form_id}/held/{held_id}/accept", response=replies.ResponseDetail)
def accept_held(request: ApiRequest, form_id: str, held_id: int) -> Response:
    """Makes it a response, with an `id` of its own. Seats and unique answers apply, but the form may be closed."""
    return held.accept(request.auth, form_id, held_id)


@router.delete("/forms/{form_id}/held/{held_id}", response={204: None})
def discard_held(request: ApiRequest, form_id: str, held_id: int) -> Status:
    """Deletes it for good, with its files."""
    held.delete(request.auth, form_id, held_id)
    return Status(204, None)
