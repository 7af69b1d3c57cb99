"""Options put in order. Each place is a drop-down list, and all post under the one key, first place first."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.errors import Problem
from forms_backend.fields.base import Element, FieldType, Posted, Refusal, Settings
from forms_backend.fields.charts import Places
from forms_backend.fields.options import label_of, option_problems
from forms_backend.fields.properties import declared, labelled, option_names


class Ranking(FieldType):
    name = "ranking"
    answer_kind = "choices"
    title = gettext_lazy("Ranking")
    description = "All the options, put in order of preference."
    other_names = ("rank", "order", "sort")
    properties = declared(
        "help",
        options=labelled(limits.MAX_RANKED) | {"description": "What is put in order."},
        default=option_names(limits.MAX_RANKED, "Values or labels of all the options, in the starting order."),
    )
    is_ordered = True
    template = "fields/ranking.html"
    chart = Places()
    missing = gettext_lazy("Please put these in order.")

    def entry(self, element: Element, posted: Posted) -> list[str]:
        return [value for value in posted.get(element["key"], ()) if value]

    def clean(self, element: Element, entry: list[str], settings: Settings) -> list[str]:
        values = self.sample(element, settings)
        if not set(entry) <= set(values):
            raise Refusal(_("Choose from the options shown."))
        if sorted(entry) != sorted(values):
            raise Refusal(_("Give every option a place, and use each only once."))
        return entry

    def sample(self, element: Element, settings: Settings) -> list[str]:
        return [option["value"] for option in element["options"]]

    def as_posted(self, element: Element, answer: list[str]) -> dict[str, list[str]]:
        return {element["key"]: list(answer)}

    def display(self, element: Element, answer: Any) -> str:
        if not isinstance(answer, list):
            return super().display(element, answer)
        return "; ".join(f"{place}. {label_of(element['options'], value)}" for place, value in enumerate(answer, 1))

    def widget_context(self, element: Element, posted: Posted) -> dict[str, Any]:
        chosen = posted.get(element["key"], [])[: len(element["options"])]
        return {"places": [value for value, _option in zip_longest(chosen, element["options"])]}

    def assets(self, element: Element) -> tuple[str, ...]:
        return "respond/widgets.css", "respond/widgets-ranking.css", "respond/widgets-ranking.js"

    def problems(self, element: Element) -> Iterator[Problem]:
        return option_problems(element, element["options"])
