"""The Responses tab: the table, and one response on a page of its own."""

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
from forms_backend.fields import Element
from forms_backend.models import Response
from forms_backend.services.access import Need, get_form
from forms_backend.services.reports.filters import matching
from forms_backend.services.reports.ordering import in_order
from forms_backend.services.reports.responses import cells_of, columns_of, get_response, responses_to
from forms_backend.services.responding import corrections
from forms_backend.views.filtering import chosen_filter
from forms_backend.views.guard import owner_view

PAGE_SIZE = 50
BY_TIME = "@time"  # No key can be spelt like this.


@require_safe
@owner_view
def table(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """`?sort=KEY` sorts by a column, and `?sort=-KEY` the other way."""
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    columns, chosen, sort = columns_of(form), chosen_filter(request, form), request.GET.get("sort", "")
    sorted_by = next((column for column in columns if column["key"] == sort.removeprefix("-")), None)
    order = sort if sorted_by or sort == BY_TIME else f"-{BY_TIME}"
    found = matching(request.user, form_id, chosen)
    # Only ids are sorted, so that the database need not carry every response's answers along.
    ids = in_order(found, sorted_by, descending=order.startswith("-")).values_list("pk", flat=True)
    # Counting and then paging would run a filter twice.
    page = Paginator(list(ids) if chosen else ids, PAGE_SIZE).get_page(request.GET.get("page"))
    responses = responses_to(form).in_bulk(list(page))
    context = {
        "form": form,
        "tab": "responses",
        "filter": chosen,
        "sort": sort if sort == order else "",
        "page": page,
        "time_heading": _heading(
            {"key": BY_TIME, "label": _("Submitted") + f" ({zone_in_words(form.time_zone)})"}, order
        ),
        "headings": [_heading(column, order) for column in columns],
        "rows": [(responses[pk], _cells(responses[pk], columns)) for pk in page if pk in responses],
    }
    return render(request, "forms/responses.html", context)


@require_safe
@owner_view
def one(request: HttpRequest, form_id: UUID, response_id: int) -> HttpResponse:
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    response = get_response(request.user, form_id, response_id)
    if request.headers.get("X-Requested-With") == "fetch":
        # The sheet's script follows the redirect only to learn this address. A page would use up the "saved" notice.
        return HttpResponse(status=204)
    columns = [column for column in columns_of(form) if column["key"] in response.answers]
    answers = list(zip(columns, _cells(response, columns), strict=True))
    return render(
        request, "forms/response.html", {"form": form, "tab": "responses", "response": response, "answers": answers}
    )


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
        return HttpResponseClientRedirect(reverse("forms:responses", args=[form_id]))
    return HttpResponseClientRefresh()


def _heading(column: Element, order: str) -> dict[str, Any]:
    key = column["key"]
    direction = {key: "ascending", f"-{key}": "descending"}.get(order)
    return column | {"direction": direction, "next_sort": f"-{key}" if order == key else key}


def _cells(response: Response, columns: list[Element]) -> list[dict[str, Any]]:
    asked = {element["key"]: element for element in response.version.definition["elements"]}
    cells = []
    for column, text in zip(columns, cells_of(response, columns), strict=True):
        element, answer = asked.get(column["key"], {}), response.answers.get(column["key"])
        cells.append({"text": text, "type": element.get("type"), "answer": answer})
    return cells
