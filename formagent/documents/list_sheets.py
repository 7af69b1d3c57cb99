"""A sheet that could hold dependent lists is kept whole, since only the message will say whether it does."""

from importlib import import_module
from typing import Any

from formagent.documents import reading
from formagent.documents.readers import delimited
from forms_backend.definition.list_tables import Row, branches
from forms_backend.errors import TooLarge
from forms_backend.limits import MAX_DEPENDENT_OPTIONS

ROWS_KEPT = 2 * MAX_DEPENDENT_OPTIONS  # Enough for a list that is too long to be refused, and not cut short.


def read(name: str, content: bytes) -> dict[str, Any]:
    """The file's text, and its table if it has one."""
    try:
        text = reading.read(name, content)
    except TooLarge:
        if not (table := rows_of(name, content)):
            raise
        return {"text": "\n".join(f"- {heading}" for heading in table[0]), "table": table}
    return {"text": text, "table": rows_of(name, content)}


def rows_of(name: str, content: bytes) -> list[Row] | None:
    """Of the first sheet that branches. A title above the table is left out."""
    match reading.reader_for(name, content):
        case "excel":
            excel = import_module("formagent.documents.readers.excel")  # Its library is slow to load.
            sheets = list(excel.sheets_of(content, ROWS_KEPT).values())
        case "delimited":
            sheets = [delimited.rows_of(content, ROWS_KEPT)]
        case _:
            return None
    tables = (rows[1:] if rows and sum(map(bool, rows[0])) == 1 else rows for rows in sheets)
    return next(filter(branches, tables), None)
