import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from forms_backend.exports.entry_sheet import EntrySheet
from forms_backend.exports.sheet import Cell, Sheet

FORMULA = re.compile(" *[=+\\-@＝＋－＠\t\r\n]")


def write_csv(sheet: Sheet) -> Iterator[bytes]:
    # Without the byte-order mark, Excel reads UTF-8 in the computer's old encoding.
    yield codecs.BOM_UTF8 + csv_lines([sheet.headings()])
    for batch in sheet.batches():
        yield csv_lines(map(sheet.cells, batch))


def write_entries_csv(entries: EntrySheet) -> Iterator[bytes]:
    yield codecs.BOM_UTF8 + csv_lines([entries.headings()])
    for batch in entries.sheet.batches():
        yield csv_lines(cells for row in batch for cells in entries.rows(row))


def csv_lines(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    # Quoting all text keeps it in one cell even where the spreadsheet splits at semicolons.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, rows))
    return text.getvalue().encode()


def _inert(row: Sequence[Cell]) -> list[Cell]:
    """A `PhoneNumber` is not exactly a `str`, and stays as it is."""
    return [f"'{cell}" if type(cell) is str and FORMULA.match(cell) else cell for cell in row]
