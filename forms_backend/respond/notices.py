"""Pages that tell a respondent one thing: not found, not open yet, closed, full."""

from collections.abc import Callable
from functools import lru_cache, wraps

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt

from forms_backend.definition.schedule import closing, opening
from forms_backend.definition.wording import moment_in_words
from forms_backend.languages import in_language_of, reader_language, reading_in
from forms_backend.links import share_path
from forms_backend.respond import language, outage
from forms_backend.respond.rendering import page_response, render_page
from forms_backend.services.live.state import LiveForm, LiveVersion, find_live

View = Callable[..., HttpResponse]
UNREADABLE = (SuspiciousOperation, BadRequest, MultiPartParserError)


def public(view: View) -> View:
    """Finds the form by its slug. Any site may frame these pages, and they use no cookie that could be ridden on."""

    @csrf_exempt
    @xframe_options_exempt
    @wraps(view)
    def with_form(request: HttpRequest, slug: str, **parts: str) -> HttpResponse:
        try:
            form = find_live(slug)
            if form is None:
                return not_found(request)
            outage.remember(form)
            if "translations" in form.live.definition["settings"]:
                return _in_their_language(view, request, form, parts)
            return view(request, form, **parts)
        except outage.FAULTS as fault:
            return outage.explain(request, slug, fault)

    return with_form


def _in_their_language(view: View, request: HttpRequest, form: LiveForm, parts: dict[str, str]) -> HttpResponse:
    definition = form.live.definition
    try:
        tag = language.chosen_for(request, definition, parts.get("fingerprint"))
    except UNREADABLE as error:
        return unreadable(form, error)
    with reading_in(tag, definition):
        try:
            return language.passed_on(view(request, form, **parts), definition)
        except outage.FAULTS as fault:
            return outage.explain(request, form.slug, fault)


def unreadable(form: LiveForm, error: Exception) -> HttpResponse:
    return notice("unreadable", form, 413 if isinstance(error, SuspiciousOperation) else 400)


@csrf_exempt
@xframe_options_exempt
def not_found(request: HttpRequest) -> HttpResponse:
    # With no form to take a language from, the browser's will do.
    tag = language.of_browser(request)
    with translation.override(tag):
        return page_response(render_to_string("respond/not_found.html", {"language": tag}), 404)


def notice(template: str, form: LiveForm, status: int = 200) -> HttpResponse:
    return page_response(_render(template, form.slug, form.live, form.is_past_deadline, reader_language()), status)


@lru_cache(maxsize=256)
def _render(template: str, slug: str, live: LiveVersion, is_past_deadline: bool, _language: str) -> str:
    settings = live.definition["settings"]
    opens_at, closes_at = opening(settings), closing(settings)
    with in_language_of(live.definition):
        opens = opens_at and moment_in_words(opens_at, settings)
        closed = closes_at and is_past_deadline and moment_in_words(closes_at, settings)
    definition = live.definition | {"description": ""} if live.is_guarded else live.definition
    return render_page(template, definition, form_url=share_path(slug), opens=opens, closed=closed)
