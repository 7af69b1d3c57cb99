"""Controls for what earlier answers decide: wording that quotes one, dependent options, and dates limited by today."""

from functools import cached_property
from typing import Any

from django.http import QueryDict

from forms_backend.definition import list_tables, piping
from forms_backend.definition.ties import MOST_IN_THE_PAGE
from forms_backend.editor.controls.base import Choices, Control, Row
from forms_backend.editor.controls.option_list import OptionList
from forms_backend.editor.controls.plain import Text
from forms_backend.fields import Element
from forms_backend.fields.moments import TODAY
from forms_backend.schema import Schema


def control_for(name: str, schema: Schema, element: Element) -> type[Control] | None:
    if name in piping.WORDING:
        return Wording
    if name == "options" and "depends_on" in element:
        return LongList if len(element["options"]) > MOST_IN_THE_PAGE else DependentOptions
    return DayLimit if TODAY in schema.get("pattern", "") else None


class Wording(Text):
    """It shows a quoted question by its label."""

    def entry_for(self, value: Any) -> str:
        return piping.with_labels(value or "", self.earlier)

    def change(self) -> dict[str, Any]:
        is_same = self.entry.splitlines() == self.entry_for(self.stored).splitlines()
        return {} if is_same and self.stored else super().change()

    @property
    def example(self) -> str:
        """How to quote an answer, if there is one to quote."""
        first = next(filter(piping.can_be_quoted, self.in_reach), None) if self.name == "label" else None
        return piping.with_labels(piping.mention(first["key"]), self.earlier) if first else ""


class DayLimit(Text):
    template = "day_limit"

    @property
    def is_today(self) -> bool:
        return bool(self.entry == TODAY)

    def take(self, posted: QueryDict) -> None:
        self.entry = TODAY if f"{self.name}.today" in posted else posted.get(self.name, "")


class DependentOptions(OptionList):
    """Each row also says after which answer it is offered."""

    @cached_property
    def parents(self) -> Choices:
        above = list_tables.chain_of(self.element, self.earlier)[:-1]
        return [(value, " › ".join(path)) for value, path in list_tables.paths_of(above).items()]

    def _option(self, row: Row) -> dict[str, Any]:
        return super()._option(row) | ({"parent": row["parent"] or None} if self.parents else {})

    def value_of(self, entry: dict[str, Row]) -> list[dict[str, Any]]:
        return super().value_of({name: row for name, row in entry.items() if row["label"] or row["value"]})


class LongList(Control):
    """Too long for rows. It leads to the table."""

    template = "long_list"

    def change(self) -> dict[str, Any]:
        return {}
