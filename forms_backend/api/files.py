"""The files that came with responses."""

from django.http import FileResponse
from ninja import Router

from forms_backend.api.replies import a_file
from forms_backend.api.requests import ApiRequest
from forms_backend.file_transfer import as_download
from forms_backend.services.responding.uploads import get_upload

router = Router(tags=["files"])


@router.get("/forms/{form_id}/files/{upload_id}", openapi_extra=a_file("application/octet-stream"))
def download_file(request: ApiRequest, form_id: str, upload_id: str) -> FileResponse:
    """`upload_id` is the `id` of a file in a response's answers."""
    upload = get_upload(request.auth, form_id, upload_id)
    return as_download(request, upload.file, upload.name)
