"""Changing a live form: its versions, and what the next one would change."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from ninja import Router, Schema

from forms_backend.api import replies
from forms_backend.api.requests import TAKES_IF_MATCH, ApiRequest, if_match
from forms_backend.models import Form, Version
from forms_backend.services.forms import versions

router = Router(tags=["versions"])


class VersionDetail(Schema):
    number: int
    published_at: datetime
    response_count: int
    definition: dict[str, Any]


class ChangeDetail(Schema):
    kind: str
    key: str | None
    description: str


class ReviewDetail(Schema):
    revision: int
    changes: list[ChangeDetail]
    impact: list[str]


@router.get("/forms/{form_id}/versions", response=list[VersionDetail])
def list_versions(request: ApiRequest, form_id: str) -> QuerySet[Version]:
    """What has been published, newest first."""
    return versions.versions_of(request.auth, form_id)


@router.post("/forms/{form_id}/versions/{number}/restore", response=replies.FormDetail, openapi_extra=TAKES_IF_MATCH)
def restore_version(request: ApiRequest, form_id: str, number: int) -> Form:
    """Makes that version the draft. With `If-Match`, only if the draft is still at that revision."""
    return versions.restore_version(request.auth, form_id, number, if_match(request))


@router.get("/forms/{form_id}/changes", response=ReviewDetail)
def review_changes(request: ApiRequest, form_id: str) -> versions.Review:
    """What publishing the draft would change, and how that touches the responses already in."""
    return versions.review(request.auth, form_id)
