"""The owner adds a response for someone, or corrects one. Every check applies, except that the form may be closed."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy

from django.db import transaction
from django.utils.translation import gettext as _

from forms_backend import events
from forms_backend.definition import Definition
from forms_backend.definition.answers import Outcome, read_answers
from forms_backend.definition.cascade import forget
from forms_backend.errors import NotFound
from forms_backend.fields import Posted, field_type
from forms_backend.models import Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.live.state import LiveForm, find_live, frozen_version, lock_live
from forms_backend.services.reports.responses import get_response
from forms_backend.services.responding import amending, submissions
from forms_backend.services.responding.admission import AnswersRefused, revise
from forms_backend.services.responding.visits import Visit


def live_form(user: User, form_id: FormId) -> LiveForm:
    return _published(find_live(get_form(user, form_id, Need.EDIT).slug))


def correctable(response: Response, today: Definition) -> Definition:
    """The response's questions with today's options, and then the later questions.

    Passwords are left out, and stay as the respondent chose them. What hung on one shows, and keeps its answer.
    """
    asked = response.version.definition
    secret = {item["key"] for item in asked["elements"] + today["elements"] if field_type(item).is_secret}
    rest = deepcopy(amending.with_later_questions(amending.with_todays_options(asked, today, response.answers), today))
    secret -= {element["key"] for element in rest["elements"] if not field_type(element).is_secret}
    rest["elements"] = [element for element in rest["elements"] if element["key"] not in secret]
    for key in secret:
        forget(rest, key)
    return rest


def add_response(user: User, visit: Visit, posted: Posted) -> Response:
    """Raises `AnswersRefused`, or `Barred` if the form is full. Repeated sends count as a respondent's do."""
    version = frozen_version(live_form(user, visit.form_id).id, visit.version)
    sent = submissions.unsaved_response(visit, version, _checked(version.definition, posted))
    sent.added_by_owner = True
    with _changing_responses(visit) as form:
        repeated, unconfirmed = submissions.earlier_sends(visit, sent)
        if repeated:
            return repeated
        submissions.refuse_if_outdated(form, sent, unconfirmed)
        return submissions.save(form, visit, sent, unconfirmed, revision="")


def correct_response(
    user: User, visit: Visit, response_id: int, shown: Definition, posted: Posted, revision: str
) -> Response:
    """`shown` comes from `correctable`. Raises like `add_response`.

    `revision` is that of the response as the owner saw it. If it has another by now, raises `ChangedMeanwhile`.
    """
    outcome = _checked(shown, posted)
    with _changing_responses(visit) as form:
        response = get_response(user, form.id, response_id, Need.EDIT)  # It may have changed before the lock.
        answers = amending.without_unasked_blanks(outcome.answers, response.version.definition, posted)
        if answers != response.answers:
            amending.refuse_outdated_choices(shown, form.live.definition, answers, response.answers)
            response.corrected_by_owner = True
            revise(form, response, visit, revision, answers, amending.version_for(response, shown, answers))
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
