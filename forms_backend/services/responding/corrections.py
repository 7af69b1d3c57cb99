"""Changing or removing a response: by its respondent, who holds the private link, or by the form's owner."""

from django.db import transaction
from django.utils import timezone, translation

from forms_backend import events
from forms_backend.definition.answers import read_answers
from forms_backend.fields import Posted
from forms_backend.models import Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.live.state import Barrier, LiveForm, lock_live, version_by_id
from forms_backend.services.reports.responses import no_such_response
from forms_backend.services.responding import uploads
from forms_backend.services.responding.admission import AnswersRefused, Barred, admit, release
from forms_backend.services.responding.submissions import hash_passwords
from forms_backend.services.responding.visits import Visit


class Gone(Exception):
    """The response has been withdrawn or deleted."""


def find_response(form: LiveForm, fingerprint: str) -> Response | None:
    try:
        response = Response.objects.get(fingerprint=fingerprint, form_id=form.id)
    except Response.DoesNotExist:
        return None
    response.version = version_by_id(form.id, response.version_id)
    return response


def allows_corrections(form: LiveForm) -> bool:
    return bool(form.live.definition["settings"].get("allow_corrections"))


def may_correct(form: LiveForm) -> bool:
    return allows_corrections(form) and not form.is_closed


def correct(form: LiveForm, response: Response, visit: Visit, posted: Posted) -> None:
    """The new answers are checked against the questions that were first answered, under today's rules."""
    definition = response.version.definition
    with translation.override(definition["settings"]["language"]):
        outcome = read_answers(definition, posted)
        if outcome.errors:
            raise AnswersRefused(outcome.errors) if may_correct(form) else Barred(Barrier.CLOSED)
        password_hashes = hash_passwords(visit, outcome)
        with transaction.atomic():
            form, response = _lock(form, response)
            earlier = response.answers
            if outcome.answers == earlier and password_hashes.items() <= response.password_hashes.items():
                return
            if not may_correct(form):
                raise Barred(Barrier.CLOSED)
            response.answers = outcome.answers
            response.password_hashes |= password_hashes
            response.corrected_at = timezone.now()
            admit(form, response, earlier)
            uploads.attach(response)
            _announce(form)


@transaction.atomic
def withdraw(form: LiveForm, response: Response) -> None:
    form, response = _lock(form, response)
    if not may_correct(form):
        raise Barred(Barrier.CLOSED)
    _erase(form, response)


@transaction.atomic
def delete_response(user: User, form_id: FormId, response_id: int) -> None:
    form = lock_live(get_form(user, form_id, Need.EDIT).pk)
    response = Response.objects.filter(form_id=form.id, pk=response_id).first() if form else None
    if form is None or response is None:
        raise no_such_response()
    _erase(form, response)


def _erase(form: LiveForm, response: Response) -> None:
    events.response_erased.send(Response, response=response)
    release(form, response)
    _announce(form)


def _lock(form: LiveForm, response: Response) -> tuple[LiveForm, Response]:
    """Both as they are now: either may have changed while this request waited for the lock."""
    locked = lock_live(form.id)
    current = Response.objects.filter(pk=response.pk).first()
    if locked is None or current is None:
        raise Gone
    return locked, current


def _announce(form: LiveForm) -> None:
    events.announce(events.form_group(form.id), what="response")
