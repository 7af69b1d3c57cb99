import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from forms_backend.exports.sheet import Cell, PhoneNumber, Sheet

FORMULA_STARTS = tuple("=+-@＝＋－＠\t\r\n")


def write_csv(sheet: Sheet) -> Iterator[bytes]:
    # Without the byte-order mark, Excel reads UTF-8 in the computer's old encoding.
    yield codecs.BOM_UTF8 + _lines([sheet.headings()])
    for batch in sheet.batches():
        yield _lines(map(sheet.cells, batch))


def _lines(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    # Quoting all text keeps it in one cell even where the spreadsheet splits at semicolons.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode()


def _inert(cell: Cell) -> Cell:
    if not isinstance(cell, str) or not cell.lstrip(" ").startswith(FORMULA_STARTS):
        return cell
    return cell if isinstance(cell, PhoneNumber) else f"'{cell}"
