"""Letting answers in: their seats and their unique values. Call these only while the form is locked."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend.delivery import outbox
from forms_backend.models import Claim, Form, Response
from forms_backend.services.live import seats, uniqueness
from forms_backend.services.live.seats import WHOLE_FORM, Answers, Seats
from forms_backend.services.live.state import Barrier, LiveForm
from forms_backend.services.reports import tallies
from forms_backend.services.responding import uploads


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


def admit(form: LiveForm, response: Response, earlier: Answers | None = None) -> None:
    """Save a response, or raise. `earlier` are the answers that a correction replaces."""
    plan, groups = form.live.seats, form.live.unique
    held = {} if earlier is None else plan.needed_by(earlier)
    needed = plan.needed_by(response.answers)
    claimed = uniqueness.claims_of(form.id, groups, earlier or {})
    claims = uniqueness.claims_of(form.id, groups, response.answers)
    new_claims = {digest: group for digest, group in claims.items() if digest not in claimed}

    errors = _seat_errors(form, needed, form.seats_left(held)) | _unique_errors(new_claims, response.answers)
    if errors:
        raise AnswersTaken(errors)

    response.save()
    _move_seats(form, held, needed)
    if earlier is not None:
        tallies.revise(response, earlier, response.answers)
    if dropped := claimed.keys() - claims.keys():
        response.claims.filter(digest__in=dropped).delete()
    Claim.objects.bulk_create(Claim(response=response, digest=digest) for digest in new_claims)
    if form.notifies:
        outbox.response_saved(response, is_new=earlier is None)


def release(form: LiveForm, response: Response) -> None:
    """Delete a response. Its claims, its files and its deliveries go with it."""
    _move_seats(form, form.live.seats.needed_by(response.answers), {})
    tallies.revise(response, response.answers, None)
    if form.notifies:
        outbox.response_deleted(response)
    uploads.discard(response.uploads.all())
    response.delete()


def _move_seats(form: LiveForm, freed: Seats, needed: Seats) -> None:
    if freed != needed:
        Form.objects.filter(pk=form.id).update(seats_taken=seats.moved(form.seats_taken, freed, needed))


def _seat_errors(form: LiveForm, needed: Seats, left: Seats) -> dict[str, str]:
    errors: dict[str, list[str]] = {}
    for name, count in needed.items():
        if count <= left[name]:
            continue
        if name != WHOLE_FORM:
            question, option = seats.options_by_limit(form.live.definition)[name]
            errors.setdefault(question["key"], []).append(_option_is_short(option["label"], left[name]))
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
