"""Responses that were given elsewhere, stored in one go. They take seats as any do, but nobody is told of them."""

import json
import secrets
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from forms_backend import anonymity, events
from forms_backend.definition.schedule import zone_of
from forms_backend.errors import NotPublished, StaleRevision
from forms_backend.fields import Element, field_type
from forms_backend.models import Claim, Form, Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.live import seats, uniqueness
from forms_backend.services.live.state import LiveForm, find_live, frozen_version, lock_live

BATCH = 1000


@dataclass
class OldResponse:
    row: int
    source: list[str]  # The row as its sheet has it, by which it is known again after a correction.
    answers: dict[str, Any]  # already checked
    submitted_at: datetime | None
    status: str = ""
    note: str = ""
    screened_out: bool = False  # by what the sheet holds: a question that it lacks stops nobody


@dataclass
class ImportResult:
    imported: int = 0
    already_there: int = 0
    waiting: int = 0
    refused: dict[int, str] = field(default_factory=dict)  # by row


def live_form(user: User, form_id: FormId) -> LiveForm:
    form = find_live(get_form(user, form_id, Need.EDIT).slug)
    if form is None:
        raise NotPublished(_("This form has not been published yet."), hint=_("Publish it first."))
    return form


def add(user: User, seen: LiveForm, rows: list[OldResponse], *, is_trial: bool = False) -> ImportResult:
    """The rows were checked against `seen`. A trial stores nothing, so it needs no lock."""
    form, prints = get_form(user, seen.id, Need.EDIT), _fingerprints(seen, rows)
    if is_trial:
        return _Intake(form, seen).take(prints)
    with transaction.atomic():
        live = lock_live(form.pk)
        if live is None or live.live.number != seen.live.number:
            raise StaleRevision(_("The form has changed since you last saw it."), hint=_("Import the sheet again."))
        intake = _Intake(form, live)
        outcome = intake.take(prints)
        intake.store()
        events.announce(events.form_group(form.pk), what="response")
    return outcome


def _fingerprints(form: LiveForm, rows: list[OldResponse]) -> dict[str, OldResponse]:
    """Oldest first. Rows that are the same in every cell are told apart by counting them."""
    prints, seen = {}, Counter[str]()
    now = timezone.now()
    for row in sorted(rows, key=lambda row: row.submitted_at or now):
        text = json.dumps([str(form.id), row.source])
        seen[text] += 1
        prints[salted_hmac("old response", f"{text}{seen[text]}", algorithm="sha256").hexdigest()[:32]] = row
    return prints


def _content(submitted_at: datetime, answers: dict[str, Any], asked: list[Element]) -> tuple[int, str]:
    """As a sheet holds it, where an address is one text, and files and repeating groups are missing."""
    given = {
        name: field_type(element).display(element, answer) if isinstance(answer, dict) else answer
        for element in asked
        for name in (element["key"], f"{element['key']}.other")
        if (answer := answers.get(name)) is not None and answer is not False
    }
    return int(submitted_at.timestamp()), json.dumps(given, sort_keys=True)


class _Intake:
    def __init__(self, form: Form, live: LiveForm) -> None:
        self.form, self.live, self.taken = form, live, live.seats_taken
        self.version = frozen_version(live.id, live.live.number)
        self.is_anonymous = anonymity.is_promised(live.live.definition)
        self.zone, self.now = zone_of(live.live.definition["settings"]), timezone.now()
        self.labels = {element["key"]: element["label"] for element in live.live.definition["elements"]}
        held = Claim.objects.filter(response__form=form).values_list("digest", flat=True)
        self.claimed = set(held) if live.live.unique else set()
        self.accepted: list[tuple[Response, list[str]]] = []

    def take(self, rows: dict[str, OldResponse]) -> ImportResult:
        new = self._not_yet_there(rows)
        outcome = ImportResult(already_there=len(rows) - len(new))
        for fingerprint, row in new.items():
            if reason := self._admit(fingerprint, row):
                outcome.refused[row.row] = reason
        outcome.imported = len(self.accepted)
        outcome.waiting = sum(response.waiting for response, _claims in self.accepted)
        return outcome

    def _not_yet_there(self, rows: dict[str, OldResponse]) -> dict[str, OldResponse]:
        """A stored response stands for one row: its own, or else one with its time and its answers.

        So the form's own export doubles nothing, and nor does the same sheet saved in another way.
        """
        stored = set(self.form.responses.filter(is_imported=True).values_list("fingerprint", flat=True))
        new = {fingerprint: row for fingerprint, row in rows.items() if fingerprint not in stored}
        if not (times := [row.submitted_at for row in new.values() if row.submitted_at]):
            return new
        period = self.form.responses.filter(submitted_at__range=(min(times), max(times) + timedelta(seconds=1)))
        others = period.values_list("fingerprint", "submitted_at", "answers").iterator()
        asked = [item for item in self.live.live.definition["elements"] if field_type(item).can_be_imported]
        twins = Counter(_content(time, answers, asked) for its, time, answers in others if its not in rows)
        for fingerprint, row in list(new.items()) if twins else ():
            if row.submitted_at and twins[content := _content(row.submitted_at, row.answers, asked)]:
                twins[content] -= 1
                del new[fingerprint]
        return new

    def _admit(self, fingerprint: str, row: OldResponse) -> str:
        """Why not, if not."""
        live, sent = self.live.live, row.submitted_at or self.now
        if sent > self.now + timedelta(days=1):
            return _("Its time is in the future.")
        if (days := self.form.retention_days) and sent < self.now - timedelta(days=days):
            return _("It is older than the form’s retention period, so it would be deleted at once.")
        claims = uniqueness.claims_of(self.live.id, live.unique, row.answers)
        if clash := next((group for digest, group in claims.items() if digest in self.claimed), None):
            error = _("There is already a response with this answer, and only one is allowed.")
            return _("“%(label)s”: %(error)s") % {
                "label": ", ".join(map(self.labels.__getitem__, clash)),
                "error": error,
            }
        needed = {} if row.screened_out else live.seats.needed_by(row.answers)
        lacking = seats.lacking(needed, live.seats.left(self.taken))
        if lacking and not live.takes_a_queue:
            if seats.WHOLE_FORM in lacking:
                return _("The form has no seats left for it.")
            _question, option = seats.options_by_limit(live.definition)[min(lacking)]
            return _("“%(option)s” has no seats left for it.") % {"option": option["label"]}
        if needed and not lacking:
            self.taken = seats.moved(self.taken, {}, needed)
        self.claimed.update(claims)
        response = Response(
            form_id=self.live.id,
            version=self.version,
            answers=row.answers,
            fingerprint=fingerprint,
            submitted_at=anonymity.day_of(sent, self.zone) if self.is_anonymous else sent,
            is_imported=True,
            is_anonymous=self.is_anonymous,
            screened_out=row.screened_out,
            waiting=bool(lacking),
            status=row.status or next(iter(live.statuses), ""),
            note=row.note,
        )
        self.accepted.append((response, list(claims)))
        return ""

    def store(self) -> None:
        if self.is_anonymous:  # Their ids would give the order of the sheet away.
            secrets.SystemRandom().shuffle(self.accepted)
        Response.objects.bulk_create((response for response, _claims in self.accepted), BATCH)
        claims = (Claim(response=response, digest=digest) for response, held in self.accepted for digest in held)
        Claim.objects.bulk_create(claims, BATCH)
        flags = {
            "has_anonymous": self.is_anonymous and bool(self.accepted),
            "has_notes": any(response.note for response, _claims in self.accepted),
        }
        changes = {name: True for name, is_set in flags.items() if is_set}
        Form.objects.filter(pk=self.live.id).update(seats_taken=self.taken, **changes)
