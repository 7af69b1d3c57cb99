"""The share link. Any site may frame it, and a signed token in the page does the work of cookies."""

from functools import lru_cache

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.multipartparser import MultiPartParserError
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from forms_backend.links import share_path
from forms_backend.services.submissions import AnswersRefused, Closed, SharedForm, find_shared, frozen_version, submit
from forms_backend.services.visits import Visit
from forms_backend.views.rendering import Attempt, page_response, render_form, render_page

TOKEN_FIELD = "_token"
# Quotes in an owner's text are escaped, so this can occur in a page only once.
TOKEN_PLACE = f'name="{TOKEN_FIELD}" value="'


@csrf_exempt
@xframe_options_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def respond(request: HttpRequest, slug: str) -> HttpResponse:
    form = find_shared(slug)
    if form is None:
        return not_found(request)
    if request.method == "POST":
        return _receive(request, form)
    if form.is_closed:
        return page_response(_notice("closed", form))
    before, after = _blank_form(form)
    return page_response(before + Visit.start(form.id, form.live_version).token + after)


@xframe_options_exempt
@require_safe
def thanks(request: HttpRequest, slug: str) -> HttpResponse:
    form = find_shared(slug)
    if form is None:
        return not_found(request)
    return page_response(_notice("thanks", form))


@csrf_exempt
@xframe_options_exempt
def not_found(request: HttpRequest) -> HttpResponse:
    # With no form to take a language from, the browser's will do.
    language = translation.get_language_from_request(request)
    with translation.override(language):
        return page_response(render_to_string("respond/not_found.html", {"language": language}), 404)


def _receive(request: HttpRequest, form: SharedForm) -> HttpResponse:
    try:
        posted = dict(request.POST.lists())
    except (SuspiciousOperation, BadRequest, MultiPartParserError) as error:
        status = 413 if isinstance(error, SuspiciousOperation) else 400
        return page_response(_notice("unreadable", form), status)
    visit = Visit.resume(form.id, request.POST.get(TOKEN_FIELD, ""))
    if visit is None:
        return _send_back(form, Visit.start(form.id, form.live_version), Attempt(posted), 400, refusal="stale")
    try:
        submit(form, visit, posted)
    except AnswersRefused as refused:
        return _send_back(form, visit, Attempt(posted, refused.errors), 422)
    except Closed:
        return _send_back(form, visit, Attempt(posted), 409, refusal="closed")
    return HttpResponseRedirect(f"{share_path(form.slug)}/thanks", status=303)


def _send_back(form: SharedForm, visit: Visit, attempt: Attempt, status: int, refusal: str = "") -> HttpResponse:
    definition = frozen_version(form.id, visit.version).definition
    html = render_form("form", definition, attempt, form_url=share_path(form.slug), token=visit.token, refusal=refusal)
    return page_response(html, status)


@lru_cache(maxsize=256)
def _blank_form(form: SharedForm) -> tuple[str, str]:
    """The page before and after its token. Rendering costs more than all the rest of a visit, so it is done once."""
    definition = frozen_version(form.id, form.live_version).definition
    before, place, after = render_form("form", definition, form_url=share_path(form.slug)).partition(TOKEN_PLACE)
    return before + place, after


@lru_cache(maxsize=256)
def _notice(template: str, form: SharedForm) -> str:
    definition = frozen_version(form.id, form.live_version).definition
    return render_page(template, definition, form_url=share_path(form.slug))
