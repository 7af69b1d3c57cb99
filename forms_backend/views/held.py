"""The responses that spam screening holds."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from forms_backend.services.access import Need, get_form
from forms_backend.services.reports.table import answers_shown
from forms_backend.services.responding import held
from forms_backend.views.guard import owner_view

PAGE_SIZE = 20


@require_safe
@owner_view
def review(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    page = Paginator(held.held_of(request.user, form_id), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "tab": "responses",
        "page": page,
        "cards": [(response, answers_shown(response)) for response in page],
    }
    return render(request, "forms/held.html", context)


@require_POST
@owner_view
def accept(request: HttpRequest, form_id: UUID, held_id: int) -> HttpResponse:
    held.accept(request.user, form_id, held_id)
    messages.success(request, _("The response was accepted."))
    return HttpResponseClientRefresh()


@require_POST
@owner_view
def delete(request: HttpRequest, form_id: UUID, held_id: int) -> HttpResponse:
    held.delete(request.user, form_id, held_id)
    messages.success(request, _("The response was deleted."))
    return HttpResponseClientRefresh()
