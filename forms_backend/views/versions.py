"""The dialogs for changing a live form: what publishing would change, and the earlier versions."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import publishing, versions
from forms_backend.views.guard import owner_view, revision_shown


@require_safe
@owner_view
def review(request: HttpRequest, form_id: UUID) -> HttpResponse:
    context = {
        "form_id": form_id,
        "review": versions.review(request.user, form_id),
        "verdict": publishing.validate_form(request.user, form_id),
    }
    return render(request, "forms/dialogs/review.html", context)


@require_safe
@owner_view
def history(request: HttpRequest, form_id: UUID) -> HttpResponse:
    context = {
        "form": get_form(request.user, form_id, Need.EDIT),
        "versions": versions.versions_of(request.user, form_id),
    }
    return render(request, "forms/dialogs/history.html", context)


@require_POST
@owner_view
def restore(request: HttpRequest, form_id: UUID, number: int) -> HttpResponse:
    versions.restore_version(request.user, form_id, number, revision_shown(request))
    messages.success(request, _("The draft is now version %(number)d again.") % {"number": number})
    return HttpResponseClientRedirect(reverse("chat:build", args=[form_id]))
