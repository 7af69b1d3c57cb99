"""The controls of one question, filled from the draft and then from what was posted."""

from typing import Any

from django.http import QueryDict

from forms_backend.definition import Definition
from forms_backend.definition.edits import apply_edits
from forms_backend.definition.options import OPTION_LISTS
from forms_backend.definition.schema import element_schema
from forms_backend.editor.controls import controls_for
from forms_backend.fields import FIELD_TYPES, Element, FieldType, field_type
from forms_backend.fields.properties import Schema

# In this order. Every other property is folded away under limits.
_IN_VIEW = ("label", "help", "placeholder", "required", "rows", "options", "formula", "accept")


class QuestionForm:
    """`element` is a question of `draft`, or a new one that would go at `position`."""

    def __init__(self, draft: Definition, element: Element, position: int, posted: QueryDict) -> None:
        self.kind = FIELD_TYPES.get(posted.get("type", ""), field_type(element))
        properties = _editable(self.kind)
        self.retyped = _as_type(draft, element, self.kind)
        self.controls = controls_for(properties, self.retyped, draft["elements"][:position])
        # The type may have been changed since the controls were drawn. What both types share is kept.
        drawn_as = FIELD_TYPES.get(posted.get("drawn_as", ""))
        drawn = _editable(drawn_as) if drawn_as else {}
        for control in self.controls:
            is_shared = control.name in ("label", *OPTION_LISTS) or drawn.get(control.name) == control.schema
            if control.name in drawn and is_shared:
                control.take(posted)

    def sections(self) -> dict[str, Any]:
        rest = {control.name: control for control in self.controls}
        in_view = [rest.pop(name) for name in _IN_VIEW if name in rest]
        condition = rest.pop("show_if")
        is_open = any(control.stored is not None or control.is_invalid for control in rest.values())
        return {"in_view": in_view, "condition": condition, "limits": list(rest.values()), "has_limits": is_open}


def _editable(kind: FieldType) -> dict[str, Schema]:
    fixed = ("key", "type") if kind.is_input else ("key", "type", "required")
    return {name: schema for name, schema in element_schema(kind)["properties"].items() if name not in fixed}


def _as_type(draft: Definition, element: Element, kind: FieldType) -> Element:
    """What a change of type alone would leave of it."""
    if "key" not in element:
        return {"type": kind.name, "options": [], **kind.implied(element)}
    if kind.name == element["type"]:
        return element
    # The label is set aside, since it may be too long for the new type.
    retyping = {"op": "update", "key": element["key"], "changes": {"type": kind.name, "label": "…"}}
    retyped = apply_edits({**draft, "elements": [element]}, [retyping])["elements"][0]
    return retyped | {name: element[name] for name in ("label", "show_if") if name in element}
