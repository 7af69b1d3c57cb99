"""The responses of a form as headings and rows of typed cells, across all its versions."""

from collections.abc import Callable, Iterator
from datetime import time
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from forms_backend.exports import mark_columns
from forms_backend.fields import Element, field_type
from forms_backend.fields.base import Cell as FilledCell
from forms_backend.fields.contact import Phone
from forms_backend.services.live.seats import Answers
from forms_backend.services.reports import standing
from forms_backend.services.reports.filters import Selection
from forms_backend.services.reports.marks import Key, Marks
from forms_backend.services.reports.questions import Column, Earlier, Questions
from forms_backend.services.reports.rows import Row

Cell = FilledCell | None


class PhoneNumber(str):
    """Text that passed as a phone number, so its leading + starts no formula."""


class AnswerColumns:
    def __init__(self, columns: list[Column], questions: Questions) -> None:
        self.columns = columns
        self._readers = [_reader(column) for column in columns]
        places = {column.key: place for place, column in enumerate(columns)}
        self._phones = {
            version_id: [places[q.series.key] for q in asked if _is_phone(q.element) and q.series.key in places]
            for version_id, asked in questions.asked.items()
        }

    def headings(self) -> list[str]:
        return list(map(_heading, self.columns))

    def cells(self, version_id: int, answers: Answers) -> list[Cell]:
        cells = [read(answers) for read in self._readers]
        for place in self._phones[version_id]:
            if isinstance(cell := cells[place], str) and cell[1:].isdigit():  # An extension would make it a formula.
                cells[place] = PhoneNumber(cell)
        return cells


class Sheet:
    def __init__(self, selection: Selection) -> None:
        self.selection, self.form, self.questions = selection, selection.form, selection.questions
        self.zone = ZoneInfo(self.form.time_zone)
        self.columns = Column.all_of(self.questions)
        self._answers = AnswerColumns(self.columns, self.questions)
        self._parts = standing.parts_used(self.form)
        self._standing: dict[int, dict[str, Any]] = {}  # of the latest batch
        self._key = Key(self.questions)
        self.marks: dict[int, Marks] = {}  # likewise, if it is a quiz
        self._newest = self.form.responses.order_by("-id").values_list("id", flat=True).first() or 0

    def batches(self) -> Iterator[list[Row]]:
        """Oldest first, without what arrives during the export."""
        for batch in self.selection.batches(up_to=self._newest):
            if self._parts:
                self._standing = standing.parts_by_id(self.form, [row.id for row in batch])
            if self._key:
                self.marks = self._key.marks_in(batch)
            yield batch

    def standing_of(self, row: Row) -> dict[str, Any]:
        return self._standing.get(row.id) or dict.fromkeys(self._parts)

    def headings(self) -> list[str]:
        wanted = [_("Submitted") + f" ({self.zone.key})", *self._answers.headings(), _("Response number")]
        parts = {
            "person_name": _("Name on the roster"),
            "waiting": _("Waiting list"),
            "status": _("Status"),
            "note": _("Note"),
            "screened_out": _("Screened out"),
        }
        wanted += [parts[name] for name in self._parts]
        wanted += mark_columns.headings(self._key) if self._key else []
        return distinct(wanted)

    def submitted(self, row: Row) -> Cell:
        submitted = row.submitted_at.astimezone(self.zone).replace(tzinfo=None, microsecond=0)
        return submitted.date() if self.form.has_anonymous and submitted.time() == time.min else submitted

    def cells(self, row: Row) -> list[Cell]:
        cells = [self.submitted(row), *self._answers.cells(row.version_id, row.answers), row.id]
        if self._parts:
            cells += [_yes_or_no(part) if isinstance(part, bool) else part for part in self.standing_of(row).values()]
        if self.marks:
            cells += mark_columns.cells(self._key, self.marks[row.id])
        return cells


def distinct(names: list[str]) -> list[str]:
    """A name that comes again, in any capitals, gets a number."""
    found: dict[str, str] = {}
    for name in names:
        candidate, count = name, 1
        while candidate.casefold() in found:
            count += 1
            candidate = f"{name} ({count})"
        found[candidate.casefold()] = candidate
    return list(found.values())


def _yes_or_no(flag: bool) -> str:
    return _("Yes") if flag else _("No")


def _heading(column: Column) -> str:
    return _("%(label)s (removed)") % {"label": column.label} if column.series.is_removed else column.label


def _is_phone(element: Element) -> bool:
    return isinstance(field_type(element), Phone)


def _reader(column: Column) -> Callable[[Answers], Cell]:
    if column.row:
        return column.label_in
    series, other_name = column.series, f"{column.series.key}.other"

    @lru_cache(maxsize=1000, typed=True)
    def of_option(answer: Any) -> Cell:
        return series.cell(list(answer) if isinstance(answer, tuple) else answer)

    def read(answers: Answers) -> Cell:
        answer = answers.get(series.key)
        if answer is None:
            return None
        cell: Cell
        if not series.options or isinstance(answer, Earlier):
            cell = series.cell(answer)
        else:
            cell = of_option(tuple(answer) if isinstance(answer, list) else answer)
        return f"{cell}: {answers[other_name]}" if other_name in answers else cell

    return read
