"""The Responses tab."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from forms_backend.fields import Element
from forms_backend.models import Response
from forms_backend.services import corrections
from forms_backend.services.access import Need, get_form
from forms_backend.services.responses import cells_of, columns_of, responses_of
from forms_backend.views.guard import owner_view

PAGE_SIZE = 50


@require_safe
@owner_view
def table(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    columns = columns_of(form)
    page = Paginator(responses_of(request.user, form_id), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "tab": "responses",
        "page": page,
        "headings": [column["label"] for column in columns],
        "rows": [(response, _cells(response, columns)) for response in page],
    }
    return render(request, "forms/responses.html", context)


@require_http_methods(["GET", "POST"])
@owner_view
def delete(request: HttpRequest, form_id: UUID, response_id: int) -> HttpResponse:
    if request.method == "GET":
        get_form(request.user, form_id, Need.EDIT)
        return render(request, "forms/dialogs/delete_response.html")
    corrections.delete_response(request.user, form_id, response_id)
    messages.success(request, _("The response was deleted."))
    return HttpResponseClientRefresh()


def _cells(response: Response, columns: list[Element]) -> list[dict[str, Any]]:
    types = {element["key"]: element["type"] for element in response.version.definition["elements"]}
    return [
        {"text": text, "type": types.get(column["key"]), "answer": response.answers.get(column["key"])}
        for column, text in zip(columns, cells_of(response, columns), strict=True)
    ]
