"""The owner tries the draft, through the same rendering and the same checks as a respondent. Nothing is stored."""

from typing import Any
from urllib.parse import quote

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from forms_backend.definition import Definition, blanks, schedule
from forms_backend.definition.answers import read_answers
from forms_backend.definition.checks import validate
from forms_backend.definition.endings import ending_of
from forms_backend.definition.piping import readable
from forms_backend.definition.translations import translated
from forms_backend.errors import NotFound, Problem
from forms_backend.languages import in_language_of, reading_in
from forms_backend.respond import language, page_check
from forms_backend.respond.rendering import POLICY, Submission, page_response, render_form, render_page
from forms_backend.respond.seat_labels import show_seats
from forms_backend.services.access import FormId, get_form
from forms_backend.services.live.seats import SeatPlan
from forms_backend.services.responding import uploads

PREVIEW_POLICY = f"{POLICY}; frame-ancestors 'self'"


@csrf_exempt  # Sending the preview changes nothing, so there is nothing to forge.
@xframe_options_sameorigin
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: HttpRequest, form_id: FormId) -> HttpResponse:
    """`?changed=key,key` highlights those elements."""
    try:
        draft = get_form(request.user, form_id).definition
    except NotFound as error:
        raise Http404 from error
    return try_out(request, draft)


def try_out(request: HttpRequest, draft: Definition) -> HttpResponse:
    # The owner edits the source, so their browser does not pick a translation.
    with reading_in(language.named_in(request, draft), draft), in_language_of(draft):
        if request.method == "POST":
            return _try(request, draft)
        if "sent" in request.GET:
            elements = readable(translated(draft))["elements"]
            ending = next((item for item in elements if item["key"] == request.GET["sent"]), None)
            html = render_page("preview_thanks", draft, form_url=request.path, ending=ending)
            return page_response(html, policy=PREVIEW_POLICY)
        return _show(draft, 200, changed=request.GET.get("changed", "").split(","), faults=_faults(draft))


def _try(request: HttpRequest, draft: Definition) -> HttpResponse:
    posted = dict(request.POST.lists())
    if switched := language.switched(request):
        return _show(draft, 200, submission=Submission(posted), faults=_faults(draft), switched=switched)
    if faults := _faults(draft):  # Answers cannot be checked against rules that are themselves broken.
        if page_check.is_asked(request):
            return HttpResponse(status=204)
        return _show(draft, 422, submission=Submission(posted), faults=faults, refusal="faulty")
    if page_check.is_asked(request):
        return page_check.reply(request, draft)
    if page_check.wants_update(request):
        return _show(draft, 200, submission=Submission(posted))
    outcome = read_answers(draft, uploads.pretend(draft, posted, request.FILES))
    if outcome.errors:
        return _show(draft, 422, submission=Submission(posted, outcome.errors))
    if blanks.says_nothing(draft, outcome):
        title, text = blanks.refusal()
        return _show(
            draft, 422, submission=Submission(posted), refusal="barred", refusal_title=title, refusal_text=text
        )
    ending = ending_of(draft, outcome.answers)
    query = f"sent={quote(ending['key'])}" if ending else "sent"
    return HttpResponseRedirect(language.in_same_language(f"{request.path}?{query}"), status=303)


def _faults(draft: Definition) -> list[Problem]:
    return [problem for problem in validate(draft).problems if problem.severity == "error"]


def _show(draft: Definition, status: int, **context: Any) -> HttpResponse:
    seats, closes_at = SeatPlan.of(draft).limits, schedule.closing(draft["settings"])
    html = render_form("preview", draft, closes_at=closes_at, has_seats=bool(seats), **context)
    return page_response(show_seats(html, seats, draft), status, PREVIEW_POLICY)
