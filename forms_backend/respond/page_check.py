"""Next asks the server about one page of a form, so the checks are those of the final send. Nothing is stored."""

from django.http import HttpRequest, HttpResponse

from forms_backend.definition import Definition
from forms_backend.definition.answers import read_answers
from forms_backend.definition.pages import pages_of
from forms_backend.fields import Posted
from forms_backend.languages import in_language_of
from forms_backend.respond.rendering import page_response, render_summary
from forms_backend.services.responding import uploads


def is_asked(request: HttpRequest) -> bool:
    return "check" in request.GET


def reply(request: HttpRequest, definition: Definition, typed: Posted | None = None) -> HttpResponse:
    """`?check=0` is about the first page. Later answers cannot affect a page, so they need not have been given."""
    pages = {str(number): page for number, page in enumerate(pages_of(definition))}
    keys = {element["key"] for element in pages.get(request.GET["check"], ())}
    with in_language_of(definition):
        posted = uploads.pretend(definition, typed or dict(request.POST.lists()), request.FILES)
        errors = {key: error for key, error in read_answers(definition, posted).errors.items() if key in keys}
    return page_response(render_summary(definition, errors), 422) if errors else page_response("", 204)
