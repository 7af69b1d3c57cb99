"""The page of starter forms. Choosing one sends its request from the home page's form, like any first message."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from formagent.chat import screen
from formagent.starters import CATEGORIES, interface_language, starters

HEADINGS = {
    "events": _("Events"),
    "school": _("School and classes"),
    "work": _("Work"),
    "business": _("Shops and services"),
    "community": _("Clubs and community"),
    "health": _("Health and consent"),
    "general": _("For any purpose"),
}


@login_required
@require_safe
def gallery(request: HttpRequest) -> HttpResponse:
    every = starters(interface_language())
    groups = [(name, HEADINGS[name], [one for one in every if one.category == name]) for name in CATEGORIES]
    return render(request, "chat/gallery.html", {"groups": groups, "model_name": screen.model_name()})
