"""The respondent's side. There is no acting user here: the share link is the permission."""

import json
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import translation
from django.utils.crypto import salted_hmac

from forms_backend import events
from forms_backend.definition.answers import Outcome, read_answers
from forms_backend.fields import Posted
from forms_backend.models import Response
from forms_backend.services.live.prepared import Prepared
from forms_backend.services.live.state import Barrier, LiveForm, frozen_version, lock_live
from forms_backend.services.responding import screening, uploads
from forms_backend.services.responding.admission import AnswersRefused, Barred, admit
from forms_backend.services.responding.visits import Visit
from forms_backend.services.responding.write_lock import write_lock

_BY_FINGERPRINT = Prepared(Response.objects.values_list("id"), "fingerprint")


def submit(form: LiveForm, visit: Visit, posted: Posted, address: str) -> str | None:
    """Store a response, checked against the version that was shown, and return its fingerprint.

    A repeated send stores nothing, and gets the same fingerprint. One that is held as possible spam gets None.
    """
    version = frozen_version(form.id, visit.version)
    with translation.override(version.definition["settings"]["language"]):
        outcome = read_answers(version.definition, posted)
        if outcome.errors:
            barrier = form.barrier
            raise Barred(barrier) if barrier else AnswersRefused(outcome.errors)
        # Hashing is slow on purpose, so it must be over before the database is locked.
        password_hashes = hash_passwords(visit, outcome)
        response = Response(
            form_id=form.id,
            version=version,
            answers=outcome.answers,
            password_hashes=password_hashes,
            fingerprint=fingerprint_of(visit, outcome, password_hashes),
        )
        is_admitted = _store(response, screening.sign_of_spam(visit, posted, address))
    return response.fingerprint if is_admitted else None


@write_lock()
@transaction.atomic
def _store(response: Response, sign_of_spam: str) -> bool:
    form = lock_live(response.form_id)
    if _BY_FINGERPRINT.first(response.fingerprint):
        return True
    if form is None:  # Deleted a moment ago.
        raise Barred(Barrier.CLOSED)
    if barrier := form.barrier:
        raise Barred(barrier)
    if sign_of_spam:
        screening.hold(response, sign_of_spam)
    else:
        admit(form, response)
        if any(element["type"] == "file" for element in response.version.definition["elements"]):
            uploads.attach(response)
    events.announce(events.form_group(form.id), what="response")
    return not sign_of_spam


def hash_passwords(visit: Visit, outcome: Outcome) -> dict[str, str]:
    """Salts come from the visit's random nonce, so a repeated send gets the same hashes.

    The fingerprint can then cover the passwords through their slow hashes, and offers no quick way to guess them.
    """
    return {
        key: make_password(password, salt=_digest(visit.nonce, outcome.answers, key))
        for key, password in outcome.secrets.items()
    }


def fingerprint_of(visit: Visit, outcome: Outcome, password_hashes: dict[str, str]) -> str:
    return _digest(visit.nonce, outcome.answers, password_hashes)


def _digest(*parts: Any) -> str:
    """128 bits that nobody can work out without the server's secret key."""
    return salted_hmac("response", json.dumps(parts, sort_keys=True), algorithm="sha256").hexdigest()[:32]
