"""A sitting is one person's go at a timed or shuffled form: when it began, and the seed of their order.

Like a visit, it is signed and travels in the page, so the server keeps no row for it.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.core import signing
from django.utils import timezone

from forms_backend.definition import Definition
from forms_backend.definition.answers import Outcome
from forms_backend.definition.schedule import closing
from forms_backend.definition.shuffling import is_shuffled
from forms_backend.fields import field_type
from forms_backend.services.responding.visits import Visit

FIELD = "_sitting"  # of the input, and of the cookie in which the page's script keeps it for a reload
GRACE_SECONDS = 20  # for the last send to arrive


class TooLate(Exception):
    """The answers came after the time limit. They are held for the owner."""


@dataclass(frozen=True)
class Sitting:
    visit: Visit
    started: int
    seed: str

    @classmethod
    def of(cls, visit: Visit, definition: Definition, sent: Mapping[str, Any]) -> "Sitting | None":
        """The one that was sent, or else a new one. None for a form that needs none."""
        if "time_limit" not in definition["settings"] and not is_shuffled(definition):
            return None
        return cls.resume(visit, sent) or cls(visit, int(timezone.now().timestamp()), secrets.token_hex(6))

    @classmethod
    def resume(cls, visit: Visit, sent: Mapping[str, Any]) -> "Sitting | None":
        try:
            started, seed = _signer(visit).unsign(sent.get(FIELD, "")).split(".")
        except signing.BadSignature:
            return None
        return cls(visit, int(started), seed)

    @property
    def token(self) -> str:
        return _signer(self.visit).sign(f"{self.started}.{self.seed}")

    def seconds_left(self, definition: Definition) -> float | None:
        """Until the page sends itself, which is before the form closes. None without a time limit."""
        if (ends := self._end(definition)) is None:
            return None
        if closes := closing(definition["settings"]):
            ends = min(ends, closes.timestamp() - GRACE_SECONDS)
        return ends - timezone.now().timestamp()

    def is_over(self, definition: Definition) -> bool:
        left = self.seconds_left(definition)
        return left is not None and left <= 1

    def is_late(self, definition: Definition) -> bool:
        ends = self._end(definition)
        return ends is not None and timezone.now().timestamp() > ends + GRACE_SECONDS

    def _end(self, definition: Definition) -> float | None:
        minutes = definition["settings"].get("time_limit")
        return None if minutes is None else self.started + minutes * 60


def lacks_its_clock(visit: Visit, definition: Definition, sent: Mapping[str, Any]) -> bool:
    return "time_limit" in definition["settings"] and Sitting.resume(visit, sent) is None


def as_it_stands(outcome: Outcome, definition: Definition) -> Outcome:
    """Once time is up nobody can mend an answer, so one that is missing or refused counts as a blank."""
    kinds = {element["key"]: field_type(element) for element in definition["elements"]}
    blanks = {key: None for key in outcome.errors if key in kinds and kinds[key].is_stored and not kinds[key].has_rows}
    return Outcome(outcome.answers | blanks, secrets=outcome.secrets, shown=outcome.shown)


def _signer(visit: Visit) -> signing.Signer:
    """Two people on a roster may share a tablet, and neither must get the other's clock."""
    return signing.Signer(salt=f"sitting:{visit.form_id}:{visit.person_id}")
