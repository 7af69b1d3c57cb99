"""The Responses tab: the table, and one response on a page of its own."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from forms_backend.definition.wording import zone_in_words
from forms_backend.services.access import Need, get_form
from forms_backend.services.reports.filters import Selection
from forms_backend.services.reports.marks import Key, ids_by_score
from forms_backend.services.reports.questions import questions_of
from forms_backend.services.reports.responses import get_response, number_of
from forms_backend.services.reports.table import answers_shown, ids_in_order, table_cells, table_columns
from forms_backend.services.responding import corrections, submissions
from forms_backend.views.filtering import chosen_filter
from forms_backend.views.guard import owner_view

PAGE_SIZE = 50
BY_TIME = "@time"  # No key can be spelt like this.
BY_SCORE = "@score"


@require_safe
@owner_view
def table(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """`?sort=KEY` sorts by a column, and `?sort=-KEY` the other way."""
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    chosen, sort = chosen_filter(request, form), request.GET.get("sort", "")
    selection, columns = Selection(form, chosen, with_waiting=True), table_columns(form)
    sorted_by = next((column for column in columns if column.key == sort.removeprefix("-")), None)
    key = Key(selection.questions)
    is_by_score = key and sort.removeprefix("-") == BY_SCORE
    order = sort if sorted_by or is_by_score or sort == BY_TIME else f"-{BY_TIME}"
    descending = order.startswith("-")
    ids = (
        ids_by_score(key, selection, descending)
        if is_by_score
        else ids_in_order(selection, sorted_by, descending=descending)
    )
    page = Paginator(ids, PAGE_SIZE).get_page(request.GET.get("page"))
    responses = form.responses.defer("password_hashes").in_bulk(list(page))
    questions = questions_of(form)  # Afresh: the newest of these responses may answer a new version.
    context = {
        "form": form,
        "tab": "responses",
        "filter": chosen,
        "sort": sort if sort == order else "",
        "page": page,
        **_waiting_apart(selection, page.paginator.count),
        "screened_out": selection.count_screened_out(),
        "time_heading": _heading(BY_TIME, _("Submitted") + f" ({zone_in_words(form.time_zone)})", order),
        "score_heading": key and _heading(BY_SCORE, _("Score"), order),
        "headings": [_heading(column.key, column.label, order) | {"column": column} for column in columns],
        "rows": [(responses[pk], table_cells(responses[pk], columns, questions)) for pk in page if pk in responses],
    }
    return render(request, "forms/responses.html", context)


@require_safe
@owner_view
def one(request: HttpRequest, form_id: UUID, response_id: int) -> HttpResponse:
    """The table passes on its own query, so that "All responses" leads back to the same view of it."""
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    response = get_response(request.user, form_id, response_id)
    if request.headers.get("X-Requested-With") == "fetch":
        # The sheet's script follows the redirect only to learn this address. A page would use up the "saved" notice.
        return HttpResponse(status=204)
    if response.added_by_owner:  # To whoever added it, this is the thank-you page.
        submissions.confirm(response)
    context = {"form": form, "tab": "responses", "response": response, "number": number_of(response)}
    return render(request, "forms/response.html", context | {"answers": answers_shown(response)})


@require_http_methods(["GET", "POST"])
@owner_view
def delete(request: HttpRequest, form_id: UUID, response_id: int) -> HttpResponse:
    """`?leave` comes from the response's own page, which is gone afterwards."""
    if request.method == "GET":
        get_form(request.user, form_id, Need.EDIT)
        return render(request, "forms/dialogs/delete_response.html")
    corrections.delete_response(request.user, form_id, response_id)
    messages.success(request, _("The response was deleted."))
    if "leave" in request.GET:
        query = {name: values for name, values in request.GET.lists() if name != "leave"}
        return HttpResponseClientRedirect(reverse("forms:responses", args=[form_id], query=query))
    return HttpResponseClientRefresh()


def _waiting_apart(selection: Selection, listed: int) -> dict[str, int]:
    form, chosen = selection.form, selection.chosen
    is_mixed = form.has_queue and chosen.waiting is None
    waiting = Selection(form, replace(chosen, waiting=True)).count() if is_mixed else 0
    return {"counted": listed - waiting, "waiting": waiting}


def _heading(key: str, label: str, order: str) -> dict[str, Any]:
    direction = {key: "ascending", f"-{key}": "descending"}.get(order)
    return {"label": label, "direction": direction, "next_sort": f"-{key}" if order == key else key}
