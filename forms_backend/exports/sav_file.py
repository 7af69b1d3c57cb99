"""The coded data as an SPSS file, which holds its own codebook. It needs the `spss` extra."""

from collections.abc import Iterator
from datetime import date, datetime, time
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from django.utils.translation import gettext as _

from forms_backend.exports.sheet import Cell, Sheet
from forms_backend.exports.variables import Dataset, Entries, Variable
from forms_backend.services.reports.rows import Row

PIECE = 256 * 1024
# What SPSS holds, in bytes.
LONGEST_LABEL, LONGEST_MEANING, LONGEST_TEXT = 255, 120, 32_767
_EPOCH = datetime(1582, 10, 14)  # SPSS counts seconds from here.
_FORMATS = {"code": "F8.0", "date": "SDATE10", "time": "TIME5", "datetime": "DATETIME20"}


def lacks_the_extra() -> str:
    if find_spec("pyreadstat") and find_spec("pandas"):
        return ""
    return _("SPSS files need the extra formagent[spss] on the server. The export for analysis has the same data.")


def write_sav(sheet: Sheet) -> Iterator[bytes]:
    import pandas  # They are large, and most servers never need them.
    import pyreadstat

    data = Dataset(sheet)
    rows: list[Row] = []
    table: list[list[Cell]] = []
    for batch in data.batches():
        rows += batch
        table += map(data.cells, batch)
    cells = [(one, [line[place] for line in table]) for place, one in enumerate(data.variables)]
    cells += [column for entries in Entries.all_of(data) for column in entries.side_by_side(rows)]
    variables = [one for one, _column in cells]
    columns = {
        one.name: pandas.Series([_value(one, cell) for cell in column], dtype=object if one.kind == "text" else float)
        for one, column in cells
    }
    with TemporaryDirectory() as folder:
        path = Path(folder, "data.sav")
        pyreadstat.write_sav(
            pandas.DataFrame(columns),
            path,
            column_labels={one.name: _cut(one.label, LONGEST_LABEL) for one in variables},
            variable_value_labels={
                one.name: {code: _cut(meaning, LONGEST_MEANING) for code, meaning in one.codes.items()}
                for one in variables
                if one.codes
            },
            variable_format={one.name: _FORMATS[one.kind] for one in variables if one.kind in _FORMATS},
            variable_measure={one.name: "nominal" if one.kind in ("code", "text") else "scale" for one in variables},
            row_compress=True,
        )
        with path.open("rb") as file:
            yield from iter(lambda: file.read(PIECE), b"")


def _value(variable: Variable, cell: Cell) -> str | float | None:
    if variable.kind == "text":
        return _cut("" if cell is None else str(cell), LONGEST_TEXT)
    if isinstance(cell, time):
        cell = datetime.combine(_EPOCH, cell)
    if isinstance(cell, date):
        return ((cell if isinstance(cell, datetime) else datetime.combine(cell, time.min)) - _EPOCH).total_seconds()
    return None if isinstance(cell, str) else cell


def _cut(text: str, most_bytes: int) -> str:
    return text.encode()[:most_bytes].decode(errors="ignore")
