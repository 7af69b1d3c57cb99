"""The respondent's side. There is no acting user here: the share link is the permission.

A visit has at most one response whose thank-you has not been seen, and each send from the visit is about that one.
"""

import json
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Q
from django.utils.crypto import salted_hmac

from forms_backend import anonymity, events
from forms_backend.definition.answers import Outcome, read_answers
from forms_backend.definition.blanks import says_nothing
from forms_backend.delivery import outbox
from forms_backend.fields import Posted
from forms_backend.languages import in_language_of
from forms_backend.models import HeldResponse, Response, Version
from forms_backend.services.live.prepared import Prepared
from forms_backend.services.live.state import Barrier, LiveForm, frozen_version, lock_live
from forms_backend.services.responding import amending, eligibility, screening, uploads
from forms_backend.services.responding.admission import AnswersRefused, Barred, admit, revise
from forms_backend.services.responding.sittings import Sitting, TooLate, as_it_stands
from forms_backend.services.responding.visits import Visit
from forms_backend.services.responding.write_lock import write_lock

_BY_FINGERPRINT = Prepared(Response.objects.values_list("visit"), "fingerprint")
_BY_VISIT = Prepared(Response.objects.values_list("id"), "visit")


class Blank(Exception):
    """No question was answered."""


def has_sent(visit: Visit) -> bool:
    return _BY_VISIT.first(visit.digest) is not None


def find_unconfirmed(visit: Visit) -> Response | None:
    """The response that arrived from this visit, if its sender has not seen the thank-you."""
    return Response.objects.filter(visit=visit.digest, is_confirmed=False).first() if has_sent(visit) else None


def confirm(response: Response) -> None:
    """Its sender has seen that it arrived, so other answers from the same page are someone else's."""
    if not response.is_confirmed:
        with write_lock():
            Response.objects.filter(pk=response.pk).update(is_confirmed=True)
        response.is_confirmed = True


def barrier_for(form: LiveForm, visit: Visit, unconfirmed: Response | None) -> Barrier | None:
    """A form is not full to someone who holds a seat in it."""
    barrier = form.barrier
    if unconfirmed:
        return None if barrier is Barrier.FULL else barrier
    return barrier or eligibility.barrier_to(form, visit)


def submit(
    form: LiveForm, visit: Visit, posted: Posted, address: str, revision: str = "", sitting: Sitting | None = None
) -> str | None:
    """Store a response, checked against the version that was shown, and return its fingerprint.

    A repeated send stores nothing, and gets the same fingerprint. One that is held as possible spam gets None.
    One that comes after its time limit is held too, and raises `TooLate`.
    """
    version = frozen_version(form.id, visit.version)
    with in_language_of(version.definition):
        outcome = read_answers(version.definition, posted)
        if is_over := sitting and sitting.is_over(version.definition):
            outcome = as_it_stands(outcome, version.definition)
        if outcome.errors:
            barrier = barrier_for(form, visit, find_unconfirmed(visit))
            raise Barred(barrier) if barrier else AnswersRefused(outcome.errors)
        # From someone on the roster, or once time is up, even a blank tells the owner something.
        if says_nothing(version.definition, outcome) and not (visit.person_id or is_over):
            raise Blank
        sent = unsaved_response(visit, version, outcome)
        is_late = sitting and sitting.is_late(version.definition)
        sign = HeldResponse.Sign.LATE if is_late else screening.sign_of_spam(visit, posted, address)
        fingerprint = _store(visit, sent, sign, revision)
    if is_late and fingerprint is None:
        raise TooLate
    return fingerprint


def unsaved_response(visit: Visit, version: Version, outcome: Outcome) -> Response:
    """Hashing is slow on purpose, so call this before the database is locked."""
    password_hashes = hash_passwords(visit, outcome)
    return Response(
        form_id=visit.form_id,
        version=version,
        answers=outcome.answers,
        password_hashes=password_hashes,
        fingerprint=_digest(visit.nonce, outcome.answers, password_hashes),
        visit=visit.digest,
        is_confirmed=False,
    )


@write_lock()
@transaction.atomic
def _store(visit: Visit, sent: Response, sign_of_spam: str, revision: str) -> str | None:
    form = lock_live(visit.form_id)
    repeated, unconfirmed = earlier_sends(visit, sent)
    if repeated:
        return repeated.fingerprint
    if form is None:  # Deleted a moment ago.
        raise Barred(Barrier.CLOSED)
    if barrier := barrier_for(form, visit, unconfirmed):
        raise Barred(barrier)
    refuse_if_outdated(form, sent, unconfirmed)
    events.announce(events.form_group(form.id), what="response")
    if sign_of_spam:
        sent.is_anonymous = anonymity.is_promised(sent.version.definition, form.live.definition)
        screening.hold(sent, sign_of_spam, visit.person_id)
        return None
    return save(form, visit, sent, unconfirmed, revision).fingerprint


def earlier_sends(visit: Visit, sent: Response) -> tuple[Response | None, Response | None]:
    """The response that this send only repeats, and else the one that it replaces. The form must be locked."""
    # One that was held first, or stored before visits were, is known only by its fingerprint.
    if _BY_FINGERPRINT.first(sent.fingerprint) == [""]:
        return Response.objects.get(fingerprint=sent.fingerprint), None
    if not has_sent(visit):
        return None, None
    own = Response.objects.filter(visit=visit.digest)
    repeated = own.filter(Q(fingerprint=sent.fingerprint, resent_as="") | Q(resent_as=sent.fingerprint)).first()
    unconfirmed = own.filter(is_confirmed=False).first()
    if repeated is None and unconfirmed and says_the_same(unconfirmed, sent.answers, sent.password_hashes):
        repeated = unconfirmed
    if repeated and repeated == unconfirmed:
        own.filter(pk=repeated.pk).update(resent_as=sent.fingerprint)
    elif not (repeated or unconfirmed) and own.filter(fingerprint=sent.fingerprint).exists():
        # These answers were sent before and then replaced, and that response keeps its address.
        sent.fingerprint = _digest(sent.fingerprint)
        return earlier_sends(visit, sent)
    return repeated, unconfirmed


def refuse_if_outdated(form: LiveForm, sent: Response, unconfirmed: Response | None) -> None:
    if sent.version.number != form.live.number:
        versions, held = (sent.version.definition, form.live.definition), unconfirmed.answers if unconfirmed else {}
        amending.refuse_outdated_choices(*versions, sent.answers, held)
        amending.refuse_outdated_totals(*versions, sent.answers, held)


def save(form: LiveForm, visit: Visit, sent: Response, unconfirmed: Response | None, revision: str) -> Response:
    """As a new response, or in place of the unconfirmed one. The form must be locked."""
    if unconfirmed:
        unconfirmed.resent_as = sent.fingerprint
        unconfirmed.password_hashes |= sent.password_hashes
        revise(form, unconfirmed, visit, revision, sent.answers, sent.version)
        if form.notifies:
            outbox.response_resent(unconfirmed)
        return unconfirmed
    admit(form, sent)
    if visit.person_id:
        eligibility.tick_off(visit.person_id, sent)
    if uploads.named_by(sent):
        uploads.attach(sent)
    return sent


def says_the_same(response: Response, answers: dict[str, Any], password_hashes: dict[str, str]) -> bool:
    return answers == response.answers and password_hashes.items() <= response.password_hashes.items()


def hash_passwords(visit: Visit, outcome: Outcome) -> dict[str, str]:
    """Salts come from the visit's random nonce, so a repeated send gets the same hashes.

    The fingerprint can then cover the passwords through their slow hashes, and offers no quick way to guess them.
    """
    return {
        key: make_password(password, salt=_digest(visit.nonce, outcome.answers, key))
        for key, password in outcome.secrets.items()
    }


def _digest(*parts: Any) -> str:
    """128 bits that nobody can work out without the server's secret key."""
    return salted_hmac("response", json.dumps(parts, sort_keys=True), algorithm="sha256").hexdigest()[:32]
