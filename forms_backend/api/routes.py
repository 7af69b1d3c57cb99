import json
import re
from typing import Annotated, Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import Field, Router, Status
from ninja.errors import HttpError

from forms_backend import links
from forms_backend.api import replies
from forms_backend.api.paging import DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, page_of
from forms_backend.definition.checks import Verdict
from forms_backend.definition.schema import definition_schema
from forms_backend.errors import StaleRevision
from forms_backend.models import Form
from forms_backend.services import access, corrections, drafts, publishing, responses

router = Router(tags=["forms"])

PageSize = Annotated[int, Field(ge=1, le=MAX_PAGE_SIZE)]

# The services check a definition themselves, so the body bypasses ninja and is only described here.
TAKES_A_DEFINITION = {
    "requestBody": {"required": True, "content": {"application/json": {"schema": definition_schema()}}}
}


class ApiRequest(HttpRequest):
    auth: access.User


@router.get("/forms", response=replies.FormPage)
def list_forms(request: ApiRequest, after: UUID | None = None, limit: PageSize = DEFAULT_PAGE_SIZE) -> dict[str, Any]:
    return page_of(request, access.forms_of(request.auth).defer("definition"), after, limit)


@router.post("/forms", response={201: replies.Created}, openapi_extra=TAKES_A_DEFINITION)
def create_form(request: ApiRequest, response: HttpResponse) -> Status:
    form = _tagged(response, drafts.create_form(request.auth, _json_body(request)))
    response["Location"] = f"{request.path}/{form.pk}"
    return Status(201, {"form_id": form.pk})


@router.get("/forms/{form_id}", response=replies.FormDetail)
def get_form(request: ApiRequest, response: HttpResponse, form_id: str) -> Form:
    return _tagged(response, access.get_form(request.auth, form_id))


@router.put("/forms/{form_id}", response=replies.FormDetail, openapi_extra=TAKES_A_DEFINITION)
def replace_draft(request: ApiRequest, response: HttpResponse, form_id: str) -> Form:
    """Replaces the draft. With `If-Match`, only if it is still at that revision."""
    return _tagged(response, drafts.replace_draft(request.auth, form_id, _json_body(request), if_match(request)))


@router.delete("/forms/{form_id}", response={204: None})
def delete_form(request: ApiRequest, form_id: str) -> Status:
    drafts.delete_form(request.auth, form_id)
    return Status(204, None)


@router.post("/forms/{form_id}/validate", response=replies.Validation)
def validate_form(request: ApiRequest, form_id: str) -> Verdict:
    return publishing.validate_form(request.auth, form_id)


@router.post("/forms/{form_id}/publish", response=replies.Publication)
def publish_form(request: ApiRequest, form_id: str) -> dict[str, Any]:
    """Publishes the draft. With `If-Match`, only if it is still at that revision."""
    form = publishing.publish_form(request.auth, form_id, if_match(request))
    assert form.live is not None
    return {"share_url": links.share_url(form), "embed_code": links.embed_code(form), "version": form.live.number}


@router.post("/forms/{form_id}/close", response=replies.FormDetail)
def close_form(request: ApiRequest, form_id: str) -> Form:
    return publishing.close_form(request.auth, form_id)


@router.post("/forms/{form_id}/reopen", response=dict[str, Any])
def reopen_form(request: ApiRequest, form_id: str) -> dict[str, Any]:
    """Answers with the form and a `message`, which says if a deadline that had passed was cleared."""
    reopened = publishing.reopen_form(request.auth, form_id)
    return {**replies.FormDetail.from_orm(reopened.form).model_dump(), "message": reopened.message}


@router.get("/forms/{form_id}/responses", response=replies.ResponsePage)
def list_responses(
    request: ApiRequest, form_id: str, after: int | None = None, limit: PageSize = DEFAULT_PAGE_SIZE
) -> dict[str, Any]:
    """Oldest first. Pass the last `id` that you hold as `after` to fetch only what is new."""
    return page_of(request, responses.responses_of(request.auth, form_id), after, limit)


@router.delete("/forms/{form_id}/responses/{response_id}", response={204: None})
def delete_response(request: ApiRequest, form_id: str, response_id: int) -> Status:
    """Deletes its files too, and frees its seats."""
    corrections.delete_response(request.auth, form_id, response_id)
    return Status(204, None)


def _json_body(request: HttpRequest) -> Any:
    try:
        return json.loads(request.body, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise HttpError(400, str(error)) from error


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a JSON number")


def _tagged(response: HttpResponse, form: Form) -> Form:
    response["ETag"] = f'"{form.revision}"'
    return form


def if_match(request: HttpRequest) -> int | None:
    """The revision that the client expects. Proxies weaken ETags and people leave off the quotes; both pass."""
    header = request.headers.get("If-Match", "*").strip()
    if header == "*":
        return None
    if match := re.fullmatch(r'(?:W/)?"?([0-9]{1,10})"?', header):
        return int(match[1])
    raise StaleRevision(_("If-Match names no revision of this form."), hint=_("Send the form's ETag or its revision."))
