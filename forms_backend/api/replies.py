"""The shapes of the API's replies, which also make its OpenAPI document."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from ninja import Field, Schema

from forms_backend import links
from forms_backend.models import Form, Response, Status
from forms_backend.services.reports.marks import marks_of


class Created(Schema):
    form_id: UUID
    status: Literal["created"] = "created"


class FormSummary(Schema):
    form_id: UUID = Field(validation_alias="pk")
    name: str
    status: Status
    revision: int
    share_url: str | None
    is_own: bool
    may_edit: bool

    @staticmethod
    def resolve_share_url(form: Form) -> str | None:
        return links.share_url(form)


class FormDetail(FormSummary):
    definition: dict[str, Any]
    has_unpublished_changes: bool


class Reopened(Schema):
    form_id: UUID
    name: str
    status: Status
    revision: int
    share_url: str | None
    definition: dict[str, Any]
    has_unpublished_changes: bool
    message: str


class FormPage(Schema):
    count: int
    next: str | None
    items: list[FormSummary]


class ProblemDetail(Schema):
    severity: str
    code: str
    element: str | None
    message: str
    hint: str


class ProblemDocument(Schema):
    type: str
    title: str
    status: int
    detail: str = Field(description="The cause, in words.")
    code: str = Field(description="The cause, for a program.")
    hint: str = Field(description="What to try next.")
    problems: list[ProblemDetail]


class Validation(Schema):
    valid: bool
    summary: str
    problems: list[ProblemDetail]


class Publication(Schema):
    share_url: str
    embed_code: str
    version: int


class ResponseDetail(Schema):
    id: int
    submitted_at: datetime
    corrected_at: datetime | None
    added_by_owner: bool
    is_imported: bool = Field(description="It came from a sheet of old responses.")
    corrected_by_owner: bool
    version: int = Field(validation_alias="version.number")
    answers: dict[str, Any]
    person_name: str = Field(description="Who on the roster sent it. Empty for anyone else, and if it is anonymous.")
    is_anonymous: bool = Field(description="Its times are the start of their day, and its `id` is in no order.")
    waiting: bool = Field(description="It is on the waiting list, and holds no seat.")
    screened_out: bool = Field(description="It stopped at an ending that screens people out, and holds no seat.")
    status: str | None = Field(description="One of the form's `statuses`. Null if it never had any.")
    note: str = Field(description="Private: the respondent never sees it.")
    score: int | float | None = Field(description="By the latest published key. Null unless the form is a quiz.")
    max_score: int | float | None = Field(description="Of the questions that this response was shown.")

    @staticmethod
    def resolve_score(response: Response) -> float | None:
        return marks.score if (marks := marks_of(response)) else None

    @staticmethod
    def resolve_max_score(response: Response) -> float | None:
        return marks.max_score if (marks := marks_of(response)) else None

    @staticmethod
    def resolve_status(response: Response) -> str | None:
        return response.status or None


class ResponsePage(Schema):
    count: int
    next: str | None
    items: list[ResponseDetail]


def publication_of(form: Form) -> dict[str, Any]:
    assert form.live is not None
    return {"share_url": links.share_url(form), "embed_code": links.embed_code(form), "version": form.live.number}


def a_file(media_type: str) -> dict[str, Any]:
    """The `openapi_extra` of a route that answers with a file."""
    return {"responses": {200: {"content": {media_type: {"schema": {"type": "string", "format": "binary"}}}}}}
