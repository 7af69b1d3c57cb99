"""The owner adds a response for someone, or corrects one. Every check applies, except that the form may be closed."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from forms_backend import events
from forms_backend.definition import Definition
from forms_backend.definition.answers import Outcome, read_answers
from forms_backend.definition.cascade import forget
from forms_backend.errors import BackendError, NotFound
from forms_backend.fields import Posted, field_type
from forms_backend.models import Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.live.state import LiveForm, find_live, frozen_version, lock_live
from forms_backend.services.reports.responses import get_response
from forms_backend.services.responding import uploads
from forms_backend.services.responding.admission import AnswersRefused, admit
from forms_backend.services.responding.submissions import fingerprint_of, hash_passwords
from forms_backend.services.responding.visits import Visit


class ChangedMeanwhile(BackendError):
    status = 409
    code = "changed_meanwhile"


def revision_of(response: Response) -> str:
    """It changes with every correction, whoever makes it."""
    return response.corrected_at.isoformat() if response.corrected_at else ""


def live_form(user: User, form_id: FormId) -> LiveForm:
    return _published(find_live(get_form(user, form_id, Need.EDIT).slug))


def correctable(definition: Definition) -> Definition:
    """Without its passwords, which stay as the respondent chose them. What hung on one shows, and keeps its answer."""
    secret = {element["key"] for element in definition["elements"] if field_type(element).is_secret}
    rest = deepcopy(definition | {"elements": [part for part in definition["elements"] if part["key"] not in secret]})
    for key in secret:
        forget(rest, key)
    return rest


def add_response(user: User, visit: Visit, posted: Posted) -> Response:
    """Raises `AnswersRefused`, or `Barred` if the form is full. A repeated send gets the first one's response."""
    version = frozen_version(live_form(user, visit.form_id).id, visit.version)
    outcome = _checked(version.definition, posted)
    password_hashes = hash_passwords(visit, outcome)
    fingerprint = fingerprint_of(visit, outcome, password_hashes)
    with _changing_responses(visit) as form:
        if earlier := Response.objects.filter(fingerprint=fingerprint).first():
            return earlier
        response = Response(
            form_id=form.id,
            version=version,
            answers=outcome.answers,
            password_hashes=password_hashes,
            fingerprint=fingerprint,
            added_by_owner=True,
        )
        admit(form, response)
        uploads.attach(response)
    return response


def correct_response(user: User, visit: Visit, response_id: int, posted: Posted, revision: str) -> Response:
    """Checked against the questions that were first answered. Raises like `add_response`.

    `revision` is that of the response as the owner saw it. If it has another by now, raises `ChangedMeanwhile`.
    """
    definition = get_response(user, visit.form_id, response_id, Need.EDIT).version.definition
    outcome = _checked(correctable(definition), posted)
    with _changing_responses(visit) as form:
        response = get_response(user, form.id, response_id, Need.EDIT)  # It may have changed before the lock.
        earlier = response.answers
        if outcome.answers != earlier:
            if revision != revision_of(response):
                hint = _("Nothing was saved. Open the response again to see the change, then make your correction.")
                raise ChangedMeanwhile(_("This response was changed in the meantime."), hint=hint)
            response.answers, response.corrected_at = outcome.answers, timezone.now()
            response.corrected_by_owner = True
            admit(form, response, earlier)
            uploads.attach(response)
    return response


def _checked(definition: Definition, posted: Posted) -> Outcome:
    outcome = read_answers(definition, posted)
    if outcome.errors:
        raise AnswersRefused(outcome.errors)
    return outcome


@contextmanager
def _changing_responses(visit: Visit) -> Iterator[LiveForm]:
    with transaction.atomic():
        yield _published(lock_live(visit.form_id))
        events.announce(events.form_group(visit.form_id), what="response")


def _published(form: LiveForm | None) -> LiveForm:
    if form is None:
        raise NotFound(_("This form has not been published."), hint=_("Publish it before you add a response."))
    return form
