"""The controls for a question's right answers: ticks for a choice, and else one answer to a line."""

from typing import Any

from forms_backend.editor.controls.base import Choices, Control, labels_of
from forms_backend.editor.controls.plain import SomeOptions, yes_or_no
from forms_backend.fields import Element, field_type
from forms_backend.fields.charts import values_in


def control_for(element: Element) -> type[Control]:
    return Ticked if field_type(element).answer_kind in ("choice", "choices", "boolean") else Typed


class Ticked(SomeOptions):
    def choices(self) -> Choices:
        if field_type(self.element).answer_kind == "boolean":
            return yes_or_no()
        offered = labels_of(self.element["options"], "value")
        # One that is no longer an option is shown too, so that it can be unticked.
        return offered + [(lost, lost) for lost in self.stored or () if lost not in dict(offered)]

    def entry_for(self, value: Any) -> list[str]:
        return super().entry_for([values_in(answer)[0] for answer in value or ()])


class Typed(Control):
    template = "right_answers"

    def entry_for(self, value: Any) -> str:
        return "\n".join(map(str, value or ()))

    def value_of(self, entry: str) -> list[str] | None:
        return [line.strip() for line in entry.splitlines() if line.strip()] or None
