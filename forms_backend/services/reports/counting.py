"""Counting responses, the same way for the stored tally and for a fresh count."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID
from zoneinfo import ZoneInfo

from forms_backend.definition import Definition
from forms_backend.fields import Element, field_type
from forms_backend.fields.charts import ANSWERED, SHOWN, Chart, Marks
from forms_backend.services.live.seats import Answers
from forms_backend.services.live.state import version_by_id

QUOTES = 5
ROW_FIELDS = ("id", "version_id", "submitted_at", "answers")
Row = tuple[int, int, datetime, Answers]


class Question(NamedTuple):
    series: str
    chart: Chart
    element: Element


def questions_in(definition: Definition) -> list[Question]:
    kinds = [(field_type(element), element) for element in definition["elements"]]
    return [Question(kind.chart.series(element), kind.chart, element) for kind, element in kinds if kind.is_stored]


class Counts:
    """`newest` holds, for a question that is quoted, the ids of its last answers. It may be short, never wrong."""

    def __init__(self, form_id: UUID, zone: str, stored: dict[str, Any]) -> None:
        self.form_id, self.zone = form_id, ZoneInfo(zone)
        self.days: Counter[str] = Counter(stored.get("days", {}))
        self.marks: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.marks.update((series, Counter(marks)) for series, marks in stored.get("marks", {}).items())
        self.newest: defaultdict[str, list[int]] = defaultdict(list, stored.get("newest", {}))
        self._questions: dict[int, list[Question]] = {}

    @property
    def total(self) -> int:
        return self.days.total()

    def as_stored(self) -> dict[str, Any]:
        return {
            "days": _without_zeros(self.days),
            "marks": {series: kept for series, marks in self.marks.items() if (kept := _without_zeros(marks))},
            "newest": {series: ids for series, ids in self.newest.items() if ids},
        }

    def extend(self, rows: Iterable[Row]) -> None:
        """Count responses that are newer than all counted so far, oldest first."""
        for row in rows:
            for series in self._count(row, 1):
                self.newest[series] = [row[0], *self.newest[series][: QUOTES - 1]]

    def replace(self, old: Row, new: Row | None) -> None:
        quoted = self._count(old, -1) + (self._count(new, 1) if new else [])
        for series in quoted:
            if old[0] >= min(self.newest[series], default=0):
                self.newest[series] = []

    def _count(self, row: Row, sign: int) -> list[str]:
        """Returns the series in which the response could be quoted."""
        _id, version_id, submitted_at, answers = row
        self.days[submitted_at.astimezone(self.zone).date().isoformat()] += sign
        quoted = []
        for series, chart, element in self._questions_of(version_id):
            if element["key"] not in answers:  # It was not shown. A blank is stored as None.
                continue
            answer, counts = answers[element["key"]], self.marks[series]
            counts[SHOWN] += sign
            if answer is not None:
                counts[ANSWERED] += sign
                if chart.quotes:
                    quoted.append(series)
            marks = chart.blank_marks(element) if answer is None else chart.marks(element, answer)
            for mark, amount in marks.items():
                counts[mark] += sign * amount
        return quoted

    def _questions_of(self, version_id: int) -> list[Question]:
        if version_id not in self._questions:
            self._questions[version_id] = questions_in(version_by_id(self.form_id, version_id).definition)
        return self._questions[version_id]


def _without_zeros(marks: Marks) -> Marks:
    return {mark: amount for mark, amount in marks.items() if amount}
