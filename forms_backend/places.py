"""The time zones, regions and currencies that a person or a form can have, named for a list."""

import unicodedata
from functools import cache
from zoneinfo import available_timezones

import phonenumbers
from babel import Locale
from babel.core import get_global
from babel.numbers import get_territory_currencies
from django.utils import translation

_known_zones = cache(available_timezones)


@cache
def time_zones() -> list[str]:
    return sorted(_known_zones() - {"localtime", "Factory"})


def is_time_zone(name: str) -> bool:
    return name in _known_zones()


def zone_names() -> list[tuple[str, str]]:
    """Zones have English names, so in another language the city follows."""
    locale = active_locale()
    known, aliases = {} if locale.language == "en" else locale.time_zones, get_global("zone_aliases")

    def name_of(zone: str) -> str:
        name, city = zone.replace("_", " "), known.get(aliases.get(zone, zone), {}).get("city", "")
        return f"{name} · {city}" if city else name

    return [(zone, name_of(zone)) for zone in time_zones()]


def region_of(time_zone: str) -> str:
    """A browser's language says little about its place, since en-US is everywhere. Its clock says more."""
    territories = get_global("zone_territories")
    region = territories.get(time_zone) or territories.get(get_global("zone_aliases").get(time_zone, ""))
    return str(region) if region in phonenumbers.SUPPORTED_REGIONS else ""


def region_names() -> list[tuple[str, str]]:
    names = active_locale().territories
    return sorted(((code, names.get(code, code)) for code in phonenumbers.SUPPORTED_REGIONS), key=alphabetical)


def currency_names(also: str | None = None) -> list[tuple[str, str]]:
    """Those that are in use somewhere, and `also`."""
    codes = {code for region in phonenumbers.SUPPORTED_REGIONS for code in get_territory_currencies(region)}
    names = active_locale().currencies
    return [(code, f"{code} · {names.get(code, code)}") for code in sorted(codes | {also} if also else codes)]


def alphabetical(place: tuple[str, str]) -> bytes:
    """Without case or accents. GB 18030 has the common Chinese characters in pinyin order."""
    letters = unicodedata.normalize("NFD", place[1].casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).encode("gb18030")


def active_locale() -> Locale:
    return Locale.parse(translation.to_locale(translation.get_language() or "en"))
