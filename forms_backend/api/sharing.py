"""What the Share tab shows."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from ninja import Router

from forms_backend import links
from forms_backend.api import replies
from forms_backend.api.requests import ApiRequest
from forms_backend.errors import NotFound
from forms_backend.models import Form
from forms_backend.services.access import get_form

router = Router(tags=["sharing"])


@router.get("/forms/{form_id}/share", response=replies.Publication)
def get_share_link(request: ApiRequest, form_id: str) -> dict[str, Any]:
    """The link and the embed code of a published form."""
    return replies.publication_of(_published(request, form_id))


@router.get("/forms/{form_id}/qr.png", openapi_extra=replies.a_file("image/png"))
def get_qr_code(request: ApiRequest, form_id: str) -> HttpResponse:
    """The share link of a published form as a QR code."""
    return HttpResponse(links.qr_png(_published(request, form_id)), content_type="image/png")


def _published(request: ApiRequest, form_id: str) -> Form:
    form = get_form(request.auth, form_id)
    if form.live_id is None:
        raise NotFound(_("A draft has no share link."), code="not_published", hint=_("Publish to get a link"))
    return form
