"""What follows from a form's region: its currency and the order of its dates."""

from decimal import Decimal
from functools import cache
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.numbers import (
    get_currency_precision,
    get_currency_symbol,
    get_decimal_symbol,
    get_group_symbol,
    get_territory_currencies,
)

from forms_backend.fields.base import Settings


def currency_of(settings: Settings) -> str | None:
    """The ISO 4217 code that the form states, or else its region's."""
    return settings.get("currency") or next(iter(get_territory_currencies(settings.get("region", ""))), None)


class MoneyNotation(NamedTuple):
    before: str
    after: str
    group: str
    point: str


def money_notation(settings: Settings) -> MoneyNotation:
    """As the form's region writes an amount: £1,250.00 or 1.250,00 €."""
    locale, sign = _region_locale(settings.get("region") or "US"), currency_sign(settings)
    pattern = locale.currency_formats["standard"].pattern
    if sign and pattern.find("¤") > pattern.find("0"):
        return MoneyNotation("", f"\u00a0{sign.strip()}", get_group_symbol(locale), decimal_mark(settings))
    return MoneyNotation(sign, "", get_group_symbol(locale), decimal_mark(settings))


def currency_sign(settings: Settings) -> str:
    """As it goes before an amount; nothing if the currency is unknown."""
    currency = currency_of(settings)
    # With no region there is no other dollar to tell this one from, so it is "$" and not "US$".
    locale = locale_of({**settings, "region": settings.get("region") or "US"})
    sign = get_currency_symbol(currency, locale) if currency else ""
    return f"{sign}\u00a0" if sign[-1:].isalpha() else sign


def currency_decimals(settings: Settings) -> int:
    currency = currency_of(settings)
    return get_currency_precision(currency) if currency else 2


def in_money(amount: float, settings: Settings) -> str:
    """Such as £1,250.00. It never rounds."""
    exact = Decimal(str(amount))
    decimals = max(currency_decimals(settings), -int(exact.normalize().as_tuple().exponent))
    before, after, group, point = money_notation(settings)
    digits = f"{abs(exact):,.{decimals}f}".translate({ord(","): group, ord("."): point})
    return f"{'-' if exact < 0 else ''}{before}{digits}{after}"


def date_order(settings: Settings) -> str:
    """DMY, MDY or YMD. With no region it is YMD, which nobody misreads."""
    try:
        pattern = Locale.parse(f"und_{settings['region']}").date_formats["short"].pattern.upper()
    except (KeyError, UnknownLocaleError):
        return "YMD"
    return "".join(sorted("DMY", key=pattern.find))


def decimal_mark(settings: Settings) -> str:
    """A comma or a point. With no region it is the point, as in English and Chinese."""
    return "," if get_decimal_symbol(_region_locale(settings.get("region") or "US")) == "," else "."


def locale_of(settings: Settings) -> Locale:
    return _locale(settings.get("language", "en"), settings.get("region", ""))


@cache
def _region_locale(region: str) -> Locale:
    """That of the language most used there."""
    try:
        return Locale.parse(f"und_{region}")
    except UnknownLocaleError:
        return Locale("en")


@cache
def _locale(language: str, region: str) -> Locale:
    if language.startswith("zh"):
        return Locale("zh", script="Hans")
    try:
        return Locale("en", region or "001")
    except UnknownLocaleError:
        return Locale("en", "001")  # international English
