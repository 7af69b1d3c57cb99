"""The owner fills in the form for someone, on the same page that respondents get."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from forms_backend.definition import Definition
from forms_backend.errors import NotFound
from forms_backend.fields import Posted
from forms_backend.models import Response
from forms_backend.respond import page_check
from forms_backend.respond.rendering import Submission
from forms_backend.respond.sending import REFUSALS, CorrectionPage, FormPage
from forms_backend.services.access import Need
from forms_backend.services.live.state import Barrier
from forms_backend.services.reports.responses import get_response
from forms_backend.services.responding import owner_entries, submissions
from forms_backend.services.responding.admission import ChangedMeanwhile
from forms_backend.services.responding.visits import Visit
from forms_backend.views.guard import owner_view


@require_http_methods(["GET", "POST"])
@owner_view
def add(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = owner_entries.live_form(request.user, form_id)
    visit = Visit.of_post(form, request.POST) or Visit.start(form.id, form.live.number)
    page = _Entry(request, form, visit, submissions.find_unconfirmed(visit))
    return page.reply_to_post() if request.method == "POST" else page.show(None)


@require_http_methods(["GET", "POST"])
@owner_view
def correct(request: HttpRequest, form_id: UUID, response_id: int) -> HttpResponse:
    form = owner_entries.live_form(request.user, form_id)
    visit = Visit.of_post(form, request.POST)
    try:
        response = get_response(request.user, form_id, response_id, Need.EDIT)
    except NotFound:
        if visit is None:
            raise
        page = _Correction(request, form, visit)
        return page.hand_back_gone(page.without_new_files())
    if visit is None or visit.version != response.version.number:
        visit = Visit.start(form.id, response.version.number)
    page = _Correction(request, form, visit, response)
    return page.reply_to_post() if request.method == "POST" else page.show_stored(response)


class _Entry(FormPage):
    template = "entry"

    @property
    def table_query(self) -> QueryDict:
        """The table's search, filters and sort, which the page carries so that the way back leads to them."""
        return QueryDict(self.request.POST.get("_table")) if self.request.method == "POST" else self.request.GET

    @property
    def context(self) -> dict[str, Any]:
        return {
            "form_url": self.request.path,
            "csrf_token": get_token(self.request),
            "is_correction": isinstance(self, CorrectionPage),
            "table_url": reverse("forms:responses", args=[self.form.id], query=self.table_query),
            "table_query": self.table_query.urlencode(),
        }

    def reply_to_post(self) -> HttpResponse:
        if page_check.is_asked(self.request):
            return page_check.reply(self.request, self.definition, self.typed)
        with self.in_own_language():
            posted = self.receive()
            if page_check.wants_update(self.request):
                return self.show(Submission(posted))
            try:
                saved = self.save(posted)
            except REFUSALS as refusal:
                return self.hand_back(posted, refusal)
        messages.success(self.request, _("The response was saved."))
        saved_url = reverse("forms:response", args=[self.form.id, saved.pk], query=self.table_query)
        return HttpResponseRedirect(saved_url, status=303)

    def save(self, posted: Posted) -> Response:
        return owner_entries.add_response(self.request.user, self.visit, posted)

    def explain_barrier(self, barrier: Barrier) -> tuple[str, str]:
        return _("This form is full"), _("Raise its limit or delete a response, then try again.")

    def explain_change(self, posted: Posted, change: ChangedMeanwhile) -> str:
        return change.hint


class _Correction(_Entry, CorrectionPage):
    def amended(self, response: Response, today: Definition) -> Definition:
        return owner_entries.correctable(response, today)

    def save(self, posted: Posted) -> Response:
        assert self.earlier
        user, revision = self.request.user, self.revision or ""
        return owner_entries.correct_response(user, self.visit, self.earlier.pk, self.definition, posted, revision)
