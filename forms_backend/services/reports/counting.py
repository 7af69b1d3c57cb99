"""Counting responses, the same way for the stored tally and for a fresh count."""

from collections import Counter, defaultdict
from datetime import date
from itertools import islice
from operator import attrgetter
from typing import Any
from zoneinfo import ZoneInfo

from forms_backend.fields import Element
from forms_backend.fields.charts import ANSWERED, SHOWN, Marks
from forms_backend.schema import as_json
from forms_backend.services.reports.questions import Asked, Earlier, Questions, Series
from forms_backend.services.reports.rows import Row

QUOTES = 5


class Counts:
    """`newest` holds, for a series that is quoted, the ids of its last answers. It may be short, never wrong."""

    def __init__(self, questions: Questions, zone: str, stored: dict[str, Any]) -> None:
        self.questions, self.zone = questions, ZoneInfo(zone)
        self.days: Counter[str] = Counter(stored.get("days", {}))
        self.marks: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.marks.update((series, Counter(marks)) for series, marks in stored.get("marks", {}).items())
        self.newest: defaultdict[str, list[int]] = defaultdict(list, stored.get("newest", {}))
        self.quoted = [series for series in questions.series.values() if series.kind.chart.quotes or series.entries]

    @property
    def total(self) -> int:
        return self.days.total()

    def as_stored(self) -> dict[str, Any]:
        return {
            "version": self.questions.newest_version,
            "days": _without_zeros(self.days),
            "marks": {series: kept for series, marks in self.marks.items() if (kept := _without_zeros(marks))},
            "newest": {series: ids for series, ids in self.newest.items() if ids},
        }

    def extend(self, rows: list[Row]) -> None:
        """Count responses that are newer than all counted so far, oldest first."""
        self._count(rows, 1)
        for series in self.quoted:
            self.quote(series, rows[::-1])

    def replace(self, old: Row, new: Row | None) -> None:
        self._count([old], -1)
        self._count([new] if new else [], 1)
        for series in self.quoted:
            if old.id >= min(self.newest[series.name], default=0):
                self.newest[series.name] = []

    def lacks_quotes(self, series: Series) -> bool:
        return len(self.newest[series.name]) < min(QUOTES, self.marks[series.name][ANSWERED])

    def quote(self, series: Series, newest_first: list[Row]) -> None:
        found = (row.id for row in newest_first if self._is_in(series, row.answers.get(series.key)))
        self.newest[series.name] = sorted({*self.newest[series.name], *islice(found, QUOTES)}, reverse=True)[:QUOTES]

    def _is_in(self, series: Series, answer: Any) -> bool:
        if isinstance(answer, Earlier):
            return answer.series is series
        return answer is not None and self.questions.columns[series.key] is series

    def _count(self, rows: list[Row], sign: int) -> None:
        for day, times in self._by_day(rows).items():
            self.days[day.isoformat()] += sign * times
        for version_id, by_key in _by_version_and_key(rows).items():
            for asked in self.questions.asked[version_id]:
                self._count_question(asked, by_key[asked.series.key], sign)
                if entries := asked.series.entries:
                    self._count_entries(entries.asked[version_id], by_key[asked.series.key], sign)

    def _by_day(self, rows: list[Row]) -> dict[date, int]:
        """Where responses are many, the earliest and the latest of a batch mostly share a day."""

        def day_of(row: Row) -> date:
            return row.submitted_at.astimezone(self.zone).date()

        in_order = sorted(rows, key=attrgetter("time"))
        if rows and (day := day_of(in_order[0])) == day_of(in_order[-1]):
            return {day: len(rows)}
        return Counter(map(day_of, rows))

    def _count_entries(self, children: list[Asked], shown: list[Any], sign: int) -> None:
        """A question in a repeating group is counted once for each entry that showed it."""
        rows = [row for each in shown for row in (each.answer if isinstance(each, Earlier) else each or ())]
        for child in children:
            self._count_question(child, [row[child.series.key] for row in rows if child.series.key in row], sign)

    def _count_question(self, asked: Asked, shown: list[Any], sign: int) -> None:
        given = [answer for answer in shown if answer is not None]
        blanks = len(shown) - len(given)
        if asked.series is not asked.latest:
            earlier = [answer.answer for answer in given if isinstance(answer, Earlier)]
            self._add(asked.series, asked.element, earlier, 0, sign)
            given = [answer for answer in given if not isinstance(answer, Earlier)]
        self._add(asked.home, asked.element, given, blanks, sign)

    def _add(self, series: Series, element: Element, given: list[Any], blanks: int, sign: int) -> None:
        counts, shown = self.marks[series.name], len(given) + blanks
        marks = {SHOWN: shown, ANSWERED: len(given), **series.kind.chart.marks(as_json(element), given, shown)}
        for mark, amount in marks.items():
            counts[mark] += sign * amount


def _by_version_and_key(rows: list[Row]) -> dict[int, defaultdict[str, list[Any]]]:
    """The answers of those who were shown each question. A blank is None."""
    alike: defaultdict[tuple[int, tuple[str, ...]], list[Any]] = defaultdict(list)
    for row in rows:
        alike[row.version_id, tuple(row.answers)].append(row.answers.values())
    columns: dict[int, defaultdict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for (version_id, keys), values in alike.items():
        for key, column in zip(keys, zip(*values, strict=True), strict=True):
            columns[version_id][key] += column
    return columns


def _without_zeros(marks: Marks) -> Marks:
    return {mark: amount for mark, amount in marks.items() if amount}
