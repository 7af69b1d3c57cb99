"""The Roster page: who is on it, who has not answered, and their links."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from forms_backend import links, name_lists
from forms_backend.delivery.outbox import has_mail_server
from forms_backend.errors import TooLarge
from forms_backend.name_lists import InvalidRoster
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import roster
from forms_backend.views.guard import owner_view

PAGE_SIZE = 200
CARDS_AT_ONCE = 240


@require_safe
@owner_view
def page(request: HttpRequest, form_id: UUID) -> HttpResponse:
    return show(request, form_id)


def show(request: HttpRequest, form_id: UUID, status: int = 200, **context: Any) -> HttpResponse:
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    people = list(roster.people_of(request.user, form_id))
    missing = [person for person in people if not person.responded]
    reachable = [person for person in missing if person.email]
    context |= {
        "form": form,
        "tab": "share" if form.may_edit else "responses",
        "rules": (form.live.definition if form.live else form.definition)["settings"],
        "page": Paginator(missing + [person for person in people if person.responded], PAGE_SIZE).get_page(
            request.GET.get("page")
        ),
        "total": len(people),
        "answered": len(people) - len(missing),
        "missing": _(", ").join(person.name for person in missing),
        "namesakes": _(", ").join(name for name, count in Counter(p.name for p in people).items() if count > 1),
        "has_mail_server": has_mail_server(),
        "to_invite": sum(not person.is_invited for person in reachable),
        "to_remind": len(reachable) if any(person.is_invited for person in reachable) else 0,
        "link_start": links.personal_url(form.slug, ""),
        "reach_warning": links.reach_warning(),
    }
    return render(request, "forms/roster.html", context, status=status)


@require_POST
@owner_view
def add(request: HttpRequest, form_id: UUID) -> HttpResponse:
    get_form(request.user, form_id, Need.EDIT)
    text = request.POST.get("people", "")
    try:
        counts = roster.add(request.user, form_id, name_lists.people_in_text(text))
    except (InvalidRoster, TooLarge) as refusal:
        return show(request, form_id, refusal.status, text=text, text_error=refusal)
    messages.success(request, roster.added_in_words(*counts))
    return redirect("forms:roster", form_id)


@require_POST
@owner_view
def remove(request: HttpRequest, form_id: UUID, person_id: int) -> HttpResponse:
    roster.remove(request.user, form_id, person_id)
    return HttpResponseClientRefresh()


@require_http_methods(["GET", "POST"])
@owner_view
def clear(request: HttpRequest, form_id: UUID) -> HttpResponse:
    if request.method == "GET":
        get_form(request.user, form_id, Need.EDIT)
        return render(request, "forms/dialogs/clear_roster.html")
    roster.replace(request.user, form_id, [])
    return HttpResponseClientRefresh()


@require_POST
@owner_view
def write(request: HttpRequest, form_id: UUID) -> HttpResponse:
    written = roster.write_to(request.user, form_id, only_uninvited="invite" in request.POST)
    messages.success(request, written.message)
    return HttpResponseClientRefresh()


@require_safe
@owner_view
def cards(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """A card for each person, to print and cut out."""
    form = get_form(request.user, form_id, Need.EDIT)
    sheet = Paginator(roster.people_of(request.user, form_id), CARDS_AT_ONCE).get_page(request.GET.get("page"))
    addresses = [(person.name, links.personal_url(form.slug, person.key)) for person in sheet]
    context = {"form": form, "tab": "share", "page": sheet, "reach_warning": links.reach_warning()}
    context["cards"] = [(name, address, links.qr_svg(address)) for name, address in addresses]
    return render(request, "forms/roster_cards.html", context)
