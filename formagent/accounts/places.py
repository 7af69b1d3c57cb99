"""Where a person is: the time zone and region that their new forms start with."""

from functools import cache
from zoneinfo import available_timezones

import phonenumbers
from babel import Locale
from babel.core import get_global
from django.utils import translation


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def region_of(time_zone: str) -> str:
    """A browser's language says little about its place, since en-US is everywhere. Its clock says more."""
    territories = get_global("zone_territories")
    region = territories.get(time_zone) or territories.get(get_global("zone_aliases").get(time_zone, ""))
    return str(region) if region in phonenumbers.SUPPORTED_REGIONS else ""


def region_names() -> list[tuple[str, str]]:
    names = Locale.parse(translation.to_locale(translation.get_language() or "en")).territories
    return sorted(((code, names.get(code, code)) for code in phonenumbers.SUPPORTED_REGIONS), key=lambda pair: pair[1])
