"""Reads and checks the values of settings that a JSON Schema cannot describe."""

import re
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any
from urllib.parse import urlsplit

from forms_backend.languages import canonical

_YEARS = range(1970, 3000)  # well clear of the calendar's ends, where changing zone overflows
_HEX_COLOUR = re.compile(r"#?(?:([0-9a-fA-F]{6})|([0-9a-fA-F]{3}))")


def moment(text: str, zone: tzinfo, time_of_day: time = time.min) -> datetime:
    """Reads ISO 8601. Raises `ValueError`."""
    try:
        found = datetime.combine(date.fromisoformat(text), time_of_day)
    except ValueError:
        found = datetime.fromisoformat(text)
    if found.year not in _YEARS:
        raise ValueError(text)
    return found.astimezone(zone) if found.tzinfo else found.replace(tzinfo=zone)


def is_moment(text: str) -> bool:
    try:
        moment(text, UTC)
    except ValueError:
        return False
    return True


def is_web_address(text: str) -> bool:
    try:
        address = urlsplit(text)
    except ValueError:
        return False
    return address.scheme in ("http", "https") and bool(address.hostname) and len(text.split()) == 1


def tidy_colour(text: str) -> str:
    digits = _HEX_COLOUR.fullmatch(text)
    return "#" + (digits[1] or "".join(digit * 2 for digit in digits[2])).lower() if digits else text


def tidy_translations(given: dict[str, Any]) -> dict[str, Any] | None:
    """Tags in their stored spelling, and no blank text. What has the wrong shape is left for the schema to describe."""
    tidy: dict[str, Any] = {}
    for tag, texts in given.items():
        if isinstance(texts, dict):
            kept = {source.strip(): text for source, text in texts.items() if text not in (None, "")}
            tidy[canonical(tag)] = tidy.get(canonical(tag), {}) | kept
        elif texts is not None:
            return given
    return tidy or None
