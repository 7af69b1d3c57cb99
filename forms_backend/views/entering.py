"""The owner fills in the form for someone, on the same sheet that respondents get."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from forms_backend.definition import Definition
from forms_backend.definition.answers import as_posted
from forms_backend.models import Response
from forms_backend.respond import page_check
from forms_backend.respond.rendering import TOKEN_FIELD, Attempt, page_response, render_form
from forms_backend.respond.seat_labels import show_seats
from forms_backend.services.access import Need
from forms_backend.services.live.state import LiveForm, frozen_version
from forms_backend.services.reports.responses import get_response
from forms_backend.services.responding import owner_entries, uploads
from forms_backend.services.responding.admission import AnswersRefused, AnswersTaken, Barred
from forms_backend.services.responding.visits import Visit
from forms_backend.views.guard import owner_view


@require_http_methods(["GET", "POST"])
@owner_view
def add(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = owner_entries.live_form(request.user, form_id)
    entry = _Entry(request, form, _resumed(request, form) or Visit.start(form.id, form.live.number))
    return entry.receive() if request.method == "POST" else entry.show(None)


@require_http_methods(["GET", "POST"])
@owner_view
def correct(request: HttpRequest, form_id: UUID, response_id: int) -> HttpResponse:
    form = owner_entries.live_form(request.user, form_id)
    response = get_response(request.user, form_id, response_id, Need.EDIT)
    visit = _resumed(request, form)
    if visit is None or visit.version != response.version.number:
        visit = Visit.start(form.id, response.version.number)
    entry = _Entry(request, form, visit, response)
    if request.method == "POST":
        return entry.receive()
    return entry.show(Attempt(as_posted(entry.definition, response.answers)))


def _resumed(request: HttpRequest, form: LiveForm) -> Visit | None:
    return Visit.resume(form, request.POST.get(TOKEN_FIELD, ""))


@dataclass
class _Entry:
    request: HttpRequest
    form: LiveForm
    visit: Visit
    correcting: Response | None = None

    @property
    def definition(self) -> Definition:
        definition = frozen_version(self.form.id, self.visit.version).definition
        return owner_entries.correctable(definition) if self.correcting else definition

    @property
    def revision(self) -> str:
        """Of the response when the sheet was opened. A sheet that comes back with errors keeps it."""
        if self.correcting and self.request.method == "GET":
            return owner_entries.revision_of(self.correcting)
        return self.request.POST.get("_revision", "")

    def receive(self) -> HttpResponse:
        request, visit, earlier = self.request, self.visit, self.correcting
        if page_check.is_asked(request):
            return page_check.reply(request, self.definition)
        with translation.override(self.definition["settings"]["language"]):
            typed = dict(request.POST.lists())
            posted = uploads.stage(self.form.id, visit, self.definition, typed, request.FILES, earlier)
            try:
                if earlier:
                    saved = owner_entries.correct_response(request.user, visit, earlier.pk, posted, self.revision)
                else:
                    saved = owner_entries.add_response(request.user, visit, posted)
            except AnswersRefused as refusal:
                return self.show(Attempt(posted, refusal.errors), 409 if isinstance(refusal, AnswersTaken) else 422)
            except Barred:
                title, text = _("This form is full"), _("Raise its limit or delete a response, then try again.")
                return self.show(Attempt(posted), 409, refusal="barred", refusal_title=title, refusal_text=text)
            except owner_entries.ChangedMeanwhile as change:
                title, text = change.message, change.hint
                return self.show(Attempt(posted), 409, refusal="changed", refusal_title=title, refusal_text=text)
        messages.success(request, _("The response was saved."))
        return HttpResponseRedirect(reverse("forms:response", args=[self.form.id, saved.pk]), status=303)

    def show(self, attempt: Attempt | None, status: int = 200, **context: Any) -> HttpResponse:
        form, earlier = self.form, self.correcting
        left = form.seats_left(form.live.seats.needed_by(earlier.answers) if earlier else None)
        html = render_form(
            "entry",
            self.definition,
            attempt,
            form_url=self.request.path,
            token=self.visit.token,
            csrf_token=get_token(self.request),
            revision=self.revision,
            has_seats=bool(left),
            is_correction=earlier is not None,
            table_url=reverse("forms:responses", args=[form.id]),
            **context,
        )
        return page_response(show_seats(html, left, self.definition, keep_chosen=True), status)
