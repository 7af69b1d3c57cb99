"""A grid with one choice in each row. The answer maps the rows' values to the chosen options' values."""

import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.errors import Problem
from forms_backend.fields.base import Element, FieldType, Posted, Refusal, Settings, error_in
from forms_backend.fields.charts import Grid
from forms_backend.fields.options import label_of, option_problems, repeated_in
from forms_backend.fields.properties import declared, labelled

_LETTERS_ACROSS = 45  # of small print, on a narrow phone


class Matrix(FieldType):
    name = "matrix"
    answer_kind = "compound"
    title = gettext_lazy("Grid")
    description = "Several rows, each answered with one of the same options. If required, every row is."
    other_names = ("grid", "table", "likert_grid")
    properties = declared(
        "help",
        rows=labelled(limits.MAX_MATRIX_ROWS),
        options=labelled(limits.MAX_MATRIX_COLUMNS) | {"description": "The columns."},
    )
    template = "fields/matrix.html"
    chart = Grid()
    missing = gettext_lazy("Please answer every row.")

    def parts(self, element: Element) -> list[str]:
        return [row["value"] for row in element["rows"]]

    def entry(self, element: Element, posted: Posted) -> dict[str, str]:
        chosen = {row["value"]: self.typed({"key": _name(element, row["value"])}, posted) for row in element["rows"]}
        return {row: value for row, value in chosen.items() if value}

    def clean(self, element: Element, entry: dict[str, str], settings: Settings) -> dict[str, str]:
        if not set(entry.values()) <= {option["value"] for option in element["options"]}:
            raise Refusal(_("Choose from the options shown."))
        blank = next((row for row in element["rows"] if row["value"] not in entry), None)
        if blank and element["required"]:
            raise Refusal(_("Please answer every row, “%(label)s” too.") % blank)
        return entry

    def sample(self, element: Element, settings: Settings) -> dict[str, str]:
        return {row["value"]: element["options"][0]["value"] for row in element["rows"]}

    def as_posted(self, element: Element, answer: dict[str, str]) -> dict[str, list[str]]:
        return {_name(element, row): [value] for row, value in answer.items()}

    def display(self, element: Element, answer: Any) -> str:
        if not isinstance(answer, dict):
            return super().display(element, answer)
        # PostgreSQL does not keep the order of an object's keys.
        rows = {row["value"]: row["label"] for row in element["rows"]}
        ordered = [row for row in rows if row in answer] + [row for row in answer if row not in rows]
        return "; ".join(f"{rows.get(row, row)}: {label_of(element['options'], answer[row])}" for row in ordered)

    def control_attributes(self, element: Element) -> dict[str, Any]:
        return {"type": "radio", "required": element["required"]}

    def widget_context(self, element: Element, posted: Posted) -> dict[str, Any]:
        chosen = self.entry(element, posted)
        rows = [
            row | {"name": _name(element, row["value"]), "chosen": chosen.get(row["value"])} for row in element["rows"]
        ]
        return {"rows": rows, "fits_a_phone": _fits_a_phone([option["label"] for option in element["options"]])}

    def assets(self, element: Element) -> tuple[str, ...]:
        styles = ("respond/widgets.css", "respond/widgets-matrix.css")
        return styles if element["required"] else (*styles, "respond/widgets-clear.js")

    def problems(self, element: Element) -> Iterator[Problem]:
        yield from option_problems(element, element["options"])
        if not element["rows"]:
            yield error_in(element, "no_rows", _("“%(label)s” has no rows."), _("Add the rows to ask about."))
        if repeated := repeated_in(element["rows"]):
            message = _("“%(label)s” has the row “%(row)s” more than once.")
            yield error_in(element, "duplicate_row", message, _("Remove or rename one of them."), row=repeated)


def _name(element: Element, row: str) -> str:
    return f"{element['key']}.{row}"


def _fits_a_phone(labels: list[str]) -> bool:
    """Whether the columns can stand side by side with no word broken. Chinese breaks anywhere."""
    words = [word for label in labels for word in re.findall(r"[^\s\u2e80-\u9fff]+", label)]
    longest = max([4, *map(len, words)])
    return longest * len(labels) <= _LETTERS_ACROSS and all(len(label) <= 2.5 * longest + 4 for label in labels)
