import json
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from ninja import Router, Status
from ninja.errors import HttpError

from forms_backend.api import replies
from forms_backend.api.paging import DEFAULT_PAGE_SIZE, PageSize, page_of
from forms_backend.api.requests import TAKES_IF_MATCH, ApiRequest, if_match, tagged
from forms_backend.definition.checks import Verdict
from forms_backend.models import Form
from forms_backend.services import access
from forms_backend.services.forms import bin, drafts, publishing

router = Router(tags=["forms"])

# The services check a definition themselves, so the body bypasses ninja and is only described here.
_DEFINITION = {"$ref": "#/components/schemas/Definition"}
TAKES_A_DEFINITION = {"requestBody": {"required": True, "content": {"application/json": {"schema": _DEFINITION}}}}


@router.get("/forms", response=replies.FormPage)
def list_forms(request: ApiRequest, after: UUID | None = None, limit: PageSize = DEFAULT_PAGE_SIZE) -> dict[str, Any]:
    """The forms that you may see, without their definitions."""
    return page_of(request, access.forms_of(request.auth).defer("definition"), after, limit)


@router.post("/forms", response={201: replies.Created}, openapi_extra=TAKES_A_DEFINITION)
def create_form(request: ApiRequest, response: HttpResponse) -> Status:
    """Makes a draft from a definition."""
    form = tagged(response, drafts.create_form(request.auth, _json_body(request)))
    response["Location"] = f"{request.path}/{form.pk}"
    return Status(201, {"form_id": form.pk})


@router.get("/forms/{form_id}", response=replies.FormDetail)
def get_form(request: ApiRequest, response: HttpResponse, form_id: str) -> Form:
    """The draft, its state and its share link. The `ETag` is its revision."""
    return tagged(response, access.get_form(request.auth, form_id))


@router.put("/forms/{form_id}", response=replies.FormDetail, openapi_extra=TAKES_A_DEFINITION | TAKES_IF_MATCH)
def replace_draft(request: ApiRequest, response: HttpResponse, form_id: str) -> Form:
    """Replaces the draft. With `If-Match`, only if it is still at that revision."""
    return tagged(response, drafts.replace_draft(request.auth, form_id, _json_body(request), if_match(request)))


@router.delete("/forms/{form_id}", response={204: None})
def delete_form(request: ApiRequest, form_id: str, for_good: bool = False) -> Status:
    """Moves the form to the bin for 30 days. `for_good` deletes it at once, with its responses and files."""
    if for_good:
        bin.delete_for_good(request.auth, form_id)
    else:
        bin.move_to_bin(request.auth, form_id)
    return Status(204, None)


@router.post("/forms/{form_id}/validate", response=replies.Validation)
def validate_form(request: ApiRequest, form_id: str) -> Verdict:
    """What would keep the draft from being published, and what only deserves a look."""
    return publishing.validate_form(request.auth, form_id)


@router.post("/forms/{form_id}/publish", response=replies.Publication, openapi_extra=TAKES_IF_MATCH)
def publish_form(request: ApiRequest, form_id: str) -> dict[str, Any]:
    """Publishes the draft. With `If-Match`, only if it is still at that revision."""
    return replies.publication_of(publishing.publish_form(request.auth, form_id, if_match(request)))


@router.post("/forms/{form_id}/close", response=replies.FormDetail)
def close_form(request: ApiRequest, form_id: str) -> Form:
    """Stops taking responses. The link shows a notice."""
    return publishing.close_form(request.auth, form_id)


@router.post("/forms/{form_id}/reopen", response=replies.Reopened)
def reopen_form(request: ApiRequest, form_id: str) -> dict[str, Any]:
    """Answers with the form and a `message`, which says if a deadline that had passed was cleared."""
    reopened = publishing.reopen_form(request.auth, form_id)
    return {**replies.FormDetail.from_orm(reopened.form).model_dump(), "message": reopened.message}


def _json_body(request: HttpRequest) -> Any:
    try:
        return json.loads(request.body, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise HttpError(400, str(error)) from error


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a JSON number")
