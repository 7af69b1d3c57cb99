"""Which of a form's languages a respondent gets, and the switch between them."""

from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from forms_backend import anonymity
from forms_backend.definition import Definition
from forms_backend.languages import CATALOGUES, languages_of, nearest, reader_language
from forms_backend.models import Response

QUERY, FIELD, SWITCH = "lang", "_language", "_switch"


def named_in(request: HttpRequest, definition: Definition) -> str | None:
    """By the link, or by the page that is being sent."""
    wishes = (request.GET.get(QUERY, ""), request.POST.get(FIELD, ""))
    return nearest(wishes, languages_of(definition))


def chosen_for(request: HttpRequest, definition: Definition, fingerprint: str | None) -> str:
    """A response's own pages stay in the language that it was sent in, on any device."""
    if named := named_in(request, definition):
        return named
    sent_in = Response.objects.filter(fingerprint=fingerprint).values_list("language", flat=True) if fingerprint else []
    return nearest((*sent_in, *_accepted(request)), languages_of(definition)) or definition["settings"]["language"]


def of_browser(request: HttpRequest) -> str:
    """For a page that belongs to no form."""
    return nearest((request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, ""), *_accepted(request)), CATALOGUES) or "en"


def _accepted(request: HttpRequest) -> list[str]:
    return [tag for tag, weight in parse_accept_lang_header(request.headers.get("Accept-Language", "")) if weight]


def switched(request: HttpRequest) -> dict[str, str] | None:
    """The switch posts what was typed, to get it back in the other language and on the same page."""
    if (page := request.GET.get(SWITCH)) is None:
        return None
    return {"page": page if page.isascii() and page.isdecimal() else "0"}


def in_same_language(address: str) -> str:
    if not (tag := reader_language()):
        return address
    return f"{address}{'&' if '?' in address else '?'}{urlencode({QUERY: tag})}"


def passed_on(reply: HttpResponse, definition: Definition) -> HttpResponse:
    """The next page is in the same language. A response keeps its own, unless that could tell whose it is."""
    patch_vary_headers(reply, ["Accept-Language"])
    onward = reply.get("Location")
    if onward and (not onward.endswith("/thanks") or anonymity.is_promised(definition)):
        reply["Location"] = in_same_language(onward)
    return reply
