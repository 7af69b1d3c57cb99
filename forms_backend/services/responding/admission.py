"""Letting answers in: their seats and their unique values. Call these only while the form is locked."""

from copy import copy

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend import anonymity
from forms_backend.definition.endings import is_screened_out
from forms_backend.definition.schedule import zone_of
from forms_backend.delivery import outbox
from forms_backend.errors import BackendError
from forms_backend.languages import reader_language, worded
from forms_backend.models import Claim, Form, Response, Tally, Version
from forms_backend.services.live import seats, uniqueness, waiting_list
from forms_backend.services.live.prepared import PreparedInsert
from forms_backend.services.live.seats import WHOLE_FORM, Answers, Seats
from forms_backend.services.live.state import Barrier, LiveForm
from forms_backend.services.reports import tallies
from forms_backend.services.responding import uploads
from forms_backend.services.responding.visits import Visit

_NEW_RESPONSE = PreparedInsert(Response)


class Barred(Exception):
    """The form is not taking responses."""

    def __init__(self, barrier: Barrier) -> None:
        super().__init__()
        self.barrier = barrier


class AnswersRefused(Exception):
    """Messages by element key."""

    def __init__(self, errors: dict[str, str]) -> None:
        super().__init__()
        self.errors = errors


class AnswersTaken(AnswersRefused):
    """The answers are sound, but someone else has their seat or their unique value."""


class ChangedMeanwhile(BackendError):
    """Someone else has corrected the response since the page was opened."""

    status = 409
    code = "changed_meanwhile"

    def __init__(self, response: Response) -> None:
        hint = _("Nothing was saved. Open the response again to see the change, then make your correction.")
        super().__init__(_("This response was changed in the meantime."), hint=hint)
        self.response = response


def revision_of(response: Response) -> str:
    """It changes with every correction, whoever makes it."""
    if response.is_anonymous:  # Its times are days.
        return response.corrected_in
    return response.corrected_at.isoformat() if response.corrected_at else ""


def revise(
    form: LiveForm, response: Response, visit: Visit, revision: str | None, answers: Answers, version: Version
) -> None:
    """Give a response other answers, or raise. `revision` is the one that the page showed, if it said."""
    is_own_change = response.corrected_in == visit.digest
    if revision not in (None, revision_of(response)) and not is_own_change:
        raise ChangedMeanwhile(response)
    before = copy(response)
    response.answers, response.version = dict(answers), version
    response.corrected_at, response.corrected_in = timezone.now(), visit.digest
    if response.is_anonymous:
        response.corrected_at = anonymity.today_in(form.live.definition)
    admit(form, response, before)
    uploads.attach(response)


def admit(form: LiveForm, response: Response, before: Response | None = None) -> None:
    """Save a response, or raise. `before` is the same response as it is stored now."""
    earlier = before.answers if before else None
    plan, groups = form.live.seats, form.live.unique
    response.screened_out = is_screened_out(response.version.definition, response.answers)
    held = waiting_list.seats_held(form, before)
    needed = {} if response.screened_out else plan.needed_by(response.answers)
    leaves_the_queue = response.waiting and response.screened_out
    response.waiting &= not leaves_the_queue
    if before is None:
        response.status = next(iter(form.live.statuses), "")
        response.waiting = form.live.takes_a_queue and bool(seats.lacking(needed, form.seats_left()))
    if response.waiting:
        needed = {}
    claimed = uniqueness.claims_of(form.id, groups, earlier or {})
    claims = uniqueness.claims_of(form.id, groups, response.answers)
    new_claims = {digest: group for digest, group in claims.items() if digest not in claimed}

    errors = _seat_errors(form, needed, form.seats_left(held)) | _unique_errors(new_claims, response.answers)
    if errors:
        raise AnswersTaken(errors)

    if before is None and anonymity.is_promised(response.version.definition, form.live.definition):
        _make_anonymous(form, response)
    # A rare language would tell who it was.
    response.language = "" if response.is_anonymous else reader_language() or response.language
    if response.pk is None:
        _NEW_RESPONSE.save(response)
    else:
        response.save()
    taken = _move_seats(form, held, needed)
    if before and before.version_id == response.version_id and not leaves_the_queue:
        tallies.revise(response, before.answers, response.answers)
    elif before:
        Tally.objects.filter(form_id=form.id).update(counts={}, counted_to=0, revision=F("revision") + 1)
    if dropped := claimed.keys() - claims.keys():
        response.claims.filter(digest__in=dropped).delete()
    if new_claims:
        Claim.objects.bulk_create(Claim(response=response, digest=digest) for digest in new_claims)
    if form.notifies:
        outbox.response_saved(response, is_new=earlier is None)
    if before and form.has_queue:
        waiting_list.move_up(form.id, form.live.definition, taken)
        response.refresh_from_db(fields=["waiting"])


def release(form: LiveForm, response: Response, *, passes_seats_on: bool = True) -> None:
    """Delete a response. Its claims, its files and its deliveries go with it."""
    taken = _move_seats(form, waiting_list.seats_held(form, response), {})
    tallies.revise(response, response.answers, None)
    if form.notifies:
        outbox.response_deleted(response)
    uploads.discard(response.uploads.all())
    response.delete()
    if form.has_queue and passes_seats_on:
        waiting_list.move_up(form.id, form.live.definition, taken)


def seat_errors(form: LiveForm, answers: Answers, earlier: Response | None) -> dict[str, str]:
    """For a page that only asks, so it needs no lock. Raises `Barred` if the whole form is full."""
    if waiting_list.may_wait(form, earlier) or is_screened_out(form.live.definition, answers):
        return {}
    left = form.seats_left(waiting_list.seats_held(form, earlier))
    return _seat_errors(form, form.live.seats.needed_by(answers), left)


def _make_anonymous(form: LiveForm, response: Response) -> None:
    response.is_anonymous = True
    response.submitted_at = anonymity.day_of(response.submitted_at, zone_of(form.live.definition["settings"]))
    if not response.waiting:  # The queue goes by id. Only a page from before it began can be anonymous and join it.
        response.pk = anonymity.random_id(Response, form.id)
    Form.objects.filter(pk=form.id, has_anonymous=False).update(has_anonymous=True)


def _move_seats(form: LiveForm, freed: Seats, needed: Seats) -> Seats:
    if freed == needed:
        return form.seats_taken
    taken = seats.moved(form.seats_taken, freed, needed)
    Form.objects.filter(pk=form.id).update(seats_taken=taken)
    return taken


def _seat_errors(form: LiveForm, needed: Seats, left: Seats) -> dict[str, str]:
    errors: dict[str, list[str]] = {}
    for name, count in needed.items():
        if count <= left[name]:
            continue
        if name != WHOLE_FORM:
            question, option = seats.options_by_limit(form.live.definition)[name]
            errors.setdefault(question["key"], []).append(_option_is_short(worded(option["label"]), left[name]))
        elif left[name] and form.live.seats.seats_field:
            message = ngettext("Only %(count)s seat is left.", "Only %(count)s seats are left.", left[name])
            errors[form.live.seats.seats_field] = [message % {"count": left[name]}]
        else:
            raise Barred(Barrier.FULL)
    return {key: " ".join(messages) for key, messages in errors.items()}


def _option_is_short(label: str, left: int) -> str:
    if not left:
        return _("“%(option)s” is full. Please choose another option.") % {"option": label}
    message = ngettext(
        "“%(option)s” has only %(count)s seat left.", "“%(option)s” has only %(count)s seats left.", left
    )
    return message % {"option": label, "count": left}


def _unique_errors(claims: dict[str, uniqueness.Group], answers: Answers) -> dict[str, str]:
    errors = {}
    for group in uniqueness.clashes(claims):
        if len(group) == 1:
            errors[group[0]] = _("There is already a response with this answer, and only one is allowed.")
        else:
            message = _("There is already a response with this combination of answers, and only one is allowed.")
            errors |= {key: message for key in group if key in answers}
    return errors
