"""XLSX: every visible sheet, in order."""

from itertools import islice
from typing import Any

from openpyxl import load_workbook

from formagent.documents import question_table, refusals, tables
from formagent.documents.limits import MAX_COLUMNS, MAX_PAGES, ROWS_READ
from formagent.documents.readers.office import ordinary


def read(content: bytes) -> list[str]:
    sheets = sheets_of(content, ROWS_READ)
    # Beside a list of questions, the other sheets are notes and look-up lists.
    questions = {
        title: rows for title, rows in sheets.items() if question_table.lines_of(rows) or tables.has_questions(rows)
    }
    parts = {title: lines for title, rows in (questions or sheets).items() if (lines := tables.of_sheet(rows))}
    if len(parts) == 1:
        return next(iter(parts.values()))
    return [line for title, lines in parts.items() for line in _as_section(title, lines)]


def sheets_of(content: bytes, count: int | None) -> dict[str, list[list[str]]]:
    """Those of each sheet's first `count` rows that are not empty, by its title."""
    book = load_workbook(ordinary(content), read_only=True, data_only=True)
    if len(book.worksheets) > MAX_PAGES:
        raise refusals.too_many_pages()
    return {sheet.title: _rows(sheet, count) for sheet in book.worksheets if sheet.sheet_state == "visible"}


def _as_section(title: str, lines: list[str]) -> list[str]:
    return lines if lines[0].startswith("#") else [f"## {title}", *lines]


def _rows(sheet: Any, count: int | None) -> list[list[str]]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    rows = []
    for values in islice(sheet.iter_rows(values_only=True), count):
        if any(values[MAX_COLUMNS:]):
            raise refusals.too_many_columns()
        rows.append(["" if value is None else str(value) for value in values[:MAX_COLUMNS]])
    return [row for row in rows if any(row)]
