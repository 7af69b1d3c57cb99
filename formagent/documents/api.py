"""Attaching a file over REST."""

from ninja import File, Router, Schema, Status, UploadedFile

from formagent.documents import attachments
from forms_backend.api.requests import ApiRequest

router = Router(tags=["conversations"])


class Attached(Schema):
    attachment_id: str


@router.post("/attachments", response={201: Attached})
def attach(request: ApiRequest, file: File[UploadedFile]) -> Status[dict[str, str]]:
    """Takes a questionnaire or an image as multipart data. Put the id in a message's `attachments`."""
    attachment = attachments.store(request.auth, file)
    return Status(201, {"attachment_id": str(attachment.pk)})
