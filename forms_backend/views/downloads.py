"""An uploaded file, for someone who may read the responses."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from forms_backend.errors import NotFound
from forms_backend.file_transfer import as_download
from forms_backend.services.responding.uploads import get_upload
from forms_backend.views.wechat import detour


@login_required
@require_safe
def download(request: HttpRequest, form_id: UUID, upload_id: UUID) -> HttpResponseBase:
    try:
        upload = get_upload(request.user, form_id, upload_id)
    except NotFound as error:
        raise Http404(error.message) from error
    return detour(request, form_id) or as_download(request, upload.file, upload.name)
