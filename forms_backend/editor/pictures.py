"""Takes a picture for a question's editor."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from forms_backend.errors import BackendError
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms.images import add_image
from forms_backend.templatetags.theme import thumbnail
from forms_backend.views.guard import REFUSED, owner_view


@require_POST
@owner_view
def upload(request: HttpRequest, form_id: UUID) -> HttpResponse:
    get_form(request.user, form_id, Need.EDIT)
    try:
        name = add_image(request.user, request.FILES.get("file"))
    except BackendError as error:
        return JsonResponse({"refusal": f"{error.message} {error.hint}"}, status=REFUSED)
    return JsonResponse({"image": name, "url": thumbnail(name)})
