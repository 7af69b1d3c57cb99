"""The control for options, and for a grid's rows and columns. A row carries its option's value, which never changes."""

from functools import cached_property
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.editor.controls.base import Control, Row, Rows, Unreadable, numbered
from forms_backend.editor.controls.labels import LABELS
from forms_backend.editor.controls.plain import read_number


class OptionList(Control):
    template = "option_list"

    @property
    def columns(self) -> dict[str, Any]:
        return self.schema["items"]["properties"]

    @cached_property
    def extras(self) -> list[tuple[str, Any, str]]:
        """The name, label and JSON type of what an option has beyond its wording."""
        names = [name for name in self.columns if name not in ("value", "label", "parent") and self._fits(name)]
        return [(name, LABELS.get(name, name), self.columns[name]["type"]) for name in names]

    @property
    def offers_exclusive(self) -> bool:
        return "exclusive" in self.columns and self._fits("exclusive")

    def _fits(self, name: str) -> bool:
        """Whether it would do anything here. One that is set stays, so that it can be taken off."""
        if name == "exclusive":
            return answer_kind(self.element) == "choices" or self._is_set(name)
        return name != "capacity" or "group" not in self.element

    def _is_set(self, name: str) -> bool:
        return any(option.get(name) for option in (*(self.stored or ()), *self.entry.values()))

    @property
    def has_extras(self) -> bool:
        return any(row[name] for row in self.entry.values() for name, *_rest in self.extras)

    def rows(self) -> list[dict[str, Any]]:
        return [self._drawn(name, row) for name, row in (self.entry or numbered([{}, {}])).items()]

    def blank_row(self) -> dict[str, Any]:
        return self._drawn("ROW", {})

    def entry_for(self, value: Any) -> Rows:
        return numbered({name: _cell(option.get(name)) for name in self.columns} for option in value or ())

    def take(self, posted: QueryDict) -> None:
        stored = {row["value"]: row for row in self.entry.values()}
        self.entry = self.posted_rows(posted, self.columns)
        if f"{self.name}.has_extras" not in posted:  # drawn for a type without them, on the way to this one
            for row in self.entry.values():
                row.update({name: stored.get(row["value"], row)[name] for name, *_rest in self.extras})

    def value_of(self, entry: Rows) -> list[dict[str, Any]]:
        return [self._option(row) for row in entry.values() if any(cell.strip() for cell in row.values())]

    def _option(self, row: Row) -> dict[str, Any]:
        if not row["label"].strip():
            raise Unreadable(
                _("A line of “%(label)s” has no wording. Type some, or remove it.") % {"label": self.label}
            )
        option: dict[str, Any] = {"value": row["value"] or None, "label": row["label"]}
        for name, label, kind in self.extras:
            if kind == "boolean":
                option[name] = bool(row[name]) or None
            elif kind == "string":
                option[name] = row[name].strip() or None
            else:
                option[name] = read_number(row[name], f"{row['label']} · {label}", self.columns[name])
        return option

    def _drawn(self, name: str, row: Row) -> dict[str, Any]:
        return {**row, "id": name, "extras": [(*extra, row.get(extra[0], "")) for extra in self.extras]}


def _cell(value: Any) -> str:
    return "" if value is None or value is False else str(value)
