"""Marking one response by hand."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from forms_backend.errors import InvalidAnswers
from forms_backend.fields import FIELD_TYPES, Refusal
from forms_backend.models import Response
from forms_backend.services.access import Need, get_form
from forms_backend.services.reports.marks import marks_of
from forms_backend.services.reports.responses import get_response, number_of
from forms_backend.services.reports.table import answers_shown
from forms_backend.services.responding import hand_marking
from forms_backend.views.guard import REFUSED, owner_view

PREFIX = "points."


@require_http_methods(["GET", "POST"])
@owner_view
def mark(request: HttpRequest, form_id: UUID, response_id: int) -> HttpResponse:
    form = get_form(request.user, form_id, Need.EDIT)
    response, refusal = get_response(request.user, form_id, response_id, Need.EDIT), None
    typed = {name.removeprefix(PREFIX): text for name, text in request.POST.dict().items() if name.startswith(PREFIX)}
    if request.method == "POST":
        try:
            hand_marking.mark_by_hand(request.user, form_id, response_id, {key: _number(typed[key]) for key in typed})
        except InvalidAnswers as error:
            refusal = error
        else:
            messages.success(request, _("The marks were saved."))
            following = hand_marking.next_to_mark(request.user, form_id, response_id)
            return redirect("forms:mark", form_id, following) if following else redirect("forms:responses", form_id)
    if (marks := marks_of(response)) is None:
        return redirect("forms:response", form_id, response_id)
    context = {"form": form, "tab": "responses", "response": response, "number": number_of(response), "marks": marks}
    context |= {"lines": _lines(response, typed), "refusal": refusal}
    return render(request, "forms/mark.html", context, status=REFUSED if refusal else 200)


def _lines(response: Response, typed: dict[str, str]) -> list[dict[str, Any]]:
    """Every answer, so that the name is in view. The rows of a grid share one mark."""
    marks, lines = marks_of(response), []
    waiting = dict(marks.by_key) if marks else {}
    for column, cell in answers_shown(response):
        own = waiting.pop(column.series.key, None)
        entry = typed.get(column.series.key, str(own.points) if own and own.is_by_hand else "")
        lines.append({"column": column, "cell": cell, "mark": own, "entry": entry})
    return lines


def _number(text: str) -> float | None:
    try:
        return FIELD_TYPES["number"].clean({}, text.strip(), {}) if text.strip() else None
    except Refusal:
        raise InvalidAnswers(_("“%(text)s” is not a number of points.") % {"text": text[:20]}) from None
