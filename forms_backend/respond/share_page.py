"""The share link. A signed token in the page does the work of cookies."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from forms_backend.definition import blanks
from forms_backend.definition.answers import as_posted, read_answers
from forms_backend.definition.schedule import closing
from forms_backend.fields import Posted
from forms_backend.languages import reader_language
from forms_backend.links import results_path, share_path, thanks_path
from forms_backend.respond import entrance, later, page_check
from forms_backend.respond.notices import notice, public
from forms_backend.respond.prefilling import from_link
from forms_backend.respond.rendering import TOKEN_FIELD, Submission, page_response, render_form
from forms_backend.respond.seat_labels import show_seats
from forms_backend.respond.sending import REFUSALS, FormPage, refuse_if_unreadable
from forms_backend.services.live.state import LiveForm, LiveVersion
from forms_backend.services.responding import screening, submissions
from forms_backend.services.responding.admission import Barred, seat_errors
from forms_backend.services.responding.sittings import Sitting, TooLate, lacks_its_clock
from forms_backend.services.responding.visits import Visit

# Quotes in an owner's text are escaped, so this can occur in a page only once.
TOKEN_PLACE = f'name="{TOKEN_FIELD}" value="'


@public
@require_http_methods(["GET", "HEAD", "POST"])
def respond(request: HttpRequest, form: LiveForm, key: str = "") -> HttpResponse:
    """`key` is the secret of a personal link."""
    if request.method == "POST":
        if refused := refuse_if_unreadable(request, form):
            return refused
        visit = Visit.of_post(form, request.POST)
        if visit or not (key or form.live.is_guarded):
            return _receive(request, form, visit)
    try:
        person = entrance.let_in(request, form, key)
    except entrance.Stopped as stopped:
        return stopped.page
    if request.method == "POST" and not entrance.is_knocking(request):
        return _receive(request, form, None, person.pk if person else None)
    prefilled = from_link(form.live.definition, request.GET)
    visit = Visit.start(form.id, form.live.number, person.pk if person else None)
    sitting = Sitting.of(visit, form.live.definition, request.COOKIES)
    is_blank = not (prefilled or sitting)
    if is_blank:
        before, after = _blank_form(form.slug, form.live, reader_language(), form.live.today)
    else:
        before, after = _render(form.slug, form.live, prefilled, sitting)
    html = entrance.greet(before, form, person) + visit.token + after
    return page_response(show_seats(html, form.seats_left(), form.live.definition, may_wait=form.live.takes_a_queue))


@public
@require_http_methods(["GET", "HEAD"])
def held(request: HttpRequest, form: LiveForm) -> HttpResponse:
    sent = request.GET.get("sent", "")
    if sent.isalnum() and request.method == "GET" and not _is_from_script(request):
        screening.confirm(sent)
    return notice("held", form)


@public
@require_http_methods(["GET", "HEAD"])
def late(request: HttpRequest, form: LiveForm) -> HttpResponse:
    return notice("late", form)


def _receive(request: HttpRequest, form: LiveForm, visit: Visit | None, person_id: int | None = None) -> HttpResponse:
    """Without a visit, the answers come back on a page that has one, for the person who was let in."""
    if visit and entrance.browser_has_answered(request, form):
        visit = replace(visit, browser_has_answered=True)
    unconfirmed = submissions.find_unconfirmed(visit) if visit else None
    page = FormPage(request, form, visit or Visit.start(form.id, form.live.number, person_id), unconfirmed)
    if "restored" in request.GET:
        return _report_on_restored(page)
    barrier = submissions.barrier_for(form, page.visit, unconfirmed)
    # Nothing is stored or hashed for a send that cannot be taken. One that may be a repeat must be read to be thanked.
    if barrier and not (visit and submissions.has_sent(visit)):
        return page.hand_back(page.without_new_files(), Barred(barrier))
    if page_check.is_asked(request):
        return page_check.reply(request, page.definition, page.typed)
    if visit is None or lacks_its_clock(visit, page.definition, request.POST):
        return page.show(Submission(page.without_new_files()), 400, refusal="stale", lost_files=bool(request.FILES))
    if reply := page.switch_language() or page.refuse_if_too_many_uploads():
        return reply
    return later.save(page) if later.is_asked(page) else _send(page)


def _send(page: FormPage) -> HttpResponse:
    request, form, visit = page.request, page.form, page.visit
    posted, address = page.receive(), request.META.get("REMOTE_ADDR", "")
    if page_check.wants_update(request):
        return page.show(Submission(posted))
    try:
        fingerprint = submissions.submit(form, visit, posted, address, page.revision or "", page.sitting)
    except TooLate:
        later.finish(page)
        return _say_time_is_up(page, posted)
    except submissions.Blank:
        with page.in_own_language():
            return page.refuse(posted, 422, *blanks.refusal())
    except REFUSALS as refusal:
        return page.hand_back(posted, refusal)
    later.finish(page)
    if fingerprint is None:
        return _say_it_is_held(page)
    reply = HttpResponseRedirect(thanks_path(form.slug, fingerprint), status=303)
    return entrance.remember_browser(reply, request, form, visit)


def _is_from_script(request: HttpRequest) -> bool:
    return request.headers.get("X-Requested-With") == "fetch"


def _say_it_is_held(page: FormPage) -> HttpResponse:
    """Programs know this address, so only the page's script gets the query that tells when it was seen."""
    path = f"{share_path(page.form.slug)}/held"
    if _is_from_script(page.request):
        return HttpResponseRedirect(f"{path}?sent={page.visit.digest}", status=303)
    screening.confirm(page.visit.digest)
    return HttpResponseRedirect(path, status=303)


def _say_time_is_up(page: FormPage, posted: Posted) -> HttpResponse:
    """The page's script is sent on, so that it forgets these answers and their clock."""
    if _is_from_script(page.request):
        return HttpResponseRedirect(f"{share_path(page.form.slug)}/late", status=303)
    with page.in_own_language():
        text = _(
            "Your answers arrived too late to count. They are kept, and the person who shared the form can still "
            "accept them."
        )
        return page.refuse(posted, 409, _("Time is up"), text)


def _report_on_restored(page: FormPage) -> HttpResponse:
    """For answers that the browser kept: whether they have arrived before, and whether their options have filled."""
    arrived = page.earlier
    stored = as_posted(arrived.version.definition, arrived.answers) if arrived else {}
    posted, errors = {**stored, **page.without_new_files()}, {}
    with page.in_own_language(), suppress(Barred):
        errors = seat_errors(page.form, read_answers(page.definition, posted).answers, arrived)
    if not (arrived or errors):
        return page_response("", 204)
    return page.show(Submission(posted, errors), restores=True)


def _render(
    slug: str, live: LiveVersion, prefilled: Posted | None = None, sitting: Sitting | None = None
) -> tuple[str, str]:
    """The page before and after its token."""
    html = render_form(
        "form",
        live.definition,
        prefilled=prefilled,
        sitting=sitting,
        form_url=share_path(slug),
        results_url=results_path(slug),
        closes_at=closing(live.definition["settings"]),
        has_seats=bool(live.seats.limits),
    )
    before, place, after = html.partition(TOKEN_PLACE)
    return before + place, after


@lru_cache(maxsize=256)
def _blank_form(slug: str, live: LiveVersion, _language: str, _today: date | None) -> tuple[str, str]:
    """Rendering costs more than all the rest of a visit, so it is done once for each version and language."""
    return _render(slug, live)
