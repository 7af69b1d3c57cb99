"""What every filled-in form has in common: reading the POST, and handing it back if it is refused."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from forms_backend import rate_limits
from forms_backend.definition import Definition
from forms_backend.definition.answers import as_posted, read_answers
from forms_backend.definition.rows import unrolled
from forms_backend.definition.translations import translated
from forms_backend.definition.wording import moment_in_words
from forms_backend.fields import Posted
from forms_backend.fields.prose import as_text
from forms_backend.languages import in_language_of
from forms_backend.limits import SPARE_CHARACTERS
from forms_backend.links import results_path, share_path, thanks_path
from forms_backend.models import Response
from forms_backend.respond import language
from forms_backend.respond.notices import UNREADABLE, notice, unreadable
from forms_backend.respond.rendering import REVISION_FIELD, Submission, page_response, render_form
from forms_backend.respond.seat_labels import show_seats
from forms_backend.services.live import capacity, waiting_list
from forms_backend.services.live.state import Barrier, LiveForm, find_live, frozen_version
from forms_backend.services.reports.responses import cells_of
from forms_backend.services.responding import amending, uploads
from forms_backend.services.responding.admission import (
    AnswersRefused,
    AnswersTaken,
    Barred,
    ChangedMeanwhile,
    revision_of,
)
from forms_backend.services.responding.amending import Outdated
from forms_backend.services.responding.sittings import Sitting
from forms_backend.services.responding.visits import Visit

REFUSALS = (AnswersRefused, Barred, ChangedMeanwhile)
LIVE_FIELD = "_live"


def refuse_if_unreadable(request: HttpRequest, form: LiveForm) -> HttpResponse | None:
    try:
        characters = sum(len(value) for _name, values in request.POST.lists() for value in values)
    except UNREADABLE as error:
        return unreadable(form, error)
    # What is refused comes back in the page, where escaping can make it six times as long.
    if characters > SPARE_CHARACTERS and characters > capacity.of(form).characters:
        return notice("unreadable", form, 413)
    return None


@dataclass
class FormPage:
    """The questions of one visit, for a new response. `earlier` is the response that a send would replace."""

    template: ClassVar[str] = "form"

    request: HttpRequest
    form: LiveForm
    visit: Visit
    earlier: Response | None = None

    def __post_init__(self) -> None:
        # That of the response when the page was opened. A page that comes back with errors keeps it.
        self.revision = self.request.POST.get(REVISION_FIELD)

    @property
    def definition(self) -> Definition:
        return frozen_version(self.form.id, self.visit.version).definition

    @property
    def sitting(self) -> Sitting | None:
        """Only the share page is timed or shuffled."""
        return Sitting.of(self.visit, self.definition, self.request.POST) if self.template == "form" else None

    @property
    def context(self) -> dict[str, Any]:
        arrived_url = self.earlier and f"{thanks_path(self.form.slug, self.earlier.fingerprint)}?look"
        return {"form_url": share_path(self.form.slug), "closes_at": self.form.closes_at, "arrived_url": arrived_url}

    @property
    def typed(self) -> Posted:
        """A reload loses chosen files, so those that arrived stay unless the send says otherwise."""
        typed, files = dict(self.request.POST.lists()), self.request.FILES
        for key, arrived in self._files_that_arrived().items():
            if key not in files and not typed.keys() & {f"{key}.kept", f"{key}.remove"}:
                typed[f"{key}.kept"] = arrived
        return typed

    def receive(self) -> Posted:
        """What was typed. Files are put aside first, so that they outlast a refusal."""
        return uploads.stage(self.form.id, self.visit, self.definition, self.typed, self.request.FILES, self.earlier)

    def without_new_files(self) -> Posted:
        """What was typed, for a send that cannot be taken. Nothing is stored."""
        return uploads.pretend(self.definition, self.typed, uploads.Files())

    def refuse_if_too_many_uploads(self) -> HttpResponse | None:
        sender = f"{self.form.id}/{self.request.META.get('REMOTE_ADDR')}"
        if not self.request.FILES or rate_limits.allow("upload", sender):
            return None
        with self.in_own_language():
            title = _("Too many files are arriving from your network")
            text = _("Your answers are still below. Please send them again in a few minutes.")
        response = self.refuse(self.without_new_files(), 429, title, text)
        response["Retry-After"] = rate_limits.seconds_to_wait("upload", sender)
        return response

    def show(self, submission: Submission | None, status: int = 200, **context: Any) -> HttpResponse:
        form, earlier, definition = self.form, self.earlier, self.definition
        left = form.seats_left(waiting_list.seats_held(form, earlier))
        context |= {"token": self.visit.token, "revision": self.revision, "has_seats": bool(left), **self.context}
        context |= {"sitting": self.sitting, "results_url": results_path(form.slug)}
        html = render_form(self.template, definition, submission, **context)
        may_wait = waiting_list.may_wait(form, earlier)
        return page_response(show_seats(html, left, definition, submission is not None, may_wait), status)

    def switch_language(self) -> HttpResponse | None:
        """If that is what the POST asks for. Chosen files are put aside, as for a send that is refused."""
        if not (switched := language.switched(self.request)):
            return None
        return self.refuse_if_too_many_uploads() or self.show(Submission(self.receive()), switched=switched)

    def refuse(self, posted: Posted, status: int, title: str, text: str) -> HttpResponse:
        return self.show(Submission(posted), status, refusal="barred", refusal_title=title, refusal_text=text)

    def hand_back(self, posted: Posted, refusal: AnswersRefused | Barred | ChangedMeanwhile) -> HttpResponse:
        # Seats may have gone while this request waited for its turn.
        self.form = find_live(self.form.slug) or self.form
        with self.in_own_language():
            if isinstance(refusal, Outdated):
                return self._hand_back_on_todays_form(posted, refusal.errors)
            if isinstance(refusal, AnswersRefused):
                return self.show(Submission(posted, refusal.errors), 409 if isinstance(refusal, AnswersTaken) else 422)
            if isinstance(refusal, ChangedMeanwhile):
                return self.refuse(posted, 409, refusal.message, self.explain_change(posted, refusal))
            return self.refuse(posted, 409, *self.explain_barrier(refusal.barrier))

    def explain_barrier(self, barrier: Barrier) -> tuple[str, str]:
        title, reason = _explain(barrier, self.form)
        if self.earlier:
            return title, _("Your changes were not saved. They are still below, in case you want to copy them.")
        return title, f"{reason} {not_saved()}".strip()

    def explain_change(self, posted: Posted, change: ChangedMeanwhile) -> str:
        """Having been told what they would overwrite, the respondent may."""
        stored = self.earlier = change.response
        self.revision = revision_of(stored)
        typed = read_answers(self.definition, posted).answers
        elements = translated(stored.version.definition)["elements"]
        differing = [element for element in elements if stored.answers.get(element["key"]) != typed.get(element["key"])]
        rows = zip(differing, cells_of(stored, differing), strict=True)
        lines = [f"{element['label']}: {text or '—'}" for element, text in rows]
        first = _("Yours is not saved yet. Where the two differ, the saved response now says:")
        return "\n".join([first, *lines, _("Copy what is right into the form below, then send it again.")])

    def move_to_today(self) -> None:
        self.visit = replace(self.visit, version=self.form.live.number)

    def in_own_language(self) -> translation.override:
        return in_language_of(self.definition)

    def _hand_back_on_todays_form(self, posted: Posted, errors: dict[str, str]) -> HttpResponse:
        self.move_to_today()
        asked = {element["key"] for element in unrolled(self.definition["elements"], posted)}
        lines = [message for key, message in errors.items() if key not in asked]
        text = " ".join([*lines, _("Please check your answers and send them again.")])
        title = _("This form has changed since you opened it")
        return self.show(Submission(posted, errors), 409, refusal="outdated", refusal_title=title, refusal_text=text)

    def _files_that_arrived(self) -> Posted:
        if self.earlier is None:
            return {}
        return uploads.as_they_arrived(self.earlier, dict(self.request.POST.lists()))


class CorrectionPage(FormPage):
    """A stored response's own questions, with the options of the version that was live when the page was opened."""

    def __post_init__(self) -> None:
        super().__post_init__()
        numbers = {str(number): number for number in range(1, self.form.live.number + 1)}
        self.live_number = numbers.get(self.request.POST.get(LIVE_FIELD, ""), self.form.live.number)
        if self.earlier and self.request.method != "POST":
            self.revision = revision_of(self.earlier)

    @property
    def definition(self) -> Definition:
        if self.earlier is None:
            return super().definition
        return self.amended(self.earlier, frozen_version(self.form.id, self.live_number).definition)

    @property
    def typed(self) -> Posted:
        return dict(self.request.POST.lists())

    def amended(self, response: Response, today: Definition) -> Definition:
        return amending.with_todays_options(response.version.definition, today, response.answers)

    def show(self, submission: Submission | None, status: int = 200, **context: Any) -> HttpResponse:
        return super().show(submission, status, live_number=self.live_number, **context)

    def show_stored(self, response: Response) -> HttpResponse:
        return self.show(Submission(as_posted(self.definition, response.answers)))

    def hand_back_gone(self, posted: Posted) -> HttpResponse:
        with self.in_own_language():
            return self.refuse(posted, 404, _("This response is no longer here"), not_saved())

    def move_to_today(self) -> None:
        self.live_number = self.form.live.number


def not_saved() -> str:
    return _("Your answers were not saved. They are still below, in case you want to copy them.")


def _explain(barrier: Barrier, form: LiveForm) -> tuple[str, str]:
    settings = translated(form.live.definition)["settings"]
    if barrier is Barrier.FULL:
        return _("This form is full"), as_text(settings.get("full_message", ""), with_addresses=True)
    if barrier is Barrier.NEW_CODE:
        return _("This form has a new access code"), _("Open its link again, and enter the new code.")
    if barrier is Barrier.NOT_LISTED:
        return _("This form is only for the people on its roster"), _("Ask for your personal link.")
    if barrier is Barrier.ANSWERED:
        return _("You have already answered"), ""
    if barrier is Barrier.NOT_YET_OPEN and form.opens_at:
        when = moment_in_words(form.opens_at, settings)
        return _("This form is not open yet"), _("It opens on %(when)s.") % {"when": when}
    return _("This form is closed"), as_text(settings.get("closed_message", ""), with_addresses=True)
