"""Answers that nobody types: those that come with the link, and those that are worked out."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.fields.base import Cell, Element, FieldType, Posted, Settings
from forms_backend.fields.histogram import Histogram
from forms_backend.fields.properties import declared, text


class Hidden(FieldType):
    name = "hidden"
    title = gettext_lazy("Hidden field")
    description = "Never shown. It is filled from the link (?KEY=value) and stored with the response."
    other_names = ("url_parameter", "tracking", "utm")
    properties = {"default": text(limits.MAX_LINE_LENGTH, "Stored when the link gives nothing.")}
    template = "fields/hidden.html"
    is_hidden = True
    is_input = False
    is_automatic = True

    def read(self, element: Element, posted: Posted, settings: Settings) -> str | None:
        """Never refuses, since the respondent could not mend it."""
        return self.entry(element, posted)[: limits.MAX_LINE_LENGTH] or element.get("default")

    def sample(self, element: Element, settings: Settings) -> str:
        return element.get("default", "sample")


class Calculated(FieldType):
    """`read_answers` works out its answer; nothing that is posted counts."""

    name = "calculated"
    answer_kind = "number"
    can_prefill = False
    title = gettext_lazy("Calculated")
    description = "A number worked out from earlier answers, such as a total price. Shown live and stored."
    other_names = ("total", "formula", "computed", "calculation", "sum")
    properties = declared("help", "formula", "decimals", "money")
    is_calculated = True
    template = "fields/calculated.html"
    chart = Histogram()
    is_input = False
    is_automatic = True

    def display(self, element: Element, answer: Any) -> str:
        if type(answer) not in (int, float):
            return super().display(element, answer)
        exact = Decimal(str(answer))
        needed = -int(exact.as_tuple().exponent)
        usual = element.get("decimals", 2 if element.get("money") and needed else 0)
        return f"{exact:.{max(usual, needed)}f}"

    def cell(self, element: Element, answer: Any) -> Cell:
        return answer if type(answer) in (int, float) else super().cell(element, answer)
