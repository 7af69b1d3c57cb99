"""Finds the time zone, region or currency that some words name: in our own tables first, then in the standard lists."""

from functools import cache
from zoneinfo import available_timezones

import phonenumbers
from babel import Locale

from formagent.folding import fold
from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span
from forms_backend.languages import CATALOGUES, canonical, is_language, own_name_of

_LOCALES = ("en", "zh_Hans")


def zone_named(words: Span) -> str | None:
    name = wording.strip("zone_padding", words)
    return _from_table("zone_names", name) or _zones().get(name.surface)


def region_named(words: Span) -> str | None:
    return _from_table("region_names", words) or _regions().get(words.surface)


def currency_named(words: Span) -> str | None:
    return _from_table("currency_names", words) or _currencies().get(words.surface.removesuffix("s"))


def language_named(words: Span) -> str | None:
    return _from_table("language_names", words) or _languages().get(words.surface)


def _from_table(table: str, words: Span) -> str | None:
    named = wording.rewrite(table, words)
    return named if wording.match(table, words) else None


@cache
def _zones() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith(("Etc", "US")))
    return {fold(name): zone for zone in zones for name in (zone, zone.rpartition("/")[2].replace("_", " "))}


@cache
def _regions() -> dict[str, str]:
    names = [(code, name) for locale in _LOCALES for code, name in Locale.parse(locale).territories.items()]
    return {fold(word): code for code, name in names if code in phonenumbers.SUPPORTED_REGIONS for word in (code, name)}


@cache
def _languages() -> dict[str, str]:
    """In Chinese, 西班牙语 is also 西班牙文."""
    tags = [(canonical(code.replace("_", "-")), code) for code in map(str, Locale("en").languages) if is_language(code)]
    names = [(tag, Locale.parse(locale).languages.get(code, "")) for locale in _LOCALES for tag, code in tags]
    names += [(tag, own_name_of(tag)) for tag in CATALOGUES]
    return {fold(word): canonical(tag) for tag, name in names for word in (name, name.replace("语", "文")) if name}


@cache
def _currencies() -> dict[str, str]:
    names = [(code, name) for locale in _LOCALES for code, name in Locale.parse(locale).currencies.items()]
    return {fold(word).removesuffix("s"): code for code, name in names for word in (code, name)}
