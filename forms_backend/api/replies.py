"""The shapes of the API's replies, which also make its OpenAPI document."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from ninja import Field, Schema

from forms_backend import links
from forms_backend.models import Form, Status


class Created(Schema):
    form_id: UUID
    status: Literal["created"] = "created"


class FormSummary(Schema):
    form_id: UUID = Field(validation_alias="pk")
    name: str
    status: Status
    revision: int
    share_url: str | None

    @staticmethod
    def resolve_share_url(form: Form) -> str | None:
        return links.share_url(form)


class FormDetail(FormSummary):
    definition: dict[str, Any]
    has_unpublished_changes: bool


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
    version: int = Field(validation_alias="version.number")
    answers: dict[str, Any]


class ResponsePage(Schema):
    count: int
    next: str | None
    items: list[ResponseDetail]
