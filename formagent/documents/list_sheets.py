"""A sheet may hold questions, dependent lists or a roster. Each reading is kept, since only the message says which."""

import csv
import io
from importlib import import_module
from typing import Any

from formagent.documents import reading
from formagent.documents.readers import delimited
from forms_backend import name_lists
from forms_backend.definition.list_tables import Row, branches
from forms_backend.errors import BackendError, TooLarge
from forms_backend.limits import MAX_DEPENDENT_OPTIONS

ROWS_KEPT = 2 * MAX_DEPENDENT_OPTIONS  # Enough for a list that is too long to be refused, and not cut short.


def read(name: str, content: bytes) -> dict[str, Any]:
    """The file's text, and for a sheet its table and its people."""
    try:
        text = reading.read(name, content)
    except TooLarge:
        if not (table := _table_in(_sheets_of(name, content))):
            raise
        return {"text": "\n".join(f"- {heading}" for heading in table[0]), "table": table}
    sheets = _sheets_of(name, content)
    return {"text": text, "table": _table_in(sheets), "roster": _roster_in(sheets) if sheets else None}


def _sheets_of(name: str, content: bytes) -> list[list[Row]]:
    match reading.reader_for(name, content):
        case "excel":
            excel = import_module("formagent.documents.readers.excel")  # Its library is slow to load.
            return list(excel.sheets_of(content, ROWS_KEPT).values())
        case "delimited":
            return [delimited.rows_of(content, ROWS_KEPT)]
    return []


def _table_in(sheets: list[list[Row]]) -> list[Row] | None:
    """The first sheet that branches. A title above the table is left out."""
    tables = (rows[1:] if rows and sum(map(bool, rows[0])) == 1 else rows for rows in sheets)
    return next(filter(branches, tables), None)


def _roster_in(sheets: list[list[Row]]) -> dict[str, str]:
    try:
        people = name_lists.people_in_sheets(sheets)
    except BackendError as refusal:
        return {"message": refusal.message, "hint": refusal.hint}
    cells = io.StringIO()
    csv.writer(cells, delimiter="\t").writerows([("Name", "Email"), *people])
    return {"people": cells.getvalue()}
