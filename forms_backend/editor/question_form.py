"""The controls of one question, filled from the draft and then from what was posted."""

from typing import Any, cast

from django.http import QueryDict

from forms_backend.definition import Definition
from forms_backend.definition.edits import apply_edits
from forms_backend.definition.groups import flat, own_key
from forms_backend.definition.options import OPTION_LISTS
from forms_backend.definition.schema import NOT_IN_A_ROW, element_schema
from forms_backend.editor.controls import Control, controls_for
from forms_backend.fields import FIELD_TYPES, Element, FieldType, field_type
from forms_backend.fields.properties import Schema

# In this order. Every other property is folded away under limits.
_IN_VIEW = ("image", "label", "help", "placeholder", "required", "rows", "options", "screens_out", "formula", "accept")
_OF_A_QUIZ = ("correct", "points", "explanation", "shuffle")


class QuestionForm:
    """`element` is a question of `draft`, or a new one that would go at `position`."""

    def __init__(self, draft: Definition, element: Element, position: int, posted: QueryDict) -> None:
        self.kind = FIELD_TYPES.get(posted.get("type", ""), field_type(element))
        unfit = NOT_IN_A_ROW if "group" in element else ()
        properties = {name: schema for name, schema in _editable(self.kind).items() if name not in unfit}
        self.retyped = _as_type(draft, element, self.kind)
        self.controls = controls_for(properties, self.retyped, flat(draft["elements"])[:position])
        # The type may have been changed since the controls were drawn. What both types share is kept.
        drawn = _drawn(posted)
        for control in self.controls:
            was = drawn.pop(control.name, None)
            if was and (control.name in ("label", *OPTION_LISTS) or _is_alike(control, was, self.kind)):
                control.take(posted)
        # What this type has no control for stays on the page, unseen, in case of a change of mind.
        self.set_aside = [(f"drawn_as.{name}", kind.name) for name, kind in drawn.items()] + [
            (name, entry) for name, entries in posted.lists() if name.partition(".")[0] in drawn for entry in entries
        ]

    def sections(self) -> dict[str, Any]:
        rest = {control.name: control for control in self.controls}
        in_view = [rest.pop(name) for name in (*_IN_VIEW, *("min", "max") * self.kind.has_rows) if name in rest]
        condition = rest.pop("show_if")
        quiz, limits = [rest.pop(name) for name in _OF_A_QUIZ if name in rest], list(rest.values())
        folded = {"quiz": quiz, "has_quiz": _is_used(quiz), "limits": limits, "has_limits": _is_used(limits)}
        return {"in_view": in_view, "condition": condition, **folded}


def _is_used(controls: list[Control]) -> bool:
    return any(control.stored is not None or control.is_invalid for control in controls)


def _is_alike(control: Control, was: FieldType, kind: FieldType) -> bool:
    """A right answer has one schema, but its inputs follow the kind of answer."""
    same_inputs = control.name != "correct" or was.answer_kind == kind.answer_kind
    return same_inputs and _editable(was)[control.name] == control.schema


def _drawn(posted: QueryDict) -> dict[str, FieldType]:
    """For each property that was posted, the type that it was drawn for."""
    last = FIELD_TYPES.get(posted.get("drawn_as", ""))
    return {
        name: kind
        for kind in FIELD_TYPES.values()
        for name in _editable(kind)
        if kind is last or posted.get(f"drawn_as.{name}") == kind.name
    }


def _editable(kind: FieldType) -> dict[str, Schema]:
    fixed = ("key", "type", "elements") if kind.is_input else ("key", "type", "required")
    return {name: schema for name, schema in element_schema(kind)["properties"].items() if name not in fixed}


def _as_type(draft: Definition, element: Element, kind: FieldType) -> Element:
    """What a change of type alone would leave of it."""
    if "key" not in element:
        return cast(Element, {**element, "type": kind.name, "options": [], **kind.implied(element)})
    if kind.name == element["type"]:
        return element
    # The label is set aside, since it may be too long for the new type.
    alone = {name: value for name, value in element.items() if name != "group"} | {"key": own_key(element)}
    retyping = {"op": "update", "key": alone["key"], "changes": {"type": kind.name, "label": "…"}}
    retyped = apply_edits({**draft, "elements": [cast(Element, alone)]}, [retyping])["elements"][0]
    return cast(
        Element,
        {**retyped, **{name: element.get(name) for name in ("key", "group", "label", "show_if") if name in element}},
    )
