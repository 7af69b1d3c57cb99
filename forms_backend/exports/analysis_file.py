"""The coded data and its codebook, as CSV files in one ZIP."""

import codecs
from collections.abc import Iterable, Iterator, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from forms_backend.exports.csv_file import csv_lines
from forms_backend.exports.sheet import Cell, Sheet
from forms_backend.exports.variables import Dataset, Entries, Variable
from forms_backend.exports.zip_file import Pipe

CODEBOOK = ("file", "variable", "label", "type", "code", "meaning", "key")  # for programs, so not translated

Batches = Iterable[Iterable[Sequence[Cell]]]


def write_analysis(sheet: Sheet) -> Iterator[bytes]:
    data = Dataset(sheet)
    tables: dict[str, tuple[list[Variable], Batches]] = {
        "data.csv": (data.variables, (map(data.cells, batch) for batch in data.batches())),
        **{f"data_{one.group.name}.csv": (one.variables, _entries(data, one)) for one in Entries.all_of(data)},
    }
    codebook = [line for name, (variables, _batches) in tables.items() for line in _described(name, variables)]
    pipe = Pipe()
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        yield from _write(archive, pipe, "codebook.csv", CODEBOOK, [codebook])
        for name, (variables, batches) in tables.items():
            yield from _write(archive, pipe, name, [variable.name for variable in variables], batches)
    yield pipe.drain()


def _entries(data: Dataset, entries: Entries) -> Batches:
    for batch in data.batches():
        yield [cells for row in batch for cells in entries.rows(row)]


def _described(file: str, variables: list[Variable]) -> Iterator[list[Cell]]:
    """A line for each code, or one for a variable that has none."""
    for variable in variables:
        codes: Iterable[tuple[Cell, Cell]] = variable.codes.items() or [(None, None)]
        for code, meaning in codes:
            yield [file, variable.name, variable.label, variable.kind, code, meaning, variable.key]


def _write(archive: ZipFile, pipe: Pipe, name: str, headings: Sequence[str], batches: Batches) -> Iterator[bytes]:
    with archive.open(name, "w", force_zip64=True) as file:
        file.write(codecs.BOM_UTF8 + csv_lines([headings]))
        for rows in batches:
            file.write(csv_lines(rows))
            yield pipe.drain()
