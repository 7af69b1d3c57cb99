"""Deleting a form, the bin, and the retention period."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import bin
from forms_backend.services.responding import retention
from forms_backend.views.form_list import PAGE_SIZE
from forms_backend.views.guard import owner_view


@require_http_methods(["GET", "POST"])
@owner_view
def delete(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id, Need.DISPOSE)
    if request.method == "GET":
        context = {"form": form, "response_count": form.responses.count(), "days": bin.KEPT_FOR.days}
        return render(request, "forms/dialogs/delete.html", context)
    if "for_good" in request.POST:
        bin.delete_for_good(request.user, form_id)
        messages.success(request, _("“%(name)s” was deleted.") % {"name": form.name})
    else:
        bin.move_to_bin(request.user, form_id)
        messages.success(request, _("“%(name)s” is in the bin.") % {"name": form.name})
    was_on_screen = str(form_id) in request.headers.get("HX-Current-URL", "")
    return HttpResponseClientRedirect(reverse("chat:home")) if was_on_screen else HttpResponseClientRefresh()


@require_safe
@never_cache
@login_required
def bin_page(request: HttpRequest) -> HttpResponse:
    page = Paginator(bin.contents(request.user), PAGE_SIZE).get_page(request.GET.get("page"))
    binned = [(form, form.binned_at + bin.KEPT_FOR) for form in page if form.binned_at]
    return render(request, "forms/bin.html", {"binned": binned, "page": page, "days": bin.KEPT_FOR.days})


@require_POST
@owner_view
def restore(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = bin.restore(request.user, form_id)
    messages.success(request, _("“%(name)s” is back.") % {"name": form.name})
    return HttpResponseClientRedirect(reverse("chat:build", args=[form_id]))


@require_POST
@owner_view
def set_retention(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """Asks first if the period would delete responses that are already there."""
    typed = request.POST.get("days", "").strip()
    try:
        days = int(typed) if typed else None
    except ValueError:
        raise retention.bad_period() from None
    if days and "confirmed" not in request.POST and (count := retention.count_older(request.user, form_id, days)):
        return render(request, "forms/dialogs/retention.html", {"form_id": form_id, "days": days, "count": count})
    retention.set_retention(request.user, form_id, days)
    messages.success(request, _("Saved."))
    return HttpResponseClientRefresh()
