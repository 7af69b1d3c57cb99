"""Numbers, typed as the form's region writes them."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.errors import Problem
from forms_backend.fields.base import Cell, Element, FieldType, Refusal, Settings, error_in
from forms_backend.fields.characters import narrow
from forms_backend.fields.histogram import Histogram
from forms_backend.fields.properties import HELP, PLACEHOLDER, declared
from forms_backend.fields.regional import decimal_mark

_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)")
# In threes, or in India's twos and a three.
_GROUPED = re.compile(r"[+-]?[1-9]([0-9]{0,2}([, '’][0-9]{3})+|[0-9]?(,[0-9]{2})+,[0-9]{3})(\.[0-9]*)?")
# Many phones' keypads have only a comma. It is a decimal mark where it cannot be a slip in grouping.
_KEYPAD_COMMA = re.compile(r"[+-]?([0-9]+,[0-9]{0,2}|0?,[0-9]+)")
_SWAP_MARKS = str.maketrans(".,", ",.")


def _is_number(answer: Any) -> bool:
    return isinstance(answer, int | float) and not isinstance(answer, bool)


def _in_digits(number: float) -> str:
    """Never with an exponent, as `str` writes small numbers."""
    return format(Decimal(str(number)), "f")


class Number(FieldType):
    name = "number"
    answer_kind = "number"
    title = gettext_lazy("Number")
    description = "A quantity. Codes and ID numbers are text, which keeps leading zeros."
    other_names = ("integer", "int", "float", "decimal", "numeric", "currency")
    properties = {
        **HELP,
        **PLACEHOLDER,
        "default": {"type": "number", "description": "Filled in at the start."},
        "min": {"type": "number", "description": "The lowest answer."},
        "max": {"type": "number", "description": "The highest answer."},
        **declared("integer"),
    }
    # Not type="number", which drops what it cannot read and changes its value on scrolling.
    attributes = {"type": "text"}
    chart = Histogram()

    def clean(self, element: Element, entry: str, settings: Settings) -> int | float:
        number = self.parse(narrow(entry), decimal_mark(settings))
        if element.get("integer") and not isinstance(number, int):
            raise Refusal(_("Enter a whole number."))
        if number < element.get("min", number):
            raise Refusal(_("Enter %(min)s or more.") % element)
        if number > element.get("max", number):
            raise Refusal(_("Enter %(max)s or less.") % element)
        return number

    def parse(self, entry: str, mark: str) -> int | float:
        plain = _with_point(entry, mark)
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
        digits = _in_digits(answer)
        # Where points group thousands, 1.234 would be misread, but never 1.2340.
        return super().as_posted(element, digits if _with_point(digits, ",") == digits else f"{digits}0")

    def display(self, element: Element, answer: Any) -> str:
        return _in_digits(answer) if _is_number(answer) else super().display(element, answer)

    def cell(self, element: Element, answer: Any) -> Cell:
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


def _with_point(entry: str, mark: str) -> str:
    """Without grouping and with a decimal point, if the entry is a number where `mark` is the decimal mark."""
    spelling = entry.translate(_SWAP_MARKS) if mark == "," else entry
    if _GROUPED.fullmatch(spelling):
        return re.sub("[, '’]", "", spelling)
    return entry.replace(",", ".") if mark == "," or _KEYPAD_COMMA.fullmatch(entry) else entry
