"""Dates and times as people type them. What could mean two things is refused, never guessed."""

import re
from datetime import date, datetime, time

from django.utils.translation import gettext as _

from forms_backend.fields.base import Refusal, Settings
from forms_backend.fields.regional import date_order

_YEAR_FIRST = re.compile(r"(\d{4})(?:(\d\d)(\d\d)| ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?[日号]?)")
_YEAR_LAST = re.compile(r"(\d\d?) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d{4})")
_DAY, _MONTH = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})\.?"
_WORDED = [re.compile(rf"{start},?[ -](?P<year>\d{{4}})") for start in (f"{_DAY}[ -]{_MONTH}", f"{_MONTH} {_DAY}")]
_MONTHS = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]

_CLOCK = re.compile(
    r"(?P<before>上午|早上|下午|晚上)? ?(?P<hour>\d\d?)"
    r"(?:[:.h点时]?(?P<minute>\d\d)分?(?::(?P<second>\d\d))?|(?P<half>点半)|[h点时])?"
    r" ?(?:(?P<after>[ap])\.?m\.?)?"
)
_HOURS_ADDED = {"a": 0, "上午": 0, "早上": 0, "p": 12, "下午": 12, "晚上": 12}
_GAP = re.compile(r"(?<=\d)t(?=\d)|,? (?:at )?|(?<=[日号])")


def read_date(entry: str, settings: Settings) -> date | None:
    """None if it is no date. Raises `Refusal` if it could be two."""
    parts = _date_parts(entry, settings)
    try:
        return date(*parts) if parts else None
    except ValueError:
        return None


def _date_parts(entry: str, settings: Settings) -> tuple[int, ...] | None:
    if found := _YEAR_FIRST.fullmatch(entry):
        return tuple(int(part) for part in found.groups() if part)
    if found := _YEAR_LAST.fullmatch(entry):
        first, second, year = map(int, found.groups())
        return (year, first, second) if _month_comes_first(first, second, settings) else (year, second, first)
    for spelling in _WORDED:
        if found := spelling.fullmatch(entry):
            month = next((number for number, name in enumerate(_MONTHS, 1) if name.startswith(found["month"])), 0)
            return int(found["year"]), month, int(found["day"])
    return None


def _month_comes_first(first: int, second: int, settings: Settings) -> bool:
    if (order := date_order(settings)) in ("DMY", "MDY"):
        return order == "MDY"
    if first != second and max(first, second) <= len(_MONTHS):
        raise Refusal(_("That could be two different days. Put the year first, like 2030-05-10."))
    return second > first


def read_time(entry: str) -> time | None:
    found = _CLOCK.fullmatch(entry)
    if not found or entry == found["hour"]:  # a bare "7" may be morning or evening
        return None
    hour, minute = int(found["hour"]), 30 if found["half"] else int(found["minute"] or 0)
    if period := found["before"] or found["after"]:
        if hour > 12 and not _HOURS_ADDED[period]:
            return None
        if hour <= 12:
            hour = 0 if (period, hour) == ("晚上", 12) else hour % 12 + _HOURS_ADDED[period]
    try:
        return time(hour, minute, int(found["second"] or 0))
    except ValueError:
        return None


def read_datetime(entry: str, settings: Settings) -> datetime | None:
    for gap in _GAP.finditer(entry):
        if (clock := read_time(entry[gap.end() :].strip())) and (day := read_date(entry[: gap.start()], settings)):
            return datetime.combine(day, clock)
    return None
