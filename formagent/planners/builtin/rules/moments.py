"""Dates and times as the limits or the default of a question."""

from datetime import date, time

from django.utils import timezone

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wording import Match

MOMENTS = ("date", "time", "datetime")


def moment_in(words: Span, kind: str) -> str | None:
    fits = _fits(Span.open(words.raw), kind)
    return _written(fits[0], fits[0], kind) if fits else None


def moment_limits(words: Span, kind: str) -> Json:
    words = Span.open(words.raw)
    fits = _fits(words, kind) if kind in MOMENTS else []
    moments = [_written(fit, fits[-1] if fits[-1]["year"] else fits[0], kind) for fit in fits]
    if not all(moments) or len(moments) not in (1, 2):
        return {}
    if len(moments) == 2:
        return {"min": moments[0], "max": moments[1]}
    side = wording.classify("moment_sides", words, "anywhere")
    is_early = (side == "after") != wording.has("denial", words)
    return {"min" if is_early else "max": moments[0]} if side else {}


def _fits(words: Span, kind: str) -> list[Match]:
    return wording.find_all("limit_time" if kind == "time" else "limit_day", words)


def _written(fit: Match, fullest: Match, kind: str) -> str | None:
    """In ISO form, or None if there is no such moment. `fullest` is the end of a range that names the year."""
    try:
        if kind == "time":
            hour = int(fit["hour"].surface)
            hour += 12 if fit["afternoon"] and hour < 12 else 0
            return time(hour, int(fit["minute"].surface or 0)).isoformat("minutes")
        month = wording.classify("limit_months", fit["month"], "start") or fit["month"].surface
        year = int(fit["year"].surface or fullest["year"].surface or timezone.now().year)
        day = date(year, int(month), int(fit["day"].surface)).isoformat()
    except ValueError:
        return None
    return day if kind == "date" else f"{day}T00:00"
