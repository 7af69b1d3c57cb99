"""The respondent's side. There is no acting user here: the share link is the permission."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import translation

from forms_backend import events
from forms_backend.definition.answers import Outcome, read_answers
from forms_backend.fields import Posted
from forms_backend.models import Form, Response, Version
from forms_backend.services.visits import Visit


class Closed(Exception):
    """The form is not taking responses."""


class AnswersRefused(Exception):
    def __init__(self, errors: Mapping[str, str]) -> None:
        super().__init__()
        self.errors = errors


@dataclass(frozen=True)
class SharedForm:
    """Today's state of the form behind a share link."""

    id: UUID
    slug: str
    live_version: int
    is_closed: bool


def find_shared(slug: str) -> SharedForm | None:
    rows = Form.objects.filter(slug=slug).values_list("id", "live__number", "closed_at")
    for form_id, live_version, closed_at in rows:
        if live_version is not None:
            return SharedForm(form_id, slug, live_version, closed_at is not None)
    return None


@lru_cache(maxsize=256)
def frozen_version(form_id: UUID, number: int) -> Version:
    """Shared between threads, so never change what this returns."""
    return Version.objects.get(form_id=form_id, number=number)


def submit(form: SharedForm, visit: Visit, posted: Posted) -> None:
    """Store a response, checked against the version that was shown. A repeated send succeeds and stores nothing."""
    version = frozen_version(form.id, visit.version)
    with translation.override(version.definition["settings"]["language"]):
        outcome = read_answers(version.definition, posted)
    if outcome.errors:
        raise Closed if form.is_closed else AnswersRefused(outcome.errors)
    # Hashing is slow on purpose, so it must be over before the database is locked.
    password_hashes = _hash_passwords(visit, outcome)
    _store(
        Response(
            form_id=form.id,
            version_id=version.pk,
            answers=outcome.answers,
            password_hashes=password_hashes,
            fingerprint=_digest(visit.nonce, outcome.answers, password_hashes),
        )
    )


@transaction.atomic
def _store(response: Response) -> None:
    # Locking the form puts this response either before or after a close, and repeats one after the other.
    is_open = Form.objects.select_for_update().filter(pk=response.form_id, closed_at=None).exists()
    if Response.objects.filter(fingerprint=response.fingerprint).exists():
        return
    if not is_open:
        raise Closed
    response.save(force_insert=True)
    events.announce(events.form_group(response.form_id), what="response")


def _hash_passwords(visit: Visit, outcome: Outcome) -> dict[str, str]:
    """Salts come from the visit's random nonce, so a repeated send gets the same hashes.

    The fingerprint can then cover the passwords through their slow hashes, and offers no quick way to guess them.
    """
    return {
        key: make_password(password, salt=_digest(visit.nonce, outcome.answers, key)[:32])
        for key, password in outcome.secrets.items()
    }


def _digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
