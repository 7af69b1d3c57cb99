"""Responses as files. One `Sheet` feeds every writer, and each writer yields its file in pieces."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from forms_backend.exports.analysis_file import write_analysis
from forms_backend.exports.csv_file import write_csv
from forms_backend.exports.json_file import write_json
from forms_backend.exports.sav_file import lacks_the_extra, write_sav
from forms_backend.exports.sheet import Sheet
from forms_backend.exports.xlsx_file import write_xlsx
from forms_backend.exports.zip_file import write_zip


class Format(NamedTuple):
    content_type: str
    write: Callable[[Sheet], Iterator[bytes]]
    file_extension: str = ""  # if it is not the format's name
    obstacle: Callable[[], str] = str  # why this server cannot write it, if it cannot


FORMATS = {
    "csv": Format("text/csv; charset=utf-8", write_csv),
    "xlsx": Format("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx),
    "json": Format("application/json", write_json),
    "zip": Format("application/zip", write_zip),
    "analysis": Format("application/zip", write_analysis, "analysis.zip"),
    "sav": Format("application/x-spss-sav", write_sav, obstacle=lacks_the_extra),
}
