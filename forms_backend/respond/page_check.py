"""Next asks the server about one page of a form, so the checks are those of the final send. Nothing is stored."""

from django.http import HttpRequest, HttpResponse

from forms_backend.definition import Definition
from forms_backend.definition.answers import read_answers
from forms_backend.definition.pages import pages_of
from forms_backend.definition.piping import filled
from forms_backend.definition.rows import unrolled
from forms_backend.definition.screens import screens_of
from forms_backend.definition.ties import is_fetched
from forms_backend.definition.translations import translated
from forms_backend.fields import Posted, field_type
from forms_backend.languages import in_language_of
from forms_backend.respond.flow import as_offered
from forms_backend.respond.rendering import Submission, page_response, render_summary
from forms_backend.services.responding import uploads


def is_asked(request: HttpRequest) -> bool:
    return "check" in request.GET


def reply(request: HttpRequest, definition: Definition, typed: Posted | None = None) -> HttpResponse:
    """`?check=0` is about the first page. Later answers cannot affect a page, so they need not have been given."""
    if "options" in request.GET:
        return _options(translated(definition), request.GET["options"], dict(request.POST.lists()))
    pages = {str(number): page for number, page in enumerate(pages_of(definition))}
    # One question at a time, a screen goes by its question, as in `?check=~age`: its place may be shuffled.
    pages |= {f"~{element['key']}": screen for screen in screens_of(definition) for element in screen}
    with in_language_of(definition):
        posted = uploads.pretend(definition, typed or dict(request.POST.lists()), request.FILES)
        keys = {element["key"] for element in unrolled(pages.get(request.GET["check"], ()), posted)}
        outcome = read_answers(definition, posted)
        errors = {key: error for key, error in outcome.errors.items() if key in keys}
        worded = filled(translated(definition), outcome.answers)
    return page_response(render_summary(worded, Submission(posted, errors)), 422) if errors else page_response("", 204)


def wants_update(request: HttpRequest) -> bool:
    """Without scripts, a button asks for the same page again, with the lists and wording that its answers bring."""
    return "update" in request.GET


def _options(definition: Definition, key: str, posted: Posted) -> HttpResponse:
    """A long dependent list, with the options under the posted answer."""
    elements = {element["key"]: element for element in unrolled(definition["elements"], posted)}
    if not is_fetched(element := elements.get(key, {})):
        return page_response("", 404)
    offered = as_offered(element, field_type(element).typed({"key": element["depends_on"]}, posted), elements)
    with in_language_of(definition):
        return page_response(
            field_type(element).render(offered, posted={}, error=None, settings=definition["settings"])
        )
