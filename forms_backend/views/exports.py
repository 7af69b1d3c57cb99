"""Downloading responses and definitions."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.views.decorators.http import require_safe

from forms_backend.exports.download import download_headers, export_response
from forms_backend.services.access import get_form
from forms_backend.views.guard import owner_view
from forms_backend.views.wechat import detour


@require_safe
@owner_view
def export(request: HttpRequest, form_id: UUID, format: str) -> HttpResponseBase:
    return detour(request, form_id) or export_response(request, request.user, form_id, format)


@require_safe
@owner_view
def definition(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id)
    layout = {"ensure_ascii": False, "indent": 2}
    headers = download_headers(form, "form.json")
    return detour(request, form_id) or JsonResponse(form.definition, json_dumps_params=layout, headers=headers)
