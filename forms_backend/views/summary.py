"""The Responses tab, as charts."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from forms_backend.respond.rendering import page_response
from forms_backend.respond.results import render_results
from forms_backend.services.access import Need, get_form
from forms_backend.services.reports.breakdown import break_down, grouping_questions
from forms_backend.services.reports.filters import Selection
from forms_backend.services.reports.summary import summarise
from forms_backend.views.filtering import chosen_filter
from forms_backend.views.guard import owner_view


@require_safe
@owner_view
def summary(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    chosen = chosen_filter(request, form)
    figures = summarise(request.user, form_id, chosen)
    context = {"form": form, "tab": "responses", "filter": chosen, "summary": figures}
    if by := request.GET.get("by"):
        context["breakdown"] = break_down(Selection(form, chosen), by)
    context["groupings"] = grouping_questions(figures.asked)
    return render(request, "forms/summary.html", context)


@require_safe
@owner_view
def public_results(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """What the draft would make public, with today's responses."""
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    return page_response(render_results(request, form, form.definition, is_preview=True))
