"""The Notify tab."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from forms_backend.delivery import services
from forms_backend.delivery.models import State, When
from forms_backend.delivery.outbox import has_mail_server, no_mail_server
from forms_backend.services.access import get_form
from forms_backend.views.guard import REFUSED, owner_view

LOG_PAGE_SIZE = 20


@require_safe
@owner_view
def page(request: HttpRequest, form_id: UUID) -> HttpResponse:
    return _page(request, form_id)


@require_safe
@owner_view
def log(request: HttpRequest, form_id: UUID) -> HttpResponse:
    return render(request, "delivery/_log.html", _log(request, form_id))


@require_POST
@owner_view
def set_mail(request: HttpRequest, form_id: UUID) -> HttpResponse:
    when = request.POST.get("when")
    choice: dict[str, Any] = {
        "when": when if when in When.values else None,
        "address": request.POST.get("address", "").strip(),
        "receipts": "receipts" in request.POST,
    }
    try:
        services.set_mail(request.user, form_id, **choice)
        if "test" in request.POST:
            services.send_test_mail(request.user, form_id)
    except services.CannotNotify as error:
        return _page(request, form_id, REFUSED, choice=choice, mail_error=error.message)
    return _back(request, form_id, _on_its_way() if "test" in request.POST else _("Saved."))


@require_POST
@owner_view
def stop_subscription(request: HttpRequest, form_id: UUID) -> HttpResponse:
    services.stop_subscription(request.user, form_id, request.POST.get("username", ""))
    return _back(request, form_id, _("Saved."))


@require_POST
@owner_view
def add_webhook(request: HttpRequest, form_id: UUID) -> HttpResponse:
    url = request.POST.get("url", "").strip()
    try:
        services.add_webhook(request.user, form_id, url)
    except services.CannotNotify as error:
        return _page(request, form_id, REFUSED, url=url, webhook_error=error.message)
    return _back(request, form_id, _("Webhook added."))


@require_POST
@owner_view
def switch_webhook(request: HttpRequest, form_id: UUID, webhook_id: int) -> HttpResponse:
    services.switch_webhook(request.user, form_id, webhook_id, "enabled" in request.POST)
    return _back(request, form_id, _("Saved."))


@require_POST
@owner_view
def remove_webhook(request: HttpRequest, form_id: UUID, webhook_id: int) -> HttpResponse:
    services.remove_webhook(request.user, form_id, webhook_id)
    return _back(request, form_id, _("Webhook removed."))


@require_POST
@owner_view
def send_test_event(request: HttpRequest, form_id: UUID, webhook_id: int) -> HttpResponse:
    services.send_test_event(request.user, form_id, webhook_id)
    return _back(request, form_id, _on_its_way())


@require_POST
@owner_view
def send_missed(request: HttpRequest, form_id: UUID, webhook_id: int) -> HttpResponse:
    services.send_missed(request.user, form_id, webhook_id)
    return _back(request, form_id, _on_its_way())


@require_POST
@owner_view
def resend(request: HttpRequest, form_id: UUID, delivery_id: int) -> HttpResponse:
    services.resend(request.user, form_id, delivery_id)
    return _back(request, form_id, _on_its_way())


def _page(request: HttpRequest, form_id: UUID, status: int = 200, **typed: Any) -> HttpResponse:
    rule = services.mail_rule(request.user, form_id)
    context = {
        "tab": "notify",
        "choice": rule,
        "times": When.choices,
        "has_mail_server": has_mail_server(),
        "obstacles": services.obstacles(rule) if has_mail_server() else [no_mail_server()],
        "subscriptions": services.subscriptions_of(request.user, form_id),
        "webhooks": services.webhooks_of(request.user, form_id),
    }
    return render(request, "delivery/page.html", context | _log(request, form_id) | typed, status=status)


def _log(request: HttpRequest, form_id: UUID) -> dict[str, Any]:
    rows = Paginator(services.deliveries_of(request.user, form_id), LOG_PAGE_SIZE).get_page(request.GET.get("page"))
    is_sending = any(row.state == State.WAITING and row.due_at <= timezone.now() for row in rows)
    return {"form": get_form(request.user, form_id), "log": rows, "is_sending": is_sending}


def _on_its_way() -> str:
    return _("On its way. The log below shows how it went.")


def _back(request: HttpRequest, form_id: UUID, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("delivery:page", form_id)
