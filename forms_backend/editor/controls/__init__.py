"""Chooses a control for each property of a schema, so that a new field type needs no code here."""

from typing import Any

from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.editor.controls import flow, plain, right_answer
from forms_backend.editor.controls.base import Control, Unreadable
from forms_backend.editor.controls.labels import LABELS, LABELS_BY_KIND, PICTURE_LABELS
from forms_backend.editor.controls.option_list import OptionList
from forms_backend.editor.controls.rules import Condition, Formula
from forms_backend.fields import Element
from forms_backend.fields.properties import OPTION_NAME, Schema

# The properties whose meaning a schema cannot tell.
_BY_NAME: dict[str, type[Control]] = {
    "accept": plain.FileKinds,
    "depends_on": plain.EarlierList,
    "formula": Formula,
    "image": plain.Picture,
    "match_field": plain.EarlierTwin,
    "not_before": plain.EarlierTwin,
    "show_if": Condition,
}
_BY_JSON_TYPE: dict[str, type[Control]] = {
    "array": plain.Words,
    "boolean": plain.Tick,
    "integer": plain.Number,
    "number": plain.Number,
    "object": plain.Lines,
}


def controls_for(properties: dict[str, Schema], element: Element, earlier: list[Element]) -> list[Control]:
    labels = LABELS | LABELS_BY_KIND.get(answer_kind(element) if "type" in element else None, {})
    if "image" in properties:
        labels |= PICTURE_LABELS
    return [
        _control(name, schema, element)(
            name, str(labels.get(name) or schema.get("title", name)), schema, element, earlier
        )
        for name, schema in properties.items()
    ]


def changes_in(controls: list[Control]) -> tuple[dict[str, Any], list[str]]:
    """What the person changed, and what could not be read."""
    changes, problems = {}, []
    for control in controls:
        try:
            changes.update(control.change())
        except Unreadable as error:
            control.is_invalid = True
            problems.append(str(error))
    return changes, problems


def _control(name: str, schema: Schema, element: Element) -> type[Control]:
    items = schema.get("items", {})
    if name == "correct":
        return right_answer.control_for(element)
    if own := flow.control_for(name, schema, element):
        return own
    if name in _BY_NAME:
        return _BY_NAME[name]
    if "enum" in schema:
        return plain.OneOf
    if "label" in items.get("properties", ()):
        return OptionList
    if items == OPTION_NAME:
        return plain.SomeOptions
    if schema["type"] == OPTION_NAME["type"]:
        return plain.OneOption
    if name == "default" and schema["type"] == "boolean":  # no default is not the same as no
        return plain.YesOrNo
    return _BY_JSON_TYPE.get(str(schema["type"]), plain.Text)
