"""The share link. Any site may frame it, and a signed token in the page does the work of cookies."""

from functools import lru_cache
from uuid import UUID

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.multipartparser import MultiPartParserError
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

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
        return _receive(request, form, slug)
    if form.is_closed:
        return page_response(_notice("closed", form.id, form.live_version, slug))
    before, after = _blank_form(form.id, form.live_version)
    return page_response(before + Visit.start(form.id, form.live_version).token + after)


@xframe_options_exempt
@require_safe
def thanks(request: HttpRequest, slug: str) -> HttpResponse:
    form = find_shared(slug)
    if form is None:
        return not_found(request)
    return page_response(_notice("thanks", form.id, form.live_version, slug))


@csrf_exempt
@xframe_options_exempt
def not_found(request: HttpRequest) -> HttpResponse:
    # With no form to take a language from, the browser's will do.
    language = translation.get_language_from_request(request)
    with translation.override(language):
        return page_response(render_to_string("respond/not_found.html", {"language": language}), 404)


def _receive(request: HttpRequest, form: SharedForm, slug: str) -> HttpResponse:
    try:
        posted = dict(request.POST.lists())
    except (SuspiciousOperation, BadRequest, MultiPartParserError) as error:
        status = 413 if isinstance(error, SuspiciousOperation) else 400
        return page_response(_notice("unreadable", form.id, form.live_version, slug), status)
    visit = Visit.resume(form.id, request.POST.get(TOKEN_FIELD, ""))
    if visit is None:
        return _send_back(Visit.start(form.id, form.live_version), Attempt(posted), 400, refusal="stale")
    try:
        submit(form, visit, posted)
    except AnswersRefused as refused:
        return _send_back(visit, Attempt(posted, refused.errors), 422)
    except Closed:
        return _send_back(visit, Attempt(posted), 409, refusal="closed")
    return HttpResponseRedirect(f"/f/{slug}/thanks", status=303)


def _send_back(visit: Visit, attempt: Attempt, status: int, refusal: str = "") -> HttpResponse:
    definition = frozen_version(visit.form_id, visit.version).definition
    return page_response(render_form("form", definition, attempt, token=visit.token, refusal=refusal), status)


@lru_cache(maxsize=256)
def _blank_form(form_id: UUID, version: int) -> tuple[str, str]:
    """The page before and after its token. Rendering costs more than all the rest of a visit, so it is done once."""
    before, place, after = render_form("form", frozen_version(form_id, version).definition).partition(TOKEN_PLACE)
    return before + place, after


@lru_cache(maxsize=256)
def _notice(template: str, form_id: UUID, version: int, slug: str) -> str:
    return render_page(template, frozen_version(form_id, version).definition, form_url=f"/f/{slug}")
