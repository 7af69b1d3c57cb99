"""Continue later. Mail scanners and chat previews open links, so only a POST changes anything."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from forms_backend import anonymity, rate_limits
from forms_backend.definition.schedule import zone_of
from forms_backend.definition.wording import moment_in_words
from forms_backend.fields import field_type
from forms_backend.languages import in_language_of
from forms_backend.links import absolute, continue_path, qr_svg
from forms_backend.models import Person, Unfinished
from forms_backend.respond import entrance
from forms_backend.respond.language import in_same_language
from forms_backend.respond.notices import notice, public
from forms_backend.respond.rendering import Submission, page_response, render_page
from forms_backend.respond.sending import FormPage, refuse_if_unreadable
from forms_backend.services.live.state import Barrier, LiveForm, frozen_version
from forms_backend.services.responding import eligibility, submissions, unfinished
from forms_backend.services.responding.sittings import Sitting
from forms_backend.services.responding.visits import Visit

PAGE_FIELD = "_page"


class _ResumedPage(FormPage):
    kept_sitting: Sitting | None = None

    @property
    def sitting(self) -> Sitting | None:
        fresh = super().sitting
        return fresh and (self.kept_sitting or fresh)


def is_asked(page: FormPage) -> bool:
    return "later" in page.request.GET


def save(page: FormPage) -> HttpResponse:
    """For a visit that could send its answers now."""
    form, request = page.form, page.request
    if submissions.has_sent(page.visit) and not page.earlier:
        # Back from a thank-you. These are someone else's answers, which the first person's link must not open.
        page.visit = Visit.start(form.id, page.visit.version, page.visit.person_id)
    if not page.definition["settings"].get("continue_later"):
        return _not_saved(page, 409)
    if not rate_limits.allow("unfinished", f"{form.id}/{request.META.get('REMOTE_ADDR')}"):
        return _not_saved(page, 429)
    number = request.POST.get(PAGE_FIELD, "")
    shown = int(number) if number.isdecimal() and len(number) < 5 else 0
    try:
        unfinished.save(page.visit, page.definition, page.receive(), page.sitting, shown)
    except unfinished.NoRoom:
        return _not_saved(page, 409)
    return HttpResponseRedirect(f"{continue_path(form.slug, unfinished.key_of(page.visit))}/saved", status=303)


def finish(page: FormPage) -> None:
    """The answers have been sent, so their link ends. The setting may have been switched off since they were saved."""
    if page.definition["settings"].get("continue_later") or "_saved" in page.request.POST:
        unfinished.forget(page.visit)


@public
@require_safe
def saved(request: HttpRequest, form: LiveForm, key: str) -> HttpResponse:
    if not (found := unfinished.find(form, key)):
        return notice("later_gone", form, 404)
    definition, path = form.live.definition, continue_path(form.slug, key)
    settings = definition["settings"]
    last = min(filter(None, [unfinished.expiry_of(found[0]), form.closes_at]))
    with in_language_of(definition):
        until = moment_in_words(last.astimezone(zone_of(settings)), settings)
    has_passwords = any(field_type(element).is_secret for element in definition["elements"])
    link = in_same_language(absolute(path))
    page = {"path": path, "link": link, "code": qr_svg(link), "has_passwords": has_passwords}
    styles = ["respond.css", "notices.css", "later.css"]
    return page_response(render_page("later_saved", definition, until=until, styles=styles, **page))


@public
@require_http_methods(["GET", "HEAD", "POST"])
def resume(request: HttpRequest, form: LiveForm, key: str) -> HttpResponse:
    """The link stands in for the access code and the roster, unless they have changed. A POST brings a new code."""
    if not (found := unfinished.find(form, key)):
        return notice("later_gone", form, 404)
    if request.method == "POST" and (refused := refuse_if_unreadable(request, form)):
        return refused
    row, visit = found
    try:
        _let_in(request, form, visit)
    except entrance.Stopped as stopped:
        return stopped.page
    page = _ResumedPage(request, form, replace(visit, version=_version_for(form, row)))
    # A time limit that came after the save starts now.
    now, then = (frozen_version(form.id, number).definition for number in (page.visit.version, row.version_number))
    if row.sitting and ("time_limit" in then["settings"] or "time_limit" not in now["settings"]):
        page.kept_sitting = Sitting(page.visit, *row.sitting)
    typed, lost_files = unfinished.restored(row)
    has_changed = page.visit.version != row.version_number
    resumed: dict[str, Any] = {
        "stamp": row.saved_at.timestamp(),
        "page": 0 if has_changed else row.page,
        "has_changed": has_changed,
        "lost_files": lost_files,
    }
    html = page.show(Submission(typed), restores=True, resumed=resumed).text
    return page_response(entrance.greet(html, form, Person.objects.filter(pk=visit.person_id or 0).first()))


@public
@require_POST
def delete(request: HttpRequest, form: LiveForm, key: str) -> HttpResponse:
    if found := unfinished.find(form, key):
        unfinished.forget(found[1])
    return notice("later_gone", form)


def _let_in(request: HttpRequest, form: LiveForm, visit: Visit) -> None:
    if barrier := form.barrier:
        raise entrance.Stopped(notice(barrier, form))
    visit = replace(visit, browser_has_answered=entrance.browser_has_answered(request, form))
    if eligibility.barrier_to(form, visit) is Barrier.NEW_CODE:
        entrance.ask_for_code(request, form)
    if barrier := eligibility.barrier_to(form, replace(visit, version=form.live.number)):
        raise entrance.Stopped(notice(barrier, form, 403))


def _version_for(form: LiveForm, row: Unfinished) -> int:
    """Today's, unless that would put a name to what was typed as anonymous."""
    was_anonymous = anonymity.is_promised(frozen_version(form.id, row.version_number).definition)
    return row.version_number if was_anonymous and not anonymity.is_promised(form.live.definition) else form.live.number


def _not_saved(page: FormPage, status: int) -> HttpResponse:
    with page.in_own_language():
        title = _("Your answers cannot be saved for later just now")
        return page.refuse(page.without_new_files(), status, title, _("They are still below, and you can send them."))
