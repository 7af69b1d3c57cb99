"""The Responses tab."""

from uuid import UUID

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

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
        "zone": form.definition["settings"].get("time_zone", settings.TIME_ZONE),
        "headings": [column["label"] for column in columns],
        "rows": [(response.submitted_at, cells_of(response, columns)) for response in page],
    }
    return render(request, "forms/responses.html", context)
