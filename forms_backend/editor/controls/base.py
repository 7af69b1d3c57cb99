"""What every control provides. An entry is what stands in its inputs; a value is what a definition holds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from forms_backend.fields import Element
from forms_backend.fields.properties import Schema

Choices = list[tuple[str, Any]]
Row = dict[str, str]
Rows = dict[str, Row]  # by an id that only the page uses


class Unreadable(Exception):
    """An entry that makes no value. The message names the control."""


@dataclass
class Control:
    """Edits one property. It starts from the stored value, and `take` replaces that with what was posted."""

    name: str
    label: str
    schema: Schema
    element: Element
    earlier: list[Element]  # the elements above, which are all that a rule may name

    template = "text"
    is_invalid = False

    def __post_init__(self) -> None:
        self.stored: Any = self.element.get(self.name)
        self.entry = self.entry_for(self.stored)

    @property
    def template_name(self) -> str:
        return f"editor/controls/{self.template}.html"

    @property
    def in_reach(self) -> list[Element]:
        """The earlier elements with one answer to go by: not those of a repeating group that this is outside."""
        return [item for item in self.earlier if item.get("group") in (None, self.element.get("group"))]

    def entry_for(self, value: Any) -> Any:
        return "" if value is None else str(value)

    def take(self, posted: QueryDict) -> None:
        self.entry = posted.get(self.name, "")

    def value_of(self, entry: Any) -> Any:
        """None clears the property. Raises `Unreadable`."""
        return entry or None

    def change(self) -> dict[str, Any]:
        """Empty if the person left it alone, even where inputs cannot hold the stored value exactly."""
        value = self.value_of(self.entry)
        return {} if value == self.value_of(self.entry_for(self.stored)) else {self.name: value}

    def posted_rows(self, posted: QueryDict, columns: Iterable[str]) -> Rows:
        """In the order in which they stand on the page."""
        return {
            row: {column: posted.get(f"{self.name}.{row}.{column}", "") for column in columns}
            for row in posted.getlist(self.name)
        }


def numbered(rows: Iterable[Row]) -> Rows:
    return {str(number): row for number, row in enumerate(rows)}


def labels_of(items: Iterable[Mapping[str, Any]], identity: str) -> Choices:
    return [(item[identity], item["label"]) for item in items]


def including(chosen: str, choices: Choices) -> Choices:
    """A list that lacked the stored value would change it unasked."""
    return choices if not chosen or chosen in dict(choices) else [*choices, (chosen, chosen)]
