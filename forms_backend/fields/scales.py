"""Ratings and scales: one whole number from `min` to `max`."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.fields.base import Cell, Element, FieldType, Posted, Refusal, Settings
from forms_backend.fields.characters import narrow
from forms_backend.fields.charts import Steps
from forms_backend.fields.properties import HELP, count, declared

_MOST_STARS = 10


def _step(description: str) -> dict[str, Any]:
    return count(limits.MAX_SCALE, description, lowest=-limits.MAX_SCALE)


class Scale(FieldType):
    name = "scale"
    answer_kind = "number"
    title = gettext_lazy("Scale")
    description = "A whole number picked from a row, 1 to 10 unless stated. For “would you recommend”, use 0 to 10."
    other_names: tuple[str, ...] = ("nps", "linear_scale", "slider", "range", "likert")
    properties = {
        **HELP,
        "default": _step("Chosen at the start."),
        "min": _step("The lowest step."),
        "max": _step("The highest step."),
        **declared("min_label", "max_label"),
    }
    is_stepped = True
    usual_max = 10
    template = "fields/scale.html"
    chart = Steps()
    attributes = {"type": "radio"}

    def implied(self, element: Element) -> dict[str, Any]:
        return {"min": 1, "max": self.usual_max}

    def steps(self, element: Element) -> range:
        return range(int(element["min"]), int(element["max"]) + 1)

    def clean(self, element: Element, entry: str, settings: Settings) -> int:
        if narrow(entry) not in map(str, self.steps(element)):
            raise Refusal(_("Choose a number from %(min)s to %(max)s.") % element)
        return int(narrow(entry))

    def sample(self, element: Element, settings: Settings) -> int:
        return int(element["max"])

    def cell(self, element: Element, answer: Any) -> Cell:
        return answer if type(answer) is int else super().cell(element, answer)

    def widget_context(self, element: Element, posted: Posted) -> dict[str, Any]:
        return {"steps": [str(step) for step in self.steps(element)], "chosen": self.entry(element, posted)}

    def assets(self, element: Element) -> tuple[str, ...]:
        styles = ("respond/widgets.css", "respond/widgets-scale.css")
        return styles if element["required"] else (*styles, "respond/widgets-clear.js")


class Rating(Scale):
    name = "rating"
    title = gettext_lazy("Rating")
    description = "Stars, 1 to 5 unless stated."
    other_names = ("stars", "star", "star_rating", "score")
    usual_max = 5

    def widget_context(self, element: Element, posted: Posted) -> dict[str, Any]:
        # Stars are counted, so they cannot show a zero, nor be told apart in a long row.
        return super().widget_context(element, posted) | {
            "stars": element["min"] == 1 and element["max"] <= _MOST_STARS
        }
