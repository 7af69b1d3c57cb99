"""Questions that are asked again for each entry, such as the lines of a claim. `definition.rows` reads the answers."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import fields, limits
from forms_backend.errors import Problem
from forms_backend.fields.base import Element, FieldType, Settings, error_in
from forms_backend.fields.charts import Entries
from forms_backend.fields.properties import declared
from forms_backend.fields.regional import in_money

Row = dict[str, Any]  # answers, by the keys of the group's own questions


def fewest_rows(group: Element) -> int:
    return max(int(group.get("min", 0)), int(group["required"]))


def most_rows(group: Element) -> int:
    return int(group.get("max", max(limits.USUAL_ROWS, fewest_rows(group))))


def in_words(element: Element, answers: dict[str, Any], settings: Settings) -> str:
    """One of the answers as its respondent saw it, with its currency and what was typed for "Other"."""
    answer, other, kind = (
        answers.get(element["key"]),
        answers.get(f"{element['key']}.other"),
        fields.field_type(element),
    )
    if answer is None:
        return ""
    if kind.has_rows:
        return _listed(element, answer, settings)
    text = in_money(answer, settings) if element.get("money") else kind.display(element, answer)
    return f"{text}: {other}" if other else text


def numbered_lines(rows: list[list[tuple[str, str]]]) -> str:
    """A line for each row, from its labels and its answers in words."""
    joint = " · " if any(";" in text for row in rows for _label, text in row) else "; "  # as between several ticks
    lines = (joint.join(_pair(label, " ".join(text.split())) for label, text in row if text) for row in rows)
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))


def _pair(label: str, text: str) -> str:
    return f"{label} {text}" if label.endswith(("?", "？", ":", "：")) else f"{label}: {text}"


def _listed(group: Element, rows: list[Row], settings: Settings) -> str:
    children = group["elements"]
    labels = group.get("labels_by_row") or [[child["label"] for child in children]] * len(rows)
    texts = ([in_words(child, row, settings) for child in children] for row in rows)
    return numbered_lines([list(zip(*line, strict=True)) for line in zip(labels, texts, strict=True)])


class Group(FieldType):
    name = "group"
    answer_kind = "compound"
    can_prefill = False
    has_rows = True
    title = gettext_lazy("Repeating group")
    description = "Repeats its questions for each entry, such as expense lines. In a formula, KEY.CHILD is a sum."
    other_names = ("repeat", "repeater", "repeating_group", "subform", "line_items")
    properties = declared(
        "help",
        min={"type": "integer", "minimum": 0, "maximum": limits.MAX_ROWS, "description": "The fewest entries."},
        max={
            "type": "integer",
            "minimum": 1,
            "maximum": limits.MAX_ROWS,
            "default": limits.USUAL_ROWS,
            "description": "The most entries.",
        },
    ) | {
        "elements": {
            "type": "array",
            "maxItems": limits.MAX_IN_A_ROW,
            "items": {},  # each is checked apart, against the schema of its own type
            "description": "The questions of one entry.",
        }
    }
    template = "fields/rows.html"
    chart = Entries()

    def sample(self, element: Element, settings: Settings) -> list[Row]:
        asked = [child for child in element["elements"] if fields.field_type(child).is_input]
        row = {child["key"]: fields.field_type(child).sample(child, settings) for child in asked}
        return [row] * max(fewest_rows(element), 1)

    def as_posted(self, element: Element, answer: list[Row]) -> dict[str, list[str]]:
        posted = {element["key"]: [str(number) for number in range(len(answer))]}
        for number, row in enumerate(answer):
            entries = fields.posted_for(element["elements"], row)
            posted |= {f"{element['key']}.{number}.{name}": texts for name, texts in entries.items()}
        return posted

    def display(self, element: Element, answer: Any) -> str:
        is_rows = isinstance(answer, list) and all(isinstance(row, dict) for row in answer)
        return _listed(element, answer, {}) if is_rows else super().display(element, answer)

    def assets(self, element: Element) -> tuple[str, ...]:
        return ("respond/rows.css",)

    def problems(self, element: Element) -> Iterator[Problem]:
        yield from super().problems(element)
        if not any(fields.field_type(child).is_input for child in element["elements"]):
            message = _("“%(label)s” has no questions to repeat.")
            yield error_in(element, "empty_group", message, _("Add a question to it, or remove it."))
