"""The door list: who is coming, by name, to tick off on a phone or on paper."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from forms_backend.languages import for_owner_of
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms.publishing import add_status
from forms_backend.services.live.waiting_list import count_waiting
from forms_backend.services.reports.people import MOST_AT_THE_DOOR, door_list
from forms_backend.services.reports.responses import get_response
from forms_backend.services.responding import reviewing
from forms_backend.views.filtering import chosen_filter
from forms_backend.views.guard import owner_view


@require_safe
@owner_view
def door(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """`?mark=STATUS` chooses the status that a tap gives."""
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    chosen = chosen_filter(request, form)
    context = {
        "form": form,
        "tab": "responses",
        "filter": chosen,
        "door": door_list(form, chosen, request.GET.get("mark", "")),
        "waiting": count_waiting(form) if chosen.waiting is None else 0,
        "most": MOST_AT_THE_DOOR,
    }
    return render(request, "forms/door.html", context)


@require_POST
@owner_view
def tick(request: HttpRequest, form_id: UUID, response_id: int) -> HttpResponse:
    """It says what the state should be, so two people who tap the same name do not cancel each other."""
    mark = request.POST.get("mark", "")
    if "undo" in request.POST:
        reviewing.take_back(request.user, form_id, response_id, mark)
    else:
        reviewing.review(request.user, form_id, [response_id], status=mark)
    if "HX-Request" not in request.headers:
        return _back_to_the_list(request, form_id)
    context = {"form": get_form(request.user, form_id), "person": get_response(request.user, form_id, response_id)}
    return render(request, "forms/_door_button.html", context | {"mark": mark})


@require_POST
@owner_view
def start(request: HttpRequest, form_id: UUID) -> HttpResponse:
    with for_owner_of(get_form(request.user, form_id, Need.EDIT).definition):
        arrived, expected = _("Arrived"), _("Signed up")
    add_status(request.user, form_id, arrived, first=expected)
    return _back_to_the_list(request, form_id)


def _back_to_the_list(request: HttpRequest, form_id: UUID) -> HttpResponse:
    return redirect(reverse("forms:door", args=[form_id], query=request.GET))
