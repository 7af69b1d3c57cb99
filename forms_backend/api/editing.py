"""Changing a draft in small steps, and copying a form."""

from typing import Any

from django.http import HttpResponse
from ninja import Field, Router, Schema, Status

from forms_backend.api import replies
from forms_backend.api.requests import TAKES_IF_MATCH, ApiRequest, if_match, tagged
from forms_backend.models import Form
from forms_backend.services.forms import drafts

router = Router(tags=["editing"])


class Edits(Schema):
    operations: list[dict[str, Any]] = Field(
        description='Each is one of `{"op": "add", "element": {…}, "after": KEY}`, '
        '`{"op": "update", "key": KEY, "changes": {…}}`, `{"op": "remove", "key": KEY}`, '
        '`{"op": "move", "key": KEY, "before": KEY}` and `{"op": "set", "changes": {…}}`.'
    )


class NewName(Schema):
    name: str


@router.post("/forms/{form_id}/edits", response=replies.FormDetail, openapi_extra=TAKES_IF_MATCH)
def edit_draft(request: ApiRequest, response: HttpResponse, form_id: str, edits: Edits) -> Form:
    """Applies the operations in order, all or none, as one step to undo."""
    return tagged(response, drafts.edit_draft(request.auth, form_id, edits.operations, if_match(request)))


@router.post("/forms/{form_id}/rename", response=replies.FormDetail)
def rename_form(request: ApiRequest, response: HttpResponse, form_id: str, new: NewName) -> Form:
    """Visitors see the new name after the next publish."""
    return tagged(response, drafts.rename_form(request.auth, form_id, new.name))


@router.post("/forms/{form_id}/undo", response=replies.FormDetail)
def undo_edit(request: ApiRequest, response: HttpResponse, form_id: str) -> Form:
    """Takes back the draft's last change, wherever it was made."""
    return tagged(response, drafts.undo(request.auth, form_id))


@router.post("/forms/{form_id}/redo", response=replies.FormDetail)
def redo_edit(request: ApiRequest, response: HttpResponse, form_id: str) -> Form:
    """Brings back the change that was last undone."""
    return tagged(response, drafts.redo(request.auth, form_id))


@router.post("/forms/{form_id}/duplicate", response={201: replies.Created})
def duplicate_form(request: ApiRequest, form_id: str) -> Status:
    """Makes a new draft with the same questions and no responses."""
    return Status(201, {"form_id": drafts.duplicate_form(request.auth, form_id).pk})
