"""Numbers and dates, which `min` and `max` bound."""

import math
import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.errors import Problem
from forms_backend.fields.base import Element, FieldType, Refusal, Settings, error_in
from forms_backend.fields.characters import narrow
from forms_backend.fields.properties import HELP, PLACEHOLDER

_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([, ][0-9]{3})+(\.[0-9]*)?")
# Year first only: 05/10/2001 is two different days on two sides of the Atlantic.
_DATE = re.compile(r"([0-9]{4})(?:([0-9]{2})([0-9]{2})| ?[-/.年] ?([0-9]{1,2}) ?[-/.月] ?([0-9]{1,2}) ?[日号]?)")


def _is_number(answer: Any) -> bool:
    return isinstance(answer, int | float) and not isinstance(answer, bool)


def _in_digits(number: float) -> str:
    """Never with an exponent, as `str` writes small numbers."""
    return format(Decimal(str(number)), "f")


class Number(FieldType):
    name = "number"
    title = gettext_lazy("Number")
    description = "A quantity. Codes and ID numbers are text, which keeps leading zeros."
    other_names = ("integer", "int", "float", "decimal", "numeric", "currency")
    properties = {
        **HELP,
        **PLACEHOLDER,
        "default": {"type": "number", "description": "Filled in at the start."},
        "min": {"type": "number", "description": "The lowest answer."},
        "max": {"type": "number", "description": "The highest answer."},
        "integer": {"type": "boolean", "description": "Whole numbers only."},
    }
    # Not type="number", which drops what it cannot read and changes its value on scrolling.
    attributes = {"type": "text"}

    def clean(self, element: Element, entry: str, settings: Settings) -> int | float:
        number = self.parse(narrow(entry))
        if element.get("integer") and not isinstance(number, int):
            raise Refusal(_("Enter a whole number."))
        if number < element.get("min", number):
            raise Refusal(_("Enter %(min)s or more.") % element)
        if number > element.get("max", number):
            raise Refusal(_("Enter %(max)s or less.") % element)
        return number

    def parse(self, entry: str) -> int | float:
        # A comma that does not group thousands is the decimal mark of many phones' keypads.
        plain = re.sub("[, ]", "", entry) if _THOUSANDS.fullmatch(entry) else entry.replace(",", ".")
        if len(plain) > limits.MAX_LINE_LENGTH or not _NUMBER.fullmatch(plain):
            raise Refusal(_("Enter a number, in digits."))
        whole, _point, fraction = plain.lstrip("+-0").partition(".")
        if len(whole + fraction.rstrip("0")) > limits.MAX_DIGITS:
            raise Refusal(_("Use at most %(most)s digits.") % {"most": limits.MAX_DIGITS})
        number = float(plain)
        return int(number) if number.is_integer() else number

    def sample(self, element: Element, settings: Settings) -> int | float:
        lowest, highest = element.get("min", -math.inf), element.get("max", math.inf)
        number = min(max(1, lowest), highest)
        if not element.get("integer"):
            return number
        return math.ceil(number) if math.ceil(number) <= highest else math.floor(number)

    def as_posted(self, element: Element, answer: Any) -> dict[str, list[str]]:
        return super().as_posted(element, _in_digits(answer))

    def display(self, element: Element, answer: Any) -> str:
        return _in_digits(answer) if _is_number(answer) else super().display(element, answer)

    def cell(self, element: Element, answer: Any) -> str | int | float:
        return answer if _is_number(answer) else super().cell(element, answer)

    def control_attributes(self, element: Element) -> dict[str, Any]:
        keypad = "numeric" if element.get("integer") else "decimal"
        needs_minus = min(element.get("min", 0), element.get("max", 0)) < 0  # the iPhone's keypads have none
        extra = {"inputmode": None if needs_minus else keypad, "placeholder": element.get("placeholder")}
        return super().control_attributes(element) | extra

    def problems(self, element: Element) -> Iterator[Problem]:
        yield from super().problems(element)
        lowest, highest = element.get("min", -math.inf), element.get("max", math.inf)
        if lowest <= highest and not lowest <= self.sample(element, {}) <= highest:
            message = _("“%(label)s” takes whole numbers, but there is none between its limits.")
            yield error_in(element, "unsatisfiable", message, _("Lower the minimum or raise the maximum."))


def _iso_date(entry: str) -> str | None:
    found = _DATE.fullmatch(narrow(entry))
    try:
        return date(*(int(part) for part in found.groups() if part)).isoformat() if found else None
    except ValueError:
        return None


def _date_property(description: str) -> dict[str, Any]:
    return {
        "type": "string",
        "pattern": r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
        "description": description,
        "examples": ["2030-05-10"],
    }


class Date(FieldType):
    """Stored as ISO text, which sorts by day and belongs to no time zone."""

    name = "date"
    title = gettext_lazy("Date")
    description = "A calendar day."
    other_names = ("day", "birthday", "calendar")
    properties = {
        **HELP,
        **PLACEHOLDER,
        "default": _date_property("Filled in at the start."),
        "min": _date_property("The earliest day."),
        "max": _date_property("The latest day."),
    }
    attributes = {"type": "date"}

    def clean(self, element: Element, entry: str, settings: Settings) -> str:
        day = _iso_date(entry)
        if day is None:
            raise Refusal(_("Enter a real date, like 2030-05-10."))
        if day < element.get("min", day):
            raise Refusal(_("Choose %(min)s or later.") % element)
        if day > element.get("max", day):
            raise Refusal(_("Choose %(max)s or earlier.") % element)
        return day

    def sample(self, element: Element, settings: Settings) -> str:
        return element.get("min") or element.get("max") or "2030-05-10"

    def control_attributes(self, element: Element) -> dict[str, Any]:
        # Without a maximum, browsers take six digits for the year.
        bounds = {"min": element.get("min"), "max": element.get("max", date.max.isoformat())}
        return super().control_attributes(element) | bounds | {"placeholder": element.get("placeholder")}

    def problems(self, element: Element) -> Iterator[Problem]:
        yield from super().problems(element)
        for bound in ("min", "max"):
            if bound in element and _iso_date(element[bound]) is None:
                message = _("“%(label)s” has the limit %(day)s, which is not a real date.")
                hint = _("Enter a real date, like 2030-05-10.")
                yield error_in(element, "invalid_limit", message, hint, day=element[bound])
