"""Keeping each form's tally. A submission never touches it: new responses are counted later, in order of id.

Counting takes no lock. Its result is saved only if the tally's revision still stands, and every correction and
deletion moves that revision. A new version may read old answers differently, so it starts the tally afresh.
"""

from datetime import UTC
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.db.models.functions import Coalesce

from forms_backend.models import Form, Response, Tally
from forms_backend.services.live.seats import Answers
from forms_backend.services.live.state import lock_live
from forms_backend.services.reports.counting import Counts
from forms_backend.services.reports.questions import Questions, questions_of
from forms_backend.services.reports.responses import counted
from forms_backend.services.reports.rows import Row, read_rows


def catch_up_all() -> None:
    """Background work, which leaves little to count when a summary is opened."""
    uncounted = Response.objects.filter(form=OuterRef("pk"), id__gt=Coalesce(OuterRef("tally__counted_to"), 0))
    for form in Form.objects.filter(Exists(uncounted)):
        caught_up(form)


def caught_up(form: Form) -> Counts:
    """The counts of all the form's responses."""
    tally = _tally_of(form)
    # Before the questions, so that they include the version of every response up to this one.
    last = form.responses.order_by("-id").values_list("id", flat=True).first() or 0
    questions = questions_of(form)
    if tally is None:
        return Counts(questions, form.time_zone, {})
    is_sound = _is_sound(tally, form, questions)
    counts = Counts(questions, form.time_zone, tally.counts if is_sound else {})
    start = tally.counted_to if is_sound else 0
    for rows in read_rows(form.responses.filter(id__gt=start, id__lte=last, waiting=False), questions):
        counts.extend(rows)
    if _refill_quotes(form, counts, last) or last > start or not is_sound:
        _save(tally, counts=counts.as_stored(), counted_to=max(start, last), time_zone=form.time_zone)
    return counts


def start_afresh(form: Form) -> None:
    """A version was published. The background work then counts again, before anyone asks."""
    if tally := Tally.objects.select_for_update().filter(form=form).first():
        _save(tally, counts={}, counted_to=0)


def revise(response: Response, earlier: Answers, later: Answers | None) -> None:
    """A response was corrected, or is about to be deleted. Call this while its form is locked."""
    tally = Tally.objects.select_for_update().filter(form_id=response.form_id).first()
    if tally is None or response.waiting:
        return
    questions = questions_of(response.form_id)
    if tally.counts.get("version") != questions.newest_version:
        _save(tally, counts={}, counted_to=0)
        return
    counts = Counts(questions, tally.time_zone, tally.counts)
    if response.pk <= tally.counted_to:
        counts.replace(_row(response, earlier, questions), None if later is None else _row(response, later, questions))
    _save(tally, counts=counts.as_stored())


def _row(response: Response, stored: Answers, questions: Questions) -> Row:
    merged = questions.merged(response.version_id, stored)
    return Row(response.pk, response.version_id, response.submitted_at.astimezone(UTC).isoformat(), stored, merged)


def _tally_of(form: Form) -> Tally | None:
    """None if the form is not published, or is gone."""
    if tally := Tally.objects.filter(form=form).first():
        return tally
    # Under the lock, so that no correction which found no tally is still under way.
    with transaction.atomic():
        if lock_live(form.pk) is None:
            return None
        return Tally.objects.get_or_create(form_id=form.pk, defaults={"time_zone": form.time_zone})[0]


def _is_sound(tally: Tally, form: Form, questions: Questions) -> bool:
    """The form's lock commits responses in order of id. One that got round it shows as a difference here."""
    if tally.time_zone != form.time_zone or tally.counts.get("version") != questions.newest_version:
        return False
    return bool(counted(form).filter(id__lte=tally.counted_to).count() == sum(tally.counts["days"].values()))


def _save(tally: Tally, **changes: Any) -> None:
    Tally.objects.filter(pk=tally.pk, revision=tally.revision).update(revision=tally.revision + 1, **changes)


def _refill_quotes(form: Form, counts: Counts, last: int) -> bool:
    """Find the newest answers again where a correction or a deletion disturbed them. Returns whether it did."""
    short = [series for series in counts.quoted if counts.lacks_quotes(series)]
    if not short:
        return False
    for rows in read_rows(counted(form).filter(id__lte=last), counts.questions, newest_first=True):
        for series in short:
            counts.quote(series, rows)
        if not any(map(counts.lacks_quotes, short)):
            break
    return True
