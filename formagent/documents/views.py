from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST

from formagent.documents import attachments, refusals
from forms_backend.api.problems import refusal_for
from forms_backend.errors import BackendError


@login_required
@require_POST
def upload(request: HttpRequest) -> JsonResponse:
    """Takes the file behind the paperclip."""
    try:
        if "file" not in request.FILES:
            raise refusals.empty()
        attachment = attachments.store(request.user, request.FILES.getlist("file")[0])
    except BackendError as error:
        return refusal_for(error)
    return JsonResponse({"attachment_id": str(attachment.pk)}, status=201)
