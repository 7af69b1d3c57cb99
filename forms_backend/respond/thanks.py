"""The thank-you page. Its address holds the response's fingerprint, which only the respondent has."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from forms_backend.definition.endings import ending_of
from forms_backend.definition.marking import is_quiz
from forms_backend.definition.piping import filled
from forms_backend.definition.translations import translated
from forms_backend.fields import field_type
from forms_backend.fields.prose import as_blocks
from forms_backend.hosting import share_base_url
from forms_backend.languages import in_language_of
from forms_backend.links import private_path, results_path, share_path, thanks_path
from forms_backend.models import Response
from forms_backend.respond.flow import sealed, unsealed
from forms_backend.respond.language import in_same_language
from forms_backend.respond.notices import notice, public
from forms_backend.respond.quiz import marks_shown
from forms_backend.respond.rendering import page_response, render_page
from forms_backend.respond.standing import standing_of
from forms_backend.services.live.state import LiveForm
from forms_backend.services.live.waiting_list import seats_held
from forms_backend.services.reports.responses import cells_of
from forms_backend.services.responding.corrections import allows_corrections, find_response, may_correct
from forms_backend.services.responding.submissions import confirm


@public
@require_safe
def thanks(request: HttpRequest, form: LiveForm, fingerprint: str) -> HttpResponse:
    response = find_response(form, fingerprint)
    if response is None:
        return notice("gone", form, 404)
    # The page's script fetches this page on its way here, and that copy is shown to nobody. Someone who
    # only looks at what arrived has been told that the next send replaces it.
    is_shown = request.method == "GET" and request.headers.get("X-Requested-With") != "fetch"
    if is_shown and "look" not in request.GET:
        confirm(response)
    # Once it has been corrected on another page, the first send is old news.
    was_resent = bool(response.resent_as) and response.corrected_in in ("", response.visit)
    # The address may give credit for taking part, as a survey panel's does.
    is_out = response.screened_out
    redirect_url = None if is_out else form.live.definition["settings"].get("redirect_url")
    return receipt_page(
        "thanks",
        form,
        response,
        private_path=private_path(form.slug, fingerprint) if may_correct(form) else None,
        base_url=share_base_url(),
        own_thanks=request.path,
        kept_query="look&" if "look" in request.GET else "",
        has_seat=form.has_queue and any(seats_held(form, response).values()),
        again_url=None if form.barrier or is_out or _is_once_only(form, response) else _again_url(form, response),
        redirect_url=redirect_url,
        was_resent=was_resent,
        is_out=is_out,
        # Leaving at once would take away the only sight of the private link, or of what was replaced.
        leaves_at_once=redirect_url and not allows_corrections(form) and not response.corrected_at,
    )


def receipt_page(template: str, form: LiveForm, response: Response, status: int = 200, **context: Any) -> HttpResponse:
    """Today's name and messages, with the questions as they were asked."""
    with in_language_of(form.live.definition):
        quiz = marks_shown(form, response)
        marked = {answer.mark.element["key"] for answer in quiz.answers or ()} if quiz else set()
        rows = list(_rows(response, marked))
        context["message"] = unsealed(as_blocks(_message(form, response)))
    if quiz:
        context |= {"quiz": quiz, "styles": ["respond.css", "notices.css", "marks.css"], "base_url": share_base_url()}
        context["marks_path"] = thanks_path(form.slug, response.fingerprint)
    context["results_url"] = results_path(form.slug)
    context |= {"standing": standing_of(form, response), "own_path": private_path(form.slug, response.fingerprint)}
    html = render_page(
        template, form.live.definition, rows=rows, is_corrected=response.corrected_at is not None, **context
    )
    return page_response(html, status)


def _message(form: LiveForm, response: Response) -> str:
    """That of the ending they came to, or else the form's own. It is today's wording, while the form has it."""
    asked, today = (sealed(one.definition, response) for one in (response.version, form.live))
    if ending := ending_of(asked, response.answers):
        return next((item for item in today["elements"] if item["key"] == ending["key"]), ending)["label"]
    return today["settings"].get("thank_you_message", "")


def _rows(response: Response, left_out: set[str]) -> Iterator[tuple[str, str, str]]:
    """Label, answer in words, and a drawing if it is a signature made by hand."""
    answers = response.answers
    elements = filled(translated(response.version.definition), answers)["elements"]
    elements = [element for element in elements if element["key"] not in left_out]
    shown = [item for item in elements if answers.get(item["key"]) is not None and not field_type(item).is_hidden]
    for element, text in zip(shown, cells_of(response, shown), strict=True):
        drawing = answers[element["key"]].get("drawing", "") if field_type(element).has_drawing else ""
        yield element["label"], text, drawing


def _is_once_only(form: LiveForm, response: Response) -> bool:
    rules = form.live.definition["settings"]
    is_limited = rules.get("one_per_browser") or rules.get("roster_only") or is_quiz(form.live.definition)
    return bool(response.person_name or is_limited)


def _again_url(form: LiveForm, response: Response) -> str:
    """A second response comes from the same link as the first, hidden fields included."""
    keys = (element["key"] for element in form.live.definition["elements"] if field_type(element).is_hidden)
    query = urlencode({key: response.answers[key] for key in keys if response.answers.get(key)})
    return in_same_language(share_path(form.slug) + (f"?{query}" if query else ""))
