"""A form's logo, cover image and pictures."""

from typing import Literal

from ninja import File, Router, Schema, Status, UploadedFile

from forms_backend.api import replies
from forms_backend.api.requests import ApiRequest
from forms_backend.models import Form
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import drafts, images

router = Router(tags=["forms"])


@router.post("/forms/{form_id}/images/{place}", response=replies.FormDetail)
def set_image(
    request: ApiRequest, form_id: str, place: Literal["logo", "cover"], file: File[UploadedFile | None] = None
) -> Form:
    """Takes a PNG, JPEG, WebP or GIF as multipart data, and puts it in the draft. Clear the setting to remove it."""
    return drafts.set_image(request.auth, form_id, place, file)


class Uploaded(Schema):
    image: str


@router.post("/forms/{form_id}/pictures", response={201: Uploaded})
def add_picture(request: ApiRequest, form_id: str, file: File[UploadedFile | None] = None) -> Status[dict[str, str]]:
    """Takes an image as multipart data. Within a week, give its name as the `image` of an option or of a picture."""
    get_form(request.auth, form_id, Need.EDIT)
    return Status(201, {"image": images.add_image(request.auth, file)})
