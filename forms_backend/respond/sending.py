"""What a first response and a correction have in common: reading the POST, and handing it back if it is refused."""

from dataclasses import dataclass
from typing import Any

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.utils import translation
from django.utils.translation import gettext as _

from forms_backend import rate_limits
from forms_backend.definition import Definition
from forms_backend.definition.wording import moment_in_words
from forms_backend.fields import Posted
from forms_backend.links import private_path, share_path
from forms_backend.models import Response
from forms_backend.respond.notices import notice
from forms_backend.respond.rendering import TOKEN_FIELD, Attempt, page_response, render_form
from forms_backend.respond.seat_labels import show_seats
from forms_backend.services.live.state import Barrier, LiveForm, find_live, frozen_version
from forms_backend.services.responding import uploads
from forms_backend.services.responding.admission import AnswersRefused, AnswersTaken, Barred
from forms_backend.services.responding.visits import Visit


def refuse_if_unreadable(request: HttpRequest, form: LiveForm) -> HttpResponse | None:
    try:
        request.POST.get(TOKEN_FIELD)  # Django parses the body on first use.
    except (SuspiciousOperation, BadRequest, MultiPartParserError) as error:
        return notice("unreadable", form, 413 if isinstance(error, SuspiciousOperation) else 400)
    return None


@dataclass
class Sheet:
    """The questions of one visit, filled in."""

    form: LiveForm
    visit: Visit
    correcting: Response | None = None

    @property
    def definition(self) -> Definition:
        return frozen_version(self.form.id, self.visit.version).definition

    def receive(self, request: HttpRequest) -> Posted:
        """What was typed. Files are put aside first, so that they outlast a refusal."""
        posted = dict(request.POST.lists())
        return uploads.stage(self.form.id, self.visit, self.definition, posted, request.FILES, self.correcting)

    def without_new_files(self, request: HttpRequest) -> Posted:
        """What was typed, for a send that cannot be taken. Nothing is stored."""
        return uploads.pretend(self.definition, dict(request.POST.lists()), uploads.Files())

    def refuse_if_too_many_uploads(self, request: HttpRequest) -> HttpResponse | None:
        sender = f"{self.form.id}/{request.META.get('REMOTE_ADDR')}"
        if not request.FILES or rate_limits.allow("upload", sender):
            return None
        posted = self.without_new_files(request)
        with translation.override(self.definition["settings"]["language"]):
            title = _("Too many files are arriving from your network")
            text = _("Your answers are still below. Please send them again in a few minutes.")
        response = self.show(Attempt(posted), 429, refusal="barred", refusal_title=title, refusal_text=text)
        response["Retry-After"] = rate_limits.seconds_to_wait("upload", sender)
        return response

    def show(self, attempt: Attempt, status: int = 200, **context: Any) -> HttpResponse:
        form, earlier = self.form, self.correcting
        left = form.seats_left(form.live.seats.needed_by(earlier.answers) if earlier else None)
        html = render_form(
            "correct" if earlier else "form",
            self.definition,
            attempt,
            form_url=private_path(form.slug, earlier.fingerprint) if earlier else share_path(form.slug),
            token=self.visit.token,
            closes_at=form.closes_at,
            has_seats=bool(left),
            **context,
        )
        return page_response(show_seats(html, left, self.definition, keep_chosen=True), status)

    def hand_back(self, posted: Posted, refusal: AnswersRefused | Barred) -> HttpResponse:
        # Seats may have gone while this request waited for its turn.
        self.form = find_live(self.form.slug) or self.form
        if isinstance(refusal, AnswersRefused):
            return self.show(Attempt(posted, refusal.errors), 409 if isinstance(refusal, AnswersTaken) else 422)
        with translation.override(self.definition["settings"]["language"]):
            final = _("This response can no longer be changed"), ""
            title, reason = final if self.correcting else _explain(refusal.barrier, self.form)
            kept = _("Your answers were not saved. They are still below, in case you want to copy them.")
        text = f"{reason} {kept}".strip()
        return self.show(Attempt(posted), 409, refusal="barred", refusal_title=title, refusal_text=text)


def _explain(barrier: Barrier, form: LiveForm) -> tuple[str, str]:
    settings = form.live.definition["settings"]
    if barrier is Barrier.FULL:
        return _("This form is full"), settings.get("full_message", "")
    if barrier is Barrier.NOT_YET_OPEN and form.opens_at:
        when = moment_in_words(form.opens_at, settings)
        return _("This form is not open yet"), _("It opens on %(when)s.") % {"when": when}
    return _("This form is closed"), settings.get("closed_message", "")
