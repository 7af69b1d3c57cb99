"""Downloading responses and definitions, and making a form from a downloaded definition."""

import json
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from forms_backend.errors import BackendError, InvalidDefinition
from forms_backend.exports.download import download_headers, export_response
from forms_backend.services.access import get_form
from forms_backend.services.forms import drafts, images
from forms_backend.views.guard import REFUSED, owner_view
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


@login_required
@require_http_methods(["GET", "POST"])
def import_definition(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "forms/dialogs/import.html")
    file = request.FILES.get("file")
    try:
        raw = _parsed(file.read() if file else b"")
        usable = images.without_unknown(request.user, raw)
        form = drafts.create_form(request.user, usable)
    except BackendError as error:
        return render(request, "forms/dialogs/import.html", {"error": error}, status=REFUSED)
    if usable != raw:
        messages.warning(request, _("The file does not hold the form’s images. Add the logo or cover image again."))
    return HttpResponseClientRedirect(reverse("chat:build", args=[form.pk]))


def _parsed(content: bytes) -> Any:
    """Takes the file as editors save it, and also REST's reply with the definition inside."""
    try:
        try:
            value = json.loads(content)  # UTF-8, -16 or -32, with or without a byte-order mark
        except UnicodeDecodeError:
            value = json.loads(content.decode("gb18030"))
    except (ValueError, RecursionError) as error:
        message = _("This file is not a form definition in JSON: %(cause)s.") % {"cause": error}
        raise InvalidDefinition(
            message, hint=_("To make a form from a questionnaire, attach it in the chat.")
        ) from None
    return value.get("definition", value) if isinstance(value, dict) else value
