"""When a form opens and closes."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from forms_backend.fields import Settings

_YEARS = range(1970, 3000)  # well clear of the calendar's ends, where changing zone overflows


def opening(settings: Settings) -> datetime | None:
    """In the form's zone. A bare date opens as that day begins."""
    return moment(settings["opens_at"], zone_of(settings), time.min) if settings.get("opens_at") else None


def closing(settings: Settings) -> datetime | None:
    """In the form's zone. A bare date closes at the last instant of that day."""
    return moment(settings["closes_at"], zone_of(settings), time.max) if settings.get("closes_at") else None


def zone_of(settings: Settings) -> ZoneInfo:
    return ZoneInfo(settings.get("time_zone") or "UTC")


def moment(text: str, zone: ZoneInfo, time_of_day: time = time.min) -> datetime:
    """Reads ISO 8601. Raises `ValueError`."""
    try:
        found = datetime.combine(date.fromisoformat(text), time_of_day)
    except ValueError:
        found = datetime.fromisoformat(text)
    if found.year not in _YEARS:
        raise ValueError(text)
    return found.astimezone(zone) if found.tzinfo else found.replace(tzinfo=zone)
