"""From a file's bytes to sheets of cells, within limits. This runs in the child process that reads users' files."""

import csv
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from io import BytesIO, StringIO
from itertools import islice
from pathlib import PurePath
from typing import Any
from zipfile import ZipFile

from django.utils.translation import gettext as _
from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

from formagent.documents import refusals
from formagent.documents.decoding import decode
from forms_backend.errors import BackendError, InvalidDefinition, TooLarge
from forms_backend.fields.characters import storable
from forms_backend.limits import MEGABYTE

MAX_FILE_MB = 20
MAX_UNPACKED_MB = 100
MEMORY_MB = 500
MAX_ROWS = 20_000  # Respondents wait while they are written.
MAX_COLUMNS = 1_000
MAX_CELLS = 2_000_000
HEADING_ROWS = 10  # A title and notes may stand above the headings.

Cell = str | int | float  # Dates and times are ISO text.
Row = tuple[int, list[Cell]]  # with its number, as a spreadsheet shows it


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except (BackendError, MemoryError):
        raise
    except PasswordError:
        raise refusals.encrypted() from None
    except BaseException as error:  # A panic in the reader of workbooks is no `Exception`.
        hint = _("Export it again from the tool that made it.")
        raise refusals.Unreadable(_("That file seems to be damaged."), code="broken", hint=hint) from error


def too_large(message: str) -> TooLarge:
    return TooLarge(message, hint=_("Split it, and import the parts one after another."))


@dataclass
class Source:
    """A file, opened in whichever way an importer asks for."""

    name: str
    content: bytes

    @property
    def title(self) -> str:
        return PurePath(self.name).stem

    @cached_property
    def book(self) -> CalamineWorkbook | None:
        if self.content.startswith(b"PK\3\4"):
            with ZipFile(BytesIO(self.content)) as archive:
                members = archive.infolist()
            if not any(member.filename.startswith(("xl/", "content.xml")) for member in members):
                return None
            if sum(member.file_size for member in members) > MAX_UNPACKED_MB * MEGABYTE:
                raise too_large(_("That file unpacks to more than %(size)s MB.") % {"size": MAX_UNPACKED_MB})
        elif not self.content.startswith(b"\xd0\xcf\x11\xe0") or "WordDocument".encode("utf-16-le") in self.content:
            return None
        return CalamineWorkbook.from_filelike(BytesIO(self.content))

    @cached_property
    def text(self) -> str:
        """Empty unless it is a text file."""
        if self.content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF-")) or not self.content:
            return ""
        return decode(self.content)

    @cached_property
    def json(self) -> Any:
        """None unless it looks like JSON."""
        if not (self.text.lstrip().startswith("{") or self.name.lower().endswith(".json")):
            return None
        try:
            return json.loads(self.text)
        except (ValueError, RecursionError) as error:
            message = _("This file is not a form definition in JSON: %(cause)s.") % {"cause": error}
            raise InvalidDefinition(message, hint=_("Export it again from the tool that made it.")) from None

    def sheet(self, name: str) -> list[Row]:
        assert self.book is not None
        sheet = self.book.get_sheet_by_name(name, load_merged_cells=False)
        last_row, last_column = sheet.end or (0, 0)
        _check_size(sheet.height - HEADING_ROWS, sheet.width, (last_row + 1) * (last_column + 1))
        return _filled(sheet.to_python(skip_empty_area=False))

    def tables(self) -> Iterator[list[Row]]:
        """Each visible sheet, or the one of a CSV."""
        if self.book:
            shown = (sheet for sheet in self.book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
            yield from (self.sheet(sheet.name) for sheet in shown)
        elif self.text:
            yield _delimited(self.text)


def _delimited(text: str) -> list[Row]:
    if text[:4].lower() == "sep=":
        text = text.partition("\n")[2]
    csv.field_size_limit(MAX_FILE_MB * MEGABYTE)

    def reader(divider: str) -> Iterator[list[str]]:
        return csv.reader(StringIO(text), delimiter=divider, skipinitialspace=True)

    def fit(divider: str) -> tuple[int, int]:
        """Headings and rows are equally wide. Ticks joined by semicolons within a cell are not."""
        widths = [len(row) for row in islice(filter(any, reader(divider)), 2 * HEADING_ROWS) if len(row) > 1]
        return max(((widths.count(width), width) for width in widths), default=(0, 0))

    rows = _filled(reader(max(",;\t|，", key=fit)))
    _check_size(len(rows) - HEADING_ROWS, max((len(cells) for _number, cells in rows), default=0), 0)
    return rows


def _check_size(rows: int, columns: int, cells: int) -> None:
    if rows > MAX_ROWS:
        raise too_large(_("That sheet has more than %(rows)s rows.") % {"rows": MAX_ROWS})
    if columns > MAX_COLUMNS:
        raise too_large(_("That sheet has more than %(columns)s columns.") % {"columns": MAX_COLUMNS})
    if max(cells, rows * columns) > MAX_CELLS:
        raise too_large(_("That sheet has more than %(cells)s cells.") % {"cells": MAX_CELLS})


def _filled(rows: Any) -> list[Row]:
    numbered = ((number, [_cell(value) for value in values]) for number, values in enumerate(rows, 1))
    return list(islice((row for row in numbered if any(cell != "" for cell in row[1])), 2 * MAX_ROWS))


def _cell(value: Any) -> Cell:
    if isinstance(value, str):
        return storable(value).strip()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime):  # A spreadsheet holds it as a fraction of a day, which may fall just short.
        return (value + timedelta(milliseconds=500)).isoformat(" ", "seconds")
    if isinstance(value, date | time | timedelta):
        return str(value)
    return int(value) if float(value).is_integer() else float(f"{value:.15g}")
