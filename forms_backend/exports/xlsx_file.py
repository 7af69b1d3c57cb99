import re
from collections.abc import Iterator
from datetime import date, datetime, time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.exports.entry_sheet import EntrySheet
from forms_backend.exports.sheet import Cell, Sheet, distinct

ROWS_PER_WORKSHEET = 1_048_575
LONGEST_TITLE = 24
NOT_IN_A_TITLE = re.compile(r"[\x00-\x1f\[\]:*?/\\\U00010000-\U0010ffff]")
PIECE = 256 * 1024
MOMENT_FORMATS = {datetime: "yyyy-mm-dd hh:mm", date: "yyyy-mm-dd", time: "hh:mm"}
FIRST_SAFE_YEAR = 1901  # Spreadsheets have no dates before 1900, and disagree about that year.


def write_xlsx(sheet: Sheet) -> Iterator[bytes]:
    """A workbook is a ZIP that can only be finished last, so the rows wait on disk and not in memory."""
    from xlsxwriter import Workbook  # Imported here to keep the server's start quick.

    with TemporaryDirectory() as folder:
        path = Path(folder, "responses.xlsx")
        with Workbook(path, {"constant_memory": True, "tmpdir": folder, "use_zip64": True}) as workbook:
            groups = EntrySheet.all_of(sheet)
            title, *titles = distinct([_("Responses"), *(_as_title(group.title) for group in groups)])
            writer = _Writer(workbook, title, sheet.headings())
            others = {
                group: _Writer(workbook, name, group.headings()) for group, name in zip(groups, titles, strict=True)
            }
            for batch in sheet.batches():
                for response in batch:
                    writer.add_row(sheet.cells(response))
                    for group, other in others.items():
                        for cells in group.rows(response):
                            other.add_row(cells)
                yield b""  # Lets the server notice a download that was cancelled.
        with path.open("rb") as file:
            while piece := file.read(PIECE):
                yield piece


def _as_title(label: str) -> str:
    """Short enough to take a number too. Excel keeps “History” for itself."""
    title = NOT_IN_A_TITLE.sub(" ", label)[:LONGEST_TITLE].strip(" '")
    return f"{title}_" if title.casefold() in ("", "history") else title


class _Writer:
    def __init__(self, workbook: Any, title: str, headings: list[str]) -> None:
        self.workbook, self.title, self.headings, self.worksheets = workbook, title, headings, 0
        self.bold = workbook.add_format({"bold": True, "num_format": "@"})
        self.text = workbook.add_format({"num_format": "@"})
        self.moments = {kind: workbook.add_format({"num_format": code}) for kind, code in MOMENT_FORMATS.items()}
        self._start_worksheet()

    def add_row(self, cells: list[Cell]) -> None:
        if self.row == ROWS_PER_WORKSHEET:
            self._start_worksheet()
        self.row += 1
        for column, cell in enumerate(cells):
            if isinstance(cell, int | float):
                self.worksheet.write_number(self.row, column, cell)
            elif isinstance(cell, date | time) and getattr(cell, "year", FIRST_SAFE_YEAR) >= FIRST_SAFE_YEAR:
                self.worksheet.write_datetime(self.row, column, cell, self.moments[type(cell)])
            elif cell:
                self._write_text(column, str(cell), self.text)

    def _start_worksheet(self) -> None:
        self.worksheets += 1
        self.worksheet = self.workbook.add_worksheet(
            self.title + (f" {self.worksheets}" if self.worksheets > 1 else "")
        )
        self.worksheet.freeze_panes(1, 0)
        self.row = 0
        for column, heading in enumerate(self.headings):
            self.worksheet.set_column(column, column, min(max(len(heading) + 4, 20), 45))
            self._write_text(column, heading, self.bold)

    def _write_text(self, column: int, text: str, style: Any) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for its own markup, and put it into the file unescaped.
            self.worksheet.write_rich_string(self.row, column, text[0], text[1], text[2:], style)
        else:
            self.worksheet.write_string(self.row, column, text, style)
