"""When a form opens and closes."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

from forms_backend.schema import Settings
from forms_backend.schema.values import moment


def opening(settings: Settings) -> datetime | None:
    return moment_of(settings, "opens_at") if settings.get("opens_at") else None


def closing(settings: Settings) -> datetime | None:
    return moment_of(settings, "closes_at") if settings.get("closes_at") else None


def moment_of(settings: Settings, name: str) -> datetime:
    """In the form's zone. A bare date is the start of that day, or for the deadline its last instant."""
    return moment(str(settings.get(name)), zone_of(settings), time.max if name == "closes_at" else time.min)


def zone_of(settings: Settings) -> ZoneInfo:
    return ZoneInfo(settings.get("time_zone") or "UTC")
