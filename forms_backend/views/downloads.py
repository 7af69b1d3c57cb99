"""An uploaded file, for someone who may read the responses."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import FileResponse, Http404, HttpRequest
from django.views.decorators.http import require_safe

from forms_backend.errors import NotFound
from forms_backend.file_transfer import as_download
from forms_backend.services.uploads import get_upload


@login_required
@require_safe
def download(request: HttpRequest, form_id: UUID, upload_id: UUID) -> FileResponse:
    try:
        upload = get_upload(request.user, form_id, upload_id)
    except NotFound as error:
        raise Http404(error.message) from error
    return as_download(request, upload.file, upload.name)
