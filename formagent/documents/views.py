from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from formagent.documents import attachments, refusals
from forms_backend.api.problems import refusal_for
from forms_backend.errors import BackendError
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import roster
from forms_backend.views import roster as roster_page
from forms_backend.views.guard import owner_view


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


@require_POST
@owner_view
def add_roster(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """Takes the sheet from the Roster page."""
    get_form(request.user, form_id, Need.EDIT)
    try:
        if "file" not in request.FILES:
            raise refusals.empty()
        people = attachments.people_in(request.user, request.FILES.getlist("file")[0])
        messages.success(request, roster.added_in_words(*roster.add(request.user, form_id, people)))
    except BackendError as error:
        return roster_page.show(request, form_id, error.status, file_error=error)
    return redirect("forms:roster", form_id)
