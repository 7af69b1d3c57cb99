"""Reads a moment such as "next Friday at 6 pm". Its parts are the rules under `moment`, and may come in any order."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.numbers import count_of
from formagent.planners.builtin.values.places import zone_named
from formagent.planners.builtin.wording import Match

MONTH_FIRST = ("US", "PH", "CN", "TW", "JP", "KR", "CA")  # regions in which 3/4 is in March
LATEST_YEAR = 2999
LAST_AFTERNOON_HOUR = 7  # "at 6" is taken for the evening, and "at 9" for the morning

Parts = dict[str, Match]


@dataclass
class Moment:
    day: date
    clock: time | None = None
    is_guessed: bool = False  # the words allow another reading

    @property
    def iso(self) -> str:
        return self.day.isoformat() + (f"T{self.clock:%H:%M}" if self.clock else "")

    def has_passed(self, now: datetime) -> bool:
        return datetime.combine(self.day, self.clock or time.max) <= now.replace(tzinfo=None)


def parts_of(words: Span) -> Parts:
    """The parts of a moment; none, unless they account for all of the words."""
    parts: Parts = {}
    for name in wording.names("moment"):
        fit = wording.longest(f"moment.{name}", words, "anywhere")
        if fit and (name != "zone" or zone_named(fit["zone"])):
            parts[name] = fit
            words = words.blank(*fit.found.span(), " ")
    for padding in wording.find_all("moment_padding", words):
        words = words.blank(*padding.found.span(), " ")
    return parts if not words.trim() and parts.keys() - {"zone"} else {}


def moment_of(parts: Parts, now: datetime, region: str | None, usual_day: date | None = None) -> Moment | None:
    """The next such moment after `now`, or None if the calendar has none. A time alone falls on the usual day."""
    try:
        clock, is_guessed = _clock(parts)
        if "ahead" in parts:
            later = shifted(now, parts["ahead"])
            is_exact = wording.classify("time_units", parts["ahead"]["unit"], "whole") in ("60", "1")
            days, clock = [later.date()], later.time() if is_exact else clock
        else:
            days = _days(parts, now.date(), region, usual_day)
    except (ValueError, OverflowError):
        return None
    moments = [Moment(day, clock, is_guessed or _is_open_to_doubt(parts)) for day in days if day.year <= LATEST_YEAR]
    return next((moment for moment in moments if not moment.has_passed(now)), moments[0] if moments else None)


def time_of_day(words: Span) -> tuple[time | None, bool]:
    """The time that the words give, if they give one, and whether its half of the day is a guess."""
    parts = parts_of(words)
    if "clock" not in parts and (hour := count_of(words)) and hour <= 12:
        return time(hour + 12 * (hour <= LAST_AFTERNOON_HOUR)), hour < 12
    try:
        return _clock(parts)
    except ValueError:
        return None, False


def lead_up_to(moment: datetime, parts: Parts) -> datetime:
    """From when to look for a day that lacks its month or its year, if it is meant to be near the moment."""
    if "day_of_month" in parts:
        return moment.replace(day=1, hour=0, minute=0)
    return moment - timedelta(days=180)


def shifted(start: datetime, by: Match, sign: int = 1) -> datetime:
    count = sign * (count_of(by["count"]) or 1)
    minutes = int(wording.classify("time_units", by["unit"], "whole") or 0)
    if minutes:
        return start + timedelta(minutes=count * minutes)
    first = _month_after(start.date(), count)
    return datetime.combine(first.replace(day=min(start.day, _last_day(first).day)), start.timetz())


def _is_open_to_doubt(parts: Parts) -> bool:
    if dated := parts.get("date"):
        return bool(dated["first"]) or not dated["year"]
    return "near_day" not in parts


def _days(parts: Parts, today: date, region: str | None, usual_day: date | None) -> list[date]:
    """The days that the words may mean, the likeliest first."""
    if dated := parts.get("date"):
        return _dates(dated, today, region)
    if month_end := parts.get("month_end"):
        if month := _value("months", month_end["month"]):
            return [_last_day(date(year, month, 1)) for year in (today.year, today.year + 1)]
        return [_last_day(_month_after(today, bool(month_end["next"])))]
    if monthly := parts.get("day_of_month"):
        months = [_month_after(today, ahead) for ahead in range(bool(monthly["next"]), 3)]
        number = count_of(monthly["day"]) or 0
        return [first.replace(day=number) for first in months if number <= _last_day(first).day]
    if weekly := parts.get("weekday"):
        weeks = 2 if weekly["after_next"] else bool(weekly["next"])
        weekday = _value("weekdays", weekly["weekday"]) or 0
        day = today + timedelta(days=weekday - today.isoweekday(), weeks=weeks)
        return [day, day + timedelta(weeks=1)]
    if near := parts.get("near_day"):
        return [today + timedelta(days=_value("near_days", near.words) or 0)]
    return [usual_day] if usual_day else [today, today + timedelta(days=1)]


def _dates(fit: Match, today: date, region: str | None) -> list[date]:
    if fit["first"]:
        day, month = int(fit["first"].surface), int(fit["second"].surface)
        if month > 12 or (region in MONTH_FIRST and day <= 12):
            day, month = month, day
    else:
        day, month = count_of(fit["day"]) or 0, _value("months", fit["month"]) or count_of(fit["month"]) or 0
    if year := count_of(fit["year"]):
        return [date(year + 2000 if year < 100 else year, month, day)]
    years = range(today.year + bool(fit["next"]), today.year + 5)  # far enough to reach a 29 February
    return [date(year, month, day) for year in years if day <= monthrange(year, month)[1]]


def _clock(parts: Parts) -> tuple[time | None, bool]:
    """The time of day, and whether it is a guess."""
    period = wording.classify("day_periods", parts["period"].words, "whole") if "period" in parts else None
    if "near_day" in parts:
        period = period or wording.classify("day_periods", parts["near_day"].words, "whole")
    if "clock" not in parts:
        return (time.fromisoformat(period) if period else None), period not in (None, "12:00")
    fit = parts["clock"]
    hour, minute = count_of(fit["hour"]) or 0, 30 if fit["half"] else count_of(fit["minute"]) or 0
    is_late = bool(fit["pm"]) or (period or "") >= "17:00" or (period == "12:00" and hour < 3)
    if (hour, minute) == (24, 0) or (hour == 12 and not minute and (period or "") > "17:00"):
        return time(23, 59), False
    is_bare = not (period or fit["am"] or fit["pm"] or fit["hour"].surface.startswith("0")) and 0 < hour < 12
    if hour < 12 and (is_late or (is_bare and hour <= LAST_AFTERNOON_HOUR)):
        hour += 12
    return time(0 if hour == 12 and fit["am"] else hour, minute), is_bare


def _value(group: str, words: Span) -> int | None:
    name = wording.classify(group, words, "whole") if words else None
    return int(name) if name else None


def _month_after(day: date, months: int) -> date:
    years, month = divmod(day.month - 1 + months, 12)
    return date(day.year + years, month + 1, 1)


def _last_day(day: date) -> date:
    return day.replace(day=monthrange(day.year, day.month)[1])


def answer_of(words: Span, kind: str, now: datetime, region: str | None) -> str | None:
    """The words as an answer to a question of type date, time or datetime."""
    if kind == "time":
        clock = time_of_day(words)[0]
        return clock.isoformat("minutes") if clock else None
    moment = moment_of(parts, now, region) if (parts := parts_of(words)) else None
    if not moment:
        return None
    return moment.day.isoformat() + ("" if kind == "date" else f"T{moment.clock or time.min:%H:%M}")
