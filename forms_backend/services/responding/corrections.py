"""Changing or removing a response: by its respondent, who holds the private link, or by the form's owner."""

from django.db import transaction

from forms_backend import events
from forms_backend.definition import Definition
from forms_backend.definition.answers import read_answers
from forms_backend.fields import Posted
from forms_backend.languages import in_language_of
from forms_backend.models import Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.live.state import Barrier, LiveForm, lock_live, version_by_id
from forms_backend.services.reports.responses import no_such_response
from forms_backend.services.responding import amending
from forms_backend.services.responding.admission import AnswersRefused, Barred, release, revise
from forms_backend.services.responding.submissions import hash_passwords, says_the_same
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


def correct(
    form: LiveForm, response: Response, visit: Visit, shown: Definition, posted: Posted, revision: str | None
) -> None:
    """`shown` are the response's own questions, with the options of the day on which the page was opened."""
    with in_language_of(shown):
        outcome = read_answers(shown, posted)
        if outcome.errors:
            raise AnswersRefused(outcome.errors) if may_correct(form) else Barred(Barrier.CLOSED)
        password_hashes = hash_passwords(visit, outcome)
        with transaction.atomic():
            form, response = _lock(form, response)
            if says_the_same(response, outcome.answers, password_hashes):
                return
            if not may_correct(form):
                raise Barred(Barrier.CLOSED)
            amending.refuse_outdated_choices(shown, form.live.definition, outcome.answers, response.answers)
            response.password_hashes |= password_hashes
            version = amending.version_for(response, shown, outcome.answers)
            revise(form, response, visit, revision, outcome.answers, version)
            _announce(form)


@transaction.atomic
def withdraw(form: LiveForm, response: Response) -> None:
    form, response = _lock(form, response)
    if not (may_correct(form) or response.waiting):  # Anyone may leave the waiting list.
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
