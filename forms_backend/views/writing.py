"""The page for writing to everyone who matches a filter: write, preview, send."""

from typing import Any
from uuid import UUID

from django.contrib import messages as toasts
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from forms_backend.delivery import messages
from forms_backend.delivery.outbox import has_mail_server, no_mail_server, on_its_way
from forms_backend.delivery.services import CannotNotify
from forms_backend.errors import InvalidFilter
from forms_backend.services.access import Need, get_form
from forms_backend.services.live.waiting_list import count_waiting
from forms_backend.services.reports.filters import ResponseFilter
from forms_backend.views.guard import REFUSED, owner_view


@require_http_methods(["GET", "POST"])
@owner_view
def write(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """A filter that cannot be used is refused. Left off, as on other pages, it would mean everyone."""
    form = get_form(request.user, form_id, Need.EDIT)
    subject, body = request.POST.get("subject", form.name), request.POST.get("body", "")
    context: dict[str, Any] = {"form": form, "tab": "responses", "subject": subject, "body": body}
    try:
        chosen = ResponseFilter.from_query(request.GET)
        audience = messages.audience_of(form, chosen)
        context |= {
            "filter": chosen,
            "filter_words": chosen.in_words(form),
            "audience": audience,
            "addresses": ", ".join(audience.addresses.values()),
            "waiting": count_waiting(form) if chosen.waiting is None else 0,
            "obstacle": "" if has_mail_server() else no_mail_server(),
        }
        if confirmation := request.POST.get("confirmation"):
            try:
                count = messages.send(request.user, form_id, chosen, subject, body, confirmation)
                toasts.success(request, on_its_way(count))
                return redirect("delivery:page", form.pk)
            except messages.PreviewOutdated as error:
                context["error"] = error
        if request.method == "POST" and "edit" not in request.POST:
            shown = messages.preview(request.user, form_id, chosen, subject, body)
            context |= {"preview": shown, "audience": shown.audience}
            context["addresses"] = ", ".join(shown.audience.addresses.values())
    except (CannotNotify, InvalidFilter) as error:
        context["error"] = error
    return render(request, "forms/write.html", context, status=REFUSED if "error" in context else 200)
