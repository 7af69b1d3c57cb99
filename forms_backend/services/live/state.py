"""Today's state of the form behind a share link. Every response is held to it, whichever version it answers."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any
from uuid import UUID

from django.utils import timezone

from forms_backend.definition import Definition
from forms_backend.definition.groups import flat
from forms_backend.fields.moments import TODAY, today_in
from forms_backend.models import Form, Version
from forms_backend.services.live.prepared import Prepared
from forms_backend.services.live.seats import SeatPlan, Seats
from forms_backend.services.live.uniqueness import Group, groups_of


class Barrier(StrEnum):
    """Why a form is not taking responses."""

    NOT_YET_OPEN = "not_yet_open"
    CLOSED = "closed"
    FULL = "full"
    # These hold for one visitor.
    NEW_CODE = "new_code"
    NOT_LISTED = "not_listed"
    ANSWERED = "answered"


@dataclass(frozen=True, eq=False)
class LiveVersion:
    """The live version and its rules, worked out once. It compares by identity, which makes it a cheap cache key."""

    number: int
    definition: Definition
    seats: SeatPlan
    unique: frozenset[Group]

    @cached_property
    def _is_dated(self) -> bool:
        return any(TODAY in (item.get("min"), item.get("max")) for item in flat(self.definition["elements"]))

    @property
    def today(self) -> date | None:
        """In the form's zone, if a date is limited by it. Its page is then good for that day only."""
        return today_in(self.definition["settings"]) if self._is_dated else None

    @property
    def is_guarded(self) -> bool:
        """Whether the share link alone shows neither the questions nor the description."""
        return any(map(self.definition["settings"].get, ("access_code", "roster_only", "pick_name")))

    @property
    def takes_a_queue(self) -> bool:
        return bool(self.definition["settings"].get("waiting_list"))

    @property
    def statuses(self) -> list[str]:
        return self.definition["settings"].get("statuses", [])


@dataclass(frozen=True)
class LiveForm:
    id: UUID
    slug: str
    closed_at: datetime | None
    opens_at: datetime | None
    closes_at: datetime | None
    seats_taken: Seats
    live: LiveVersion
    notifies: bool
    has_queue: bool

    @property
    def is_past_deadline(self) -> bool:
        return self.closes_at is not None and self.closes_at <= timezone.now()

    @property
    def is_closed(self) -> bool:
        return self.closed_at is not None or self.is_past_deadline

    @property
    def barrier(self) -> Barrier | None:
        if self.is_closed:
            return Barrier.CLOSED
        if self.opens_at is not None and timezone.now() < self.opens_at:
            return Barrier.NOT_YET_OPEN
        is_full = not self.live.takes_a_queue and self.live.seats.is_full(self.seats_left())
        return Barrier.FULL if is_full else None

    def seats_left(self, held: Seats | None = None) -> Seats:
        return self.live.seats.left(self.seats_taken, held)


# No join: after waiting for a lock, PostgreSQL reads the locked row afresh, but not rows joined to it.
_STATES = Form.objects.filter(live__isnull=False, binned_at__isnull=True).values_list(
    "id", "slug", "closed_at", "opens_at", "closes_at", "seats_taken", "live_id", "notifies", "has_queue"
)
_BY_SLUG = Prepared(_STATES, "slug")
_LOCKED_BY_ID = Prepared(_STATES.select_for_update(), "id")


def find_live(slug: str) -> LiveForm | None:
    return _live_form(_BY_SLUG.first(slug))


def lock_live(form_id: UUID) -> LiveForm | None:
    """Inside a transaction. Whatever changes responses or the live form takes this lock, so each sees the last."""
    return _live_form(_LOCKED_BY_ID.first(form_id))


@lru_cache(maxsize=256)
def frozen_version(form_id: UUID, number: int) -> Version:
    """Shared between threads, so never change what this returns."""
    return Version.objects.get(form_id=form_id, number=number, is_amended=False)


@lru_cache(maxsize=256)
def version_by_id(form_id: UUID, version_id: int) -> Version:
    """Shared like `frozen_version`."""
    return Version.objects.get(form_id=form_id, pk=version_id)


def _live_form(row: list[Any] | None) -> LiveForm | None:
    if row is None:
        return None
    form_id, slug, closed_at, opens_at, closes_at, seats_taken, live_id, *flags = row
    return LiveForm(form_id, slug, closed_at, opens_at, closes_at, seats_taken, _live_version(form_id, live_id), *flags)


@lru_cache(maxsize=256)
def _live_version(form_id: UUID, version_id: int) -> LiveVersion:
    version = version_by_id(form_id, version_id)
    definition = version.definition
    return LiveVersion(version.number, definition, SeatPlan.of(definition), groups_of(definition))
