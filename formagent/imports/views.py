"""The Import dialog, and the page for old responses. The browser sends the file again with each step."""

from typing import Any, cast
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from formagent.imports import uploads
from formagent.imports.responses import matching, times
from formagent.imports.responses.importing import Reading, bring_in
from forms_backend.errors import BackendError
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import publishing
from forms_backend.views.guard import REFUSED, owner_view

MOST_ROWS_NAMED = 200


@login_required
@require_http_methods(["GET", "POST"])
def import_form(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "imports/dialog.html")
    try:
        form, imported = uploads.import_form(request.user, request.FILES.get("file"))
    except BackendError as error:
        return render(request, "imports/dialog.html", {"error": error}, status=REFUSED)
    if not imported.not_imported:
        return HttpResponseClientRedirect(reverse("chat:build", args=[form.pk]))
    context = {"made": form, "notes": imported.not_imported, "responses": imported.counts["responses"]}
    return render(request, "imports/made.html", context | {"is_a_document": imported.format == "document"})


@require_http_methods(["GET", "POST"])
@owner_view
def import_responses(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id, Need.EDIT)
    step = request.POST.get("step", "")
    if step == "publish":  # The sheet has just made this form, so its columns need no confirming.
        form = publishing.publish_form(request.user, form_id, revision=1)
    context: dict[str, Any] = {"form": form}
    if request.method == "POST":
        order = request.POST.get("date_order")
        try:
            known = cast(times.Order, order) if order in ("DMY", "MDY") else None
            reading = uploads.reading_of(request.user, form_id, request.FILES.get("file"), known)
            context |= _columns(reading, request.POST.getlist("column") if step in ("check", "import") else [], step)
            outcome = bring_in(request.user, reading, is_trial=step not in ("import", "publish"))
        except BackendError as error:
            context["error"] = error
        else:
            context |= {"outcome": outcome, "is_done": step in ("import", "publish")}
            context["refused"] = list(outcome.refused.items())[:MOST_ROWS_NAMED]
    return render(request, "imports/responses.html", context)


def _columns(reading: Reading, chosen: list[str], step: str) -> dict[str, Any]:
    sheet, guessed = reading.sheet, {}
    if len(chosen) == len(reading.columns):
        reading.columns = chosen
    elif not step:
        guessed = matching.guesses(sheet, reading.definition, reading.columns)
        reading.columns = [guessed.get(place, name) for place, name in enumerate(reading.columns)]
    return {
        "columns": [
            {
                "heading": heading,
                "example": next(iter(sheet.values(place)), ""),
                "name": name,
                "is_a_guess": place in guessed,
            }
            for place, (heading, name) in enumerate(zip(sheet.headings, reading.columns, strict=True))
        ],
        "choices": matching.choices_of(reading.definition),
        "undecided": reading.undecided_date(range(len(reading.columns))),
        "order": reading.usual_order(),
        "has_time": matching.TIME in reading.columns,
        "zone": reading.zone.key,
    }
