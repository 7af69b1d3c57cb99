"""Responses as files. One `Sheet` feeds every writer, and each writer yields its file in pieces."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from forms_backend.exports.csv_file import write_csv
from forms_backend.exports.json_file import write_json
from forms_backend.exports.sheet import Sheet
from forms_backend.exports.xlsx_file import write_xlsx
from forms_backend.exports.zip_file import write_zip


class Format(NamedTuple):
    content_type: str
    write: Callable[[Sheet], Iterator[bytes]]


FORMATS = {
    "csv": Format("text/csv; charset=utf-8", write_csv),
    "xlsx": Format("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx),
    "json": Format("application/json", write_json),
    "zip": Format("application/zip", write_zip),
}
