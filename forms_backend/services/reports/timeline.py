"""Responses over time, in periods long enough for all of them to fit one chart."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

MOST_PERIODS = 62

_START_OF: dict[str, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(days=day.weekday()),
    "month": lambda day: day.replace(day=1),
}


@dataclass(frozen=True)
class Period:
    start: date
    count: int


@dataclass(frozen=True)
class Timeline:
    unit: str
    time_zone: str
    periods: list[Period]


def timeline_of(days: Mapping[str, int], time_zone: str) -> Timeline:
    """From the first response to the last, quiet periods included."""
    counts = {date.fromisoformat(day): count for day, count in days.items() if count}
    if not counts:
        return Timeline("day", time_zone, [])
    first, last = min(counts), max(counts)
    span = [first + timedelta(days=offset) for offset in range((last - first).days + 1)]
    unit = next((unit for unit, start in _START_OF.items() if len(set(map(start, span))) <= MOST_PERIODS), "month")
    periods = dict.fromkeys(map(_START_OF[unit], span), 0)
    for day, count in counts.items():
        periods[_START_OF[unit](day)] += count
    return Timeline(unit, time_zone, [Period(start, count) for start, count in periods.items()])
