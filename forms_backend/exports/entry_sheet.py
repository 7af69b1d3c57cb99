"""A repeating group as a sheet of its own, with a row for each entry."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from forms_backend.exports.sheet import AnswerColumns, Cell, Sheet, distinct
from forms_backend.services.reports.questions import Column, Questions
from forms_backend.services.reports.rows import Row


class EntrySheet:
    """Each row starts with its response's number, time and first short text, which is usually a name."""

    def __init__(self, sheet: Sheet, key: str, entries: Questions) -> None:
        self.sheet, self.key = sheet, key
        self.title = sheet.questions.label_of(key)
        texts = [column for column in sheet.columns if column.series.kind.may_be_a_name]
        self._who = AnswerColumns(texts[:1], sheet.questions)
        self._answers = AnswerColumns(Column.all_of(entries), entries)

    @classmethod
    def all_of(cls, sheet: Sheet) -> list["EntrySheet"]:
        return [cls(sheet, key, series.entries) for key, series in sheet.questions.columns.items() if series.entries]

    def headings(self) -> list[str]:
        response = [_("Response number"), self.sheet.headings()[0], *self._who.headings()]
        return distinct([*response, _("Entry"), *self._answers.headings()])

    def rows(self, row: Row) -> Iterator[list[Cell]]:
        response = [row.id, self.sheet.submitted(row), *self._who.cells(row.version_id, row.answers)]
        for number, entry in enumerate(self.sheet.questions.entries_in(self.key, row.answers), 1):
            yield [*response, number, *self._answers.cells(row.version_id, entry)]
