"""The dialogs that set a status and a note: for one response, or for those that a filter keeps."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from forms_backend.delivery.outbox import has_mail_server
from forms_backend.errors import InvalidSetting
from forms_backend.models import Form
from forms_backend.services.access import Need, get_form
from forms_backend.services.reports.filters import ResponseFilter, Selection
from forms_backend.services.reports.people import people_in
from forms_backend.services.reports.responses import get_response
from forms_backend.services.responding import reviewing
from forms_backend.views.guard import REFUSED, owner_view

MOST_LISTED = 200


@require_http_methods(["GET", "POST"])
@owner_view
def one(request: HttpRequest, form_id: UUID, response_id: int) -> HttpResponse:
    """Only what was changed in the dialog is saved, so that it does not undo a colleague's work."""
    form = get_form(request.user, form_id, Need.REVIEW)
    response = get_response(request.user, form_id, response_id)
    shown = {name: request.POST.get(f"shown_{name}", getattr(response, name)) for name in ("status", "note")}
    typed = {name: request.POST.get(name, text) for name, text in shown.items()}
    changes = {name: text for name, text in typed.items() if text.splitlines() != shown[name].splitlines()}
    return _dialog(request, {"form": form, "shown": shown, **typed}, [response_id], changes)


@require_http_methods(["GET", "POST"])
@owner_view
def many(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """A short list is shown, to tick people in. A long one is taken whole, if it is still as long as was said."""
    form, chosen = get_form(request.user, form_id, Need.REVIEW), ResponseFilter.from_query(request.GET)
    selection = Selection(form, chosen)
    ids = list(selection.responses().values_list("pk", flat=True))
    ticked = set(request.POST.getlist("response"))
    context = {
        "form": form,
        "is_bulk": True,
        "count": len(ids),
        "people": people_in(selection, MOST_LISTED) if len(ids) <= MOST_LISTED else [],
        "ticked": [pk for pk in ids if str(pk) in ticked] if request.method == "POST" else ids,
        "filter_words": chosen.in_words(form),
        "leaves_out_waiting": form.has_queue and chosen.waiting is None,
        "status": request.POST.get("status"),
    }
    if "count" in request.POST and request.POST["count"] != str(len(ids)):
        return render(
            request, "forms/dialogs/status.html", context | _remarks(form) | {"is_outdated": True}, status=REFUSED
        )
    meant = ids if "count" in request.POST else context["ticked"]
    return _dialog(request, context, meant, {"status": request.POST.get("status", "")})


def _dialog(request: HttpRequest, context: dict[str, Any], ids: Any, changes: dict[str, str]) -> HttpResponse:
    context = context | _remarks(context["form"])
    if request.method == "GET":
        return render(request, "forms/dialogs/status.html", context)
    status, note, tell = changes.get("status"), changes.get("note"), "tell" in request.POST
    try:
        done = reviewing.review(request.user, context["form"].pk, ids, status=status, note=note, tell=tell)
    except InvalidSetting as error:
        return render(request, "forms/dialogs/status.html", context | {"error": error}, status=REFUSED)
    messages.success(request, done.message)
    return HttpResponseClientRefresh()


def _remarks(form: Form) -> dict[str, Any]:
    return {"can_tell": has_mail_server(), "seats_notice": reviewing.seats_notice(form)}
