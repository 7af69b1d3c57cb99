"""Dates and times as exports and spreadsheets write them. A column has one order of day and month throughout."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from typing import Literal

from django.utils.translation import gettext as _

from formagent.imports.files import Cell
from forms_backend.fields import Refusal
from forms_backend.fields.characters import folded
from forms_backend.fields.typed_dates import read_datetime

Order = Literal["DMY", "MDY"]

_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?![\d/.-])")
_OFFSET = re.compile(
    r"(?:(?: ?(?:gmt|utc))|(?<=:\d\d) ?(?=[+z-]))(?:z|(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?$"
)
# Google Forms writes these in place of an offset. CST is Chicago's: it gives China as GMT+8.
_ZONES = {
    **{"hst": -10, "akst": -9, "akdt": -8, "pst": -8, "pdt": -7, "mst": -7, "mdt": -6, "cst": -6, "cdt": -5},
    **{"est": -5, "edt": -4, "ast": -4, "adt": -3, "wet": 0, "west": 1, "bst": 1, "cet": 1, "cest": 2, "eet": 2},
    **{"eest": 3, "awst": 8, "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13},
}
_FRACTION = re.compile(r"(?<=:\d\d:\d\d)\.\d+")
_PERIOD_LAST = re.compile(r"(\d\d?:[\d:]+) ?(上午|下午)$")
_DAY_ZERO = datetime(1899, 12, 30)  # of spreadsheets
_SERIAL_DAYS = (20_000, 80_000)


def order_shown(cells: Iterable[Cell]) -> Order | None:
    """What most of the dates that can be read in only one way say."""
    votes = sum((first > 12) - (second > 12) for first, second in _pairs(cells))
    return "DMY" if votes > 0 else "MDY" if votes < 0 else None


def ambiguous(cell: Cell) -> bool:
    return any(first != second and max(first, second) <= 12 for first, second in _pairs([cell]))


def _pairs(cells: Iterable[Cell]) -> Iterable[tuple[int, int]]:
    return ((int(found[1]), int(found[2])) for cell in cells if (found := _YEAR_LAST.match(str(cell))))


def moment_in(cell: Cell, order: Order | None) -> datetime | None:
    """It has a zone only if the cell names one."""
    if not isinstance(cell, str) or re.fullmatch(r"\d{5}(\.\d+)?", cell):
        is_serial = _SERIAL_DAYS[0] < float(cell) < _SERIAL_DAYS[1]
        return _DAY_ZERO + timedelta(seconds=round(float(cell) * 86_400)) if is_serial else None
    text, zone = _without_zone(_FRACTION.sub("", folded(cell[:100])))
    text = _PERIOD_LAST.sub(r"\2\1", text).replace(". m.", ".m.")
    if found := _YEAR_LAST.match(text):
        first, second, year = map(int, found.groups())
        day, month = (second, first) if order == "MDY" or (order is None and second > 12) else (first, second)
        if year < 100:
            year += 2000 if year <= date.today().year % 100 + 10 else 1900
        text = f"{year}-{month}-{day}{text[found.end() :]}"
    try:
        moment = read_datetime(text, {}) or read_datetime(f"{text} 0:00", {})
    except Refusal:
        return None
    return moment.replace(tzinfo=zone) if moment else None


def _without_zone(text: str) -> tuple[str, tzinfo | None]:
    rest, _space, name = text.rpartition(" ")
    if name in _ZONES:
        return rest, timezone(timedelta(hours=_ZONES[name]))
    if not (found := _OFFSET.search(text)):
        return text, None
    offset = timedelta(hours=int(found["hours"] or 0), minutes=int(found["minutes"] or 0))
    if offset >= timedelta(days=1):
        return text, None
    return text[: found.start()], timezone(-offset if found["sign"] == "-" else offset) if offset else UTC


def sent_at(cell: Cell, order: Order | None, zone: tzinfo) -> datetime:
    moment = moment_in(cell, order)
    if moment is None or not 1970 < moment.year < 3000:
        raise Refusal(_("Enter a date and a time, like 2030-05-10 14:30."))
    return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
