"""The page of starter forms. Choosing one sends its request from the home page's form, like any first message."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from formagent.chat import screen
from formagent.starters import CATEGORIES, Starter, best_for, chosen, interface_language, starters
from forms_backend.services.reports.collation import has_words
from forms_backend.views.preview import try_out

LONGEST_SEARCH = 200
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
    words = request.GET.get("find", "")[:LONGEST_SEARCH]
    found = _matching(words)
    groups = [(name, HEADINGS[name], [one for one in found if one.category == name]) for name in CATEGORIES]
    context = {"groups": [group for group in groups if group[2]], "count": len(found), "words": words}
    return render(request, "chat/gallery.html", {**context, "model_name": screen.model_name()})


@login_required
@require_safe
def starter_dialog(request: HttpRequest) -> HttpResponse:
    return render(request, "chat/_starter.html", {"starter": _named(request.GET.get("title", ""))})


@csrf_exempt  # Sending a preview changes nothing.
@xframe_options_sameorigin
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def starter_preview(request: HttpRequest, title: str) -> HttpResponse:
    return try_out(request, _named(title).definition())


def _named(title: str) -> Starter:
    if starter := chosen(title):
        return starter
    raise Http404


def _matching(words: str) -> list[Starter]:
    """Those that show the words, and the one that the same words would get in the chat."""
    best, points = best_for(words)

    def fits(starter: Starter) -> bool:
        shown = [starter.title, str(HEADINGS[starter.category]), *(item["label"] for item in starter.elements())]
        return has_words(" ".join(shown), words) or (points > 0 and starter == best)

    return list(filter(fits, starters(interface_language())))
