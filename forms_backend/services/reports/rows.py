"""Reading many responses quickly. Answers are compared here and not in SQL, so every database gives the same result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

import orjson
from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.db.models.lookups import Contains

from forms_backend.models import Response
from forms_backend.services.live.seats import Answers
from forms_backend.services.reports.questions import Questions

BATCH = 4000
PARSED_AT_ONCE = 250  # so that they stay in the processor's cache

Record = tuple[int, int, str, str]  # id, the version's id, the time and the answers, both still as text
Test = Callable[[Answers], bool]
Sieve = Callable[[list[Record]], list[Record]]


@dataclass(slots=True)
class Row:
    id: int
    version_id: int
    time: str  # in UTC, as text that sorts
    stored: Answers
    answers: Answers  # merged

    @property
    def submitted_at(self) -> datetime:
        return datetime.fromisoformat(self.time.partition("+")[0] + "Z")


def read_rows(
    responses: QuerySet[Response],
    questions: Questions,
    tests: Sequence[Test] = (),
    sieve: Sieve | None = None,
    *,
    newest_first: bool = False,
) -> Iterator[list[Row]]:
    """The responses that pass every test, in batches. A sieve rules some out before they are parsed.

    No query stays open between batches, so a slow reader holds nothing in the database.
    """
    for records in _records(responses, newest_first):
        records = sieve(records) if sieve else records
        for start in range(0, len(records), PARSED_AT_ONCE):
            rows = [
                Row(pk, version_id, time, stored := orjson.loads(text), questions.merged(version_id, stored))
                for pk, version_id, time, text in records[start : start + PARSED_AT_ONCE]
                if version_id <= questions.newest_version  # or else it was published a moment ago
            ]
            for test in tests:
                rows = [row for row in rows if test(row.answers)]
            if rows:
                yield rows


def holding(responses: QuerySet[Response], needles: list[str], questions: Questions) -> QuerySet[Response]:
    """Without those whose stored text has none of the needles, unless a later version reads it differently."""
    if not needles:
        return responses
    converted = [version_id for version_id, conversions in questions.conversions.items() if conversions]
    return responses.filter(has_any(needles) | Q(version__in=converted))


def has_any(needles: list[str]) -> Q:
    return Q(*(Contains(Cast("answers", TextField()), needle) for needle in needles), _connector=Q.OR)


def _records(responses: QuerySet[Response], newest_first: bool) -> Iterator[list[Record]]:
    """As text, because Django's own conversions take several times as long as all the rest."""
    order, beyond = ("-id", "id__lt") if newest_first else ("id", "id__gt")
    texts = Cast("submitted_at", TextField()), Cast("answers", TextField())
    records = rest = responses.prefetch_related(None).order_by(order).values_list("id", "version_id", *texts)
    while batch := list(rest[:BATCH]):
        yield batch
        if len(batch) < BATCH:
            return
        rest = records.filter(**{beyond: batch[-1][0]})
