"""Keeping each form's tally. A submission never touches it: new responses are counted later, in order of id.

Counting takes no lock. Its result is saved only if the tally's revision still stands, and every correction and
deletion moves that revision.
"""

from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.db.models.functions import Coalesce

from forms_backend.fields.charts import ANSWERED
from forms_backend.models import Form, Response, Tally
from forms_backend.services.live.seats import Answers
from forms_backend.services.live.state import lock_live
from forms_backend.services.reports import answer_sql
from forms_backend.services.reports.counting import QUOTES, ROW_FIELDS, Counts, questions_in

BATCH = 2000


def catch_up_all() -> None:
    """Background work, which leaves little to count when a summary is opened."""
    uncounted = Response.objects.filter(form=OuterRef("pk"), id__gt=Coalesce(OuterRef("tally__counted_to"), 0))
    for form in Form.objects.filter(Exists(uncounted)):
        caught_up(form)


def caught_up(form: Form) -> Counts:
    """The counts of all the form's responses."""
    while tally := _tally_of(form):
        if not _is_sound(tally, form):
            _save(tally, counts={}, counted_to=0, time_zone=form.time_zone)
            continue
        counts = _counts(tally)
        rows = list(form.responses.filter(id__gt=tally.counted_to).order_by("id").values_list(*ROW_FIELDS)[:BATCH])
        counts.extend(rows)
        counted_to = rows[-1][0] if rows else tally.counted_to
        if _refill_quotes(form, counts, counted_to) or rows:
            _save(tally, counts=counts.as_stored(), counted_to=counted_to)
        if len(rows) < BATCH:
            return counts
    return Counts(form.pk, form.time_zone, {})


def revise(response: Response, earlier: Answers, later: Answers | None) -> None:
    """A response was corrected, or is about to be deleted. Call this while its form is locked."""
    tally = Tally.objects.select_for_update().filter(form_id=response.form_id).first()
    if tally is None:
        return
    counts = _counts(tally)
    if response.pk <= tally.counted_to:
        head = (response.pk, response.version_id, response.submitted_at)
        counts.replace((*head, earlier), None if later is None else (*head, later))
    _save(tally, counts=counts.as_stored())


def _tally_of(form: Form) -> Tally | None:
    """None if the form is not published, or is gone."""
    if tally := Tally.objects.filter(form=form).first():
        return tally
    # Under the lock, so that no correction which found no tally is still under way.
    with transaction.atomic():
        if lock_live(form.pk) is None:
            return None
        return Tally.objects.get_or_create(form_id=form.pk, defaults={"time_zone": form.time_zone})[0]


def _is_sound(tally: Tally, form: Form) -> bool:
    """The form's lock commits responses in order of id. One that got round it shows as a difference here."""
    counted = form.responses.filter(id__lte=tally.counted_to).count()
    return tally.time_zone == form.time_zone and counted == _counts(tally).total


def _counts(tally: Tally) -> Counts:
    return Counts(tally.form_id, tally.time_zone, tally.counts)


def _save(tally: Tally, **changes: Any) -> None:
    Tally.objects.filter(pk=tally.pk, revision=tally.revision).update(revision=tally.revision + 1, **changes)


def _refill_quotes(form: Form, counts: Counts, counted_to: int) -> bool:
    """Find the newest answers again where a correction or a deletion disturbed them. Returns whether it did."""
    short: dict[tuple[str, str], list[int]] = {}
    for version in form.versions.all():
        for series, chart, element in questions_in(version.definition):
            if chart.quotes and len(counts.newest[series]) < min(QUOTES, counts.marks[series][ANSWERED]):
                short.setdefault((series, element["key"]), []).append(version.pk)
    for (series, key), version_ids in short.items():
        answered = form.responses.filter(answer_sql.is_answered(key), id__lte=counted_to, version__in=version_ids)
        counts.newest[series] = list(answered.order_by("-id").values_list("id", flat=True)[:QUOTES])
    return bool(short)
