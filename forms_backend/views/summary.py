"""The Responses tab, as charts."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from forms_backend.services.access import Need, get_form
from forms_backend.services.reports.summary import summarise
from forms_backend.views.filtering import chosen_filter
from forms_backend.views.guard import owner_view


@require_safe
@owner_view
def summary(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    chosen = chosen_filter(request, form)
    context = {"form": form, "tab": "responses", "filter": chosen, "summary": summarise(request.user, form_id, chosen)}
    return render(request, "forms/summary.html", context)
