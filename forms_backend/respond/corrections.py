"""The private link. Mail scanners and chat previews open links, so only a POST changes anything."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from forms_backend.links import share_path, thanks_path
from forms_backend.models import Response
from forms_backend.respond import page_check
from forms_backend.respond.notices import notice, public
from forms_backend.respond.rendering import Submission
from forms_backend.respond.sending import REFUSALS, CorrectionPage, not_saved, refuse_if_unreadable
from forms_backend.respond.standing import standing_of
from forms_backend.respond.thanks import receipt_page
from forms_backend.services.live.state import Barrier, LiveForm
from forms_backend.services.responding import corrections
from forms_backend.services.responding.admission import Barred
from forms_backend.services.responding.corrections import Gone
from forms_backend.services.responding.visits import Visit


class _PrivatePage(CorrectionPage):
    template = "correct"

    @property
    def context(self) -> dict[str, Any]:
        standing = self.earlier and standing_of(self.form, self.earlier)
        return {"form_url": self.request.path.rstrip("/"), "closes_at": self.form.closes_at, "standing": standing}

    def explain_barrier(self, barrier: Barrier) -> tuple[str, str]:
        return _("This response can no longer be changed"), not_saved()


@public
@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest, form: LiveForm, fingerprint: str) -> HttpResponse:
    response = corrections.find_response(form, fingerprint)
    if request.method == "POST":
        return refuse_if_unreadable(request, form) or _receive(request, form, response)
    if response is None:
        return notice("gone", form, 404)
    if not corrections.may_correct(form):
        return receipt_page("final", form, response)
    return _PrivatePage(request, form, Visit.start(form.id, response.version.number), response).show_stored(response)


@public
@require_POST
def withdraw(request: HttpRequest, form: LiveForm, fingerprint: str) -> HttpResponse:
    response = corrections.find_response(form, fingerprint)
    # If it is gone already, as after a double tap, the respondent has what they asked for.
    if response:
        try:
            with suppress(Gone):
                corrections.withdraw(form, response)
        except Barred:
            return receipt_page("final", form, response, status=409)
    return HttpResponseRedirect(f"{share_path(form.slug)}/withdrawn", status=303)


@public
@require_safe
def withdrawn(request: HttpRequest, form: LiveForm) -> HttpResponse:
    return notice("withdrawn", form)


def _receive(request: HttpRequest, form: LiveForm, response: Response | None) -> HttpResponse:
    visit = Visit.of_post(form, request.POST)
    if not (response or visit) and form.live.is_guarded:  # Handing the answers back would show the questions.
        return notice("gone", form, 404)
    # The link is the permission here, so a missing token is no reason to refuse.
    if response and (visit is None or visit.version != response.version.number):
        visit = Visit.start(form.id, response.version.number)
    page = _PrivatePage(request, form, visit or Visit.start(form.id, form.live.number), response)
    if response is None:
        return page.hand_back_gone(page.without_new_files())
    may_be_a_repeat = response.corrected_in == page.visit.digest
    if not (corrections.may_correct(form) or may_be_a_repeat):
        return page.hand_back(page.without_new_files(), Barred(Barrier.CLOSED))
    if page_check.is_asked(request):
        return page_check.reply(request, page.definition)
    if reply := page.switch_language() or page.refuse_if_too_many_uploads():
        return reply
    posted = page.receive()
    if page_check.wants_update(request):
        return page.show(Submission(posted))
    try:
        corrections.correct(form, response, page.visit, page.definition, posted, page.revision)
    except REFUSALS as refusal:
        return page.hand_back(posted, refusal)
    except Gone:
        return page.hand_back_gone(posted)
    return HttpResponseRedirect(thanks_path(form.slug, response.fingerprint), status=303)
