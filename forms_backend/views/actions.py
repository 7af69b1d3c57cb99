"""The buttons of the header and the side list. htmx calls them; each answers with a dialog or with where to go."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from forms_backend.errors import BackendError
from forms_backend.models import Status
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import drafts, publishing
from forms_backend.views.guard import REFUSED, owner_view, revision_shown

_MOST_WARNINGS = 3


@require_POST
@owner_view
def publish(request: HttpRequest, form_id: UUID) -> HttpResponse:
    is_first = get_form(request.user, form_id, Need.EDIT).live_id is None
    form = publishing.publish_form(request.user, form_id, revision_shown(request))
    if form.status == Status.CLOSED:
        messages.warning(request, _("Published. The form stays closed until you reopen it."))
    else:
        messages.success(request, _("Published. Your link is ready to share."))
    if is_first:  # Later versions show these in the review that comes before them.
        for problem in publishing.validate_form(request.user, form_id).problems[:_MOST_WARNINGS]:
            messages.warning(request, f"{problem.message} {problem.hint}")
    return HttpResponseClientRedirect(reverse("forms:share", args=[form_id]))


@require_http_methods(["GET", "POST"])
@owner_view
def rename(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id, Need.EDIT)
    if request.method == "GET":
        return render(request, "forms/dialogs/rename.html", {"form": form, "name": form.name})
    name = request.POST.get("name", "")
    try:
        drafts.rename_form(request.user, form_id, name)
    except BackendError as error:
        context = {"form": form, "name": name, "error": error.message}
        return render(request, "forms/dialogs/rename.html", context, status=REFUSED)
    messages.success(request, _("Form renamed."))
    return HttpResponseClientRefresh()


@require_POST
@owner_view
def duplicate(request: HttpRequest, form_id: UUID) -> HttpResponse:
    copy = drafts.duplicate_form(request.user, form_id)
    messages.success(request, _("This is your copy. It starts as a draft, with no responses."))
    return HttpResponseClientRedirect(reverse("chat:build", args=[copy.pk]))


@require_POST
@owner_view
def close(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = publishing.close_form(request.user, form_id)
    messages.success(request, _("“%(name)s” no longer takes responses.") % {"name": form.name})
    return HttpResponseClientRefresh()


@require_POST
@owner_view
def reopen(request: HttpRequest, form_id: UUID) -> HttpResponse:
    messages.success(request, publishing.reopen_form(request.user, form_id).message)
    return HttpResponseClientRefresh()
