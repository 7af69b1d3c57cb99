"""A form's logo and cover image."""

from typing import Literal

from ninja import File, Router, UploadedFile

from forms_backend.api import replies
from forms_backend.api.requests import ApiRequest
from forms_backend.models import Form
from forms_backend.services.forms import drafts

router = Router(tags=["forms"])


@router.post("/forms/{form_id}/images/{place}", response=replies.FormDetail)
def set_image(
    request: ApiRequest, form_id: str, place: Literal["logo", "cover"], file: File[UploadedFile | None] = None
) -> Form:
    """Takes a PNG, JPEG, WebP or GIF as multipart data, and puts it in the draft. Clear the setting to remove it."""
    return drafts.set_image(request.auth, form_id, place, file)
