"""A workbook, written as SpreadsheetML directly: a general library spends most of a large export on its cells."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from html import escape
from itertools import chain, islice, product
from pathlib import Path
from string import ascii_uppercase
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from forms_backend.exports.sheet import Cell, Sheet

ROWS_PER_WORKSHEET = 1_048_575
LONGEST_TEXT = 32_767
PIECE = 256 * 1024
FIRST_SAFE_YEAR = 1901  # Spreadsheets have no dates before 1900, and disagree about that year.
DAY_ZERO, DAY = datetime(1899, 12, 30), timedelta(days=1)
HEADING, TEXT, DATETIME, DATE, TIME = range(1, 6)  # places in styles.xml
PARTS = {
    "[Content_Types].xml": "content_types",
    "_rels/.rels": "package",
    "xl/workbook.xml": "workbook",
    "xl/_rels/workbook.xml.rels": "parts",
    "xl/styles.xml": "styles",
}
# What XML cannot hold is written as _xHHHH_, and so is the start of text that looks like that.
NEEDS_CODE = re.compile("[\\x00-\\x08\\x0b-\\x1f\\ufffe\\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def write_xlsx(sheet: Sheet) -> Iterator[bytes]:
    """A ZIP is widely readable only if its sizes are known beforehand, so the rows wait on disk."""
    with TemporaryDirectory() as folder:
        book, worksheet = Path(folder, "responses.xlsx"), Path(folder, "sheet.xml")
        names: list[str] = []
        rows = map(sheet.cells, chain.from_iterable(sheet.batches()))
        with ZipFile(book, "w", ZIP_DEFLATED, compresslevel=2) as archive:
            while (first := list(islice(rows, 1))) or not names:
                names.append(_("Responses") + (f" {len(names) + 1}" if names else ""))
                yield from _write_worksheet(worksheet, sheet.headings(), chain(first, rows))
                archive.write(worksheet, f"xl/worksheets/sheet{len(names)}.xml")
            for path, template in PARTS.items():
                archive.writestr(path, render_to_string(f"exports/{template}.xml", {"names": names}))
        with book.open("rb") as file:
            while piece := file.read(PIECE):
                yield piece


def _write_worksheet(path: Path, headings: list[str], rows: Iterator[list[Cell]]) -> Iterator[bytes]:
    every_letter = chain.from_iterable(product(ascii_uppercase, repeat=length) for length in (1, 2, 3))
    letters = ["".join(parts) for parts in islice(every_letter, len(headings))]
    widths = [str(min(max(len(heading) + 4, 20), 45)) for heading in headings]
    start, end = render_to_string("exports/worksheet.xml", {"widths": widths}).split("<!--rows-->")
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(start + _row(1, letters, [_text(heading, HEADING) for heading in headings]))
        for number, cells in enumerate(islice(rows, ROWS_PER_WORKSHEET), 2):
            file.write(_row(number, letters, [None if cell in (None, "") else _content(cell) for cell in cells]))
            if number % 2000 == 0:
                yield b""  # Lets the server notice a download that was cancelled.
        file.write(end)


def _row(number: int, letters: list[str], contents: list[str | None]) -> str:
    cells = [f'<c r="{letter}{number}"{rest}</c>' for letter, rest in zip(letters, contents, strict=True) if rest]
    return f'<row r="{number}">{"".join(cells)}</row>'


def _content(cell: Cell) -> str:
    """What follows a cell's address."""
    if isinstance(cell, str):
        return _text(cell, TEXT)
    if isinstance(cell, time):
        return f' s="{TIME}"><v>{(datetime.combine(DAY_ZERO, cell) - DAY_ZERO) / DAY}</v>'
    if not isinstance(cell, date):
        return f"><v>{cell}</v>"
    if cell.year < FIRST_SAFE_YEAR:
        return _text(str(cell), TEXT)
    if isinstance(cell, datetime):
        return f' s="{DATETIME}"><v>{(cell - DAY_ZERO) / DAY}</v>'
    return f' s="{DATE}"><v>{(cell - DAY_ZERO.date()).days}</v>'


def _text(text: str, style: int) -> str:
    coded = NEEDS_CODE.sub(_code, text[:LONGEST_TEXT])
    return f' s="{style}" t="inlineStr"><is><t xml:space="preserve">{escape(coded, quote=False)}</t></is>'


def _code(character: re.Match[str]) -> str:
    return f"_x{ord(character[0]):04X}_"
