"""CSV, with whichever divider the spreadsheet's country uses."""

import csv
from io import StringIO
from itertools import islice

from formagent.documents import tables
from formagent.documents.decoding import decode
from formagent.documents.limits import ROWS_READ
from formagent.documents.question_table import HEADING_ROWS

DIVIDERS = ",;\t|，"


def read(content: bytes) -> list[str]:
    return tables.of_sheet(rows_of(content, ROWS_READ))


def rows_of(content: bytes, count: int | None) -> list[list[str]]:
    text = decode(content)
    if text[:4].lower() == "sep=":
        text = text.partition("\n")[2]
    divider = max(DIVIDERS, key=lambda divider: _fit(_rows(text, divider, HEADING_ROWS)))
    return _rows(text, divider, count)


def _rows(text: str, divider: str, count: int | None) -> list[list[str]]:
    return list(islice(filter(any, csv.reader(StringIO(text), delimiter=divider, skipinitialspace=True)), count))


def _fit(rows: list[list[str]]) -> tuple[int, int]:
    """The right divider splits the most rows. csv.Sniffer is misled by titles, and by options within a cell."""
    widths = [len(row) for row in rows if len(row) > 1]
    return (len(widths), min(widths)) if len(widths) * 3 >= len(rows) > 0 else (0, 0)
