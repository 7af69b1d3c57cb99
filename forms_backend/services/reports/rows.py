"""Reading many responses quickly. Answers are compared here and not in SQL, so every database gives the same result."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple

import orjson
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from forms_backend.models import Response
from forms_backend.services.live.seats import Answers
from forms_backend.services.reports.questions import Questions

BATCH = 2000

Record = tuple[int, int, str, str]  # id, the version's id, the time and the answers, both still as text
Test = Callable[[Answers], bool]
Sieve = Callable[[list[Record]], list[Record]]


class Row(NamedTuple):
    id: int
    version_id: int
    submitted_at: datetime
    stored: Answers
    answers: Answers  # merged


def read_rows(
    responses: QuerySet[Response],
    questions: Questions,
    test: Test | None = None,
    sieve: Sieve | None = None,
    *,
    newest_first: bool = False,
) -> Iterator[list[Row]]:
    """The responses that pass `test`, in batches. `sieve` may rule some out before they are parsed.

    Each batch is a query of its own, so a slow reader holds nothing open in the database.
    """
    for records in _records(responses, newest_first):
        rows = []
        for pk, version_id, time, text in sieve(records) if sieve else records:
            if version_id > questions.newest_version:  # It was published a moment ago.
                continue
            stored = orjson.loads(text)
            answers = questions.merged(version_id, stored)
            if test is None or test(answers):
                rows.append(
                    Row(pk, version_id, datetime.fromisoformat(time.removesuffix("+00") + "Z"), stored, answers)
                )
        if rows:
            yield rows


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
