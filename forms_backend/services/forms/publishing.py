"""Checking a draft, freezing it as a version, and opening or closing the form to responses."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.checks import Verdict, validate
from forms_backend.definition.endings import screening_keys
from forms_backend.definition.schedule import closing, opening
from forms_backend.errors import NotPublishable, NotPublished
from forms_backend.models import Form
from forms_backend.services.access import FormId, Need, User, changing, get_form
from forms_backend.services.forms.drafts import edit_draft
from forms_backend.services.live import seats, uniqueness, waiting_list
from forms_backend.services.reports import tallies


@dataclass(frozen=True)
class Reopened:
    form: Form
    cleared_deadline: datetime | None = None

    @property
    def message(self) -> str:
        """What to tell the owner."""
        sentences = [_("The form is open again.")]
        if self.cleared_deadline:
            sentences.append(_("Its deadline had passed, so it was cleared."))
        if seats.is_full(self.form):
            sentences.append(_("It is full, though: raise the limit to take more responses."))
        return " ".join(sentences)


def validate_form(user: User, form_id: FormId) -> Verdict:
    return validate(get_form(user, form_id).definition)


def publish_form(user: User, form_id: FormId, revision: int | None = None) -> Form:
    """Make the draft what visitors see. Every version stems from here, so none can be invalid."""
    with changing(user, form_id, Need.EDIT, revision) as form:
        _refuse_if_invalid(validate(form.definition))
        if form.live is None or form.has_unpublished_changes:
            _go_live(form, form.definition)
    return form


def close_form(user: User, form_id: FormId) -> Form:
    with changing(user, form_id, Need.EDIT) as form:
        _refuse_if_unpublished(form)
        form.closed_at = form.closed_at or timezone.now()
        form.save()
    return form


def reopen_form(user: User, form_id: FormId) -> Reopened:
    """A lapsed deadline would keep the form shut, so it goes from the live form and the draft. Nothing else does."""
    with changing(user, form_id, Need.EDIT) as form:
        _refuse_if_unpublished(form)
        lapsed = form.closes_at if form.is_past_deadline else None
        form.closed_at = None
        form.save()
        if form.has_queue and form.live:  # The retention period may have freed seats while it was closed.
            form.seats_taken = waiting_list.move_up(form.pk, form.live.definition, form.seats_taken)
        if lapsed and form.live:
            _go_live(form, _without_deadline(form.live.definition))
            planned = closing(form.definition["settings"])
            if planned and planned <= timezone.now():
                form = edit_draft(user, form_id, [{"op": "set", "changes": {"settings": {"closes_at": None}}}])
    return Reopened(form, lapsed)


def add_status(user: User, form_id: FormId, status: str, first: str) -> Form:
    """To the live form and the draft, with nothing else published. `first` goes before it if there are none yet."""
    with changing(user, form_id, Need.EDIT) as form:
        _refuse_if_unpublished(form)
        assert form.live is not None
        live, drafted = form.live.definition, form.definition["settings"].get("statuses")
        statuses = list(dict.fromkeys([*(form.statuses or [first]), status]))
        if statuses == form.statuses:
            return form
        _go_live(form, live | {"settings": live["settings"] | {"statuses": statuses}})
        changes = {"settings": {"statuses": list(dict.fromkeys([*drafted, status])) if drafted else statuses}}
        return edit_draft(user, form_id, [{"op": "set", "changes": changes}])


def _go_live(form: Form, definition: Definition) -> None:
    """The responses that are already in count against the new version's seats and unique answers."""
    before = form.live
    plan, groups = seats.SeatPlan.of(definition), uniqueness.groups_of(definition)
    if before and not plan.counts_like(seats.SeatPlan.of(before.definition)):
        form.seats_taken = seats.recount(form, plan)
    if before and groups != uniqueness.groups_of(before.definition):
        uniqueness.reclaim(form, groups)
    form.opens_at, form.closes_at = opening(definition["settings"]), closing(definition["settings"])
    if form.has_queue:
        form.seats_taken = waiting_list.move_up(form.pk, definition, form.seats_taken)
    form.has_queue = definition["settings"].get("waiting_list") or waiting_list.count_waiting(form) > 0
    form.has_screening |= bool(screening_keys(definition["elements"]))
    form.statuses = definition["settings"].get("statuses", [])
    if form.statuses:
        form.responses.filter(status="").update(status=form.statuses[0])
    form.live = form.versions.create(number=before.number + 1 if before else 1, definition=definition)
    form.save()
    tallies.start_afresh(form)


def _without_deadline(definition: Definition) -> Definition:
    settings = definition["settings"].copy()
    settings.pop("closes_at", None)
    return definition | {"settings": settings}


def _refuse_if_invalid(verdict: Verdict) -> None:
    if verdict.valid:
        return
    first = next(problem for problem in verdict.problems if problem.severity == "error")
    message = _("The form cannot be published yet. %(problem)s") % {"problem": first.message}
    raise NotPublishable(message, hint=first.hint, problems=verdict.problems)


def _refuse_if_unpublished(form: Form) -> None:
    if form.live_id is None:
        raise NotPublished(_("This form has not been published yet."), hint=_("Publish it first."))
