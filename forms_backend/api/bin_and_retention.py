"""How long things are kept: the bin, and a form's retention period."""

from datetime import datetime
from typing import Any
from uuid import UUID

from ninja import Field, Router, Schema

from forms_backend.api import replies
from forms_backend.api.paging import DEFAULT_PAGE_SIZE, PageSize, page_of
from forms_backend.api.requests import ApiRequest
from forms_backend.models import Form
from forms_backend.services import access
from forms_backend.services.forms import bin
from forms_backend.services.responding import retention

router = Router(tags=["bin and retention"])


class BinnedForm(Schema):
    form_id: UUID = Field(validation_alias="pk")
    name: str
    response_count: int
    binned_at: datetime


class BinPage(Schema):
    count: int
    next: str | None
    items: list[BinnedForm]


class Retention(Schema):
    days: int | None = Field(strict=True, description="How long a response is kept. With null, until it is deleted.")


@router.get("/bin", response=BinPage)
def list_bin(request: ApiRequest, after: UUID | None = None, limit: PageSize = DEFAULT_PAGE_SIZE) -> dict[str, Any]:
    """Your deleted forms. Each can be restored for 30 days."""
    return page_of(request, bin.contents(request.auth), after, limit)


@router.post("/forms/{form_id}/restore", response=replies.FormDetail)
def restore_form(request: ApiRequest, form_id: str) -> Form:
    """Takes the form out of the bin, with its link, its responses and its collaborators."""
    return bin.restore(request.auth, form_id)


@router.get("/forms/{form_id}/retention", response=Retention)
def get_retention(request: ApiRequest, form_id: str) -> dict[str, Any]:
    """How long the form's responses are kept."""
    return {"days": access.get_form(request.auth, form_id).retention_days}


@router.put("/forms/{form_id}/retention", response=Retention)
def set_retention(request: ApiRequest, form_id: str, period: Retention) -> dict[str, Any]:
    """Responses older than this are deleted for good within the hour, including those that are already there."""
    return {"days": retention.set_retention(request.auth, form_id, period.days).retention_days}
