"""JSON Schemas of a definition and of the operations that edit one, derived from the registry."""

from collections.abc import Iterable
from copy import deepcopy

from forms_backend import limits
from forms_backend.fields import FIELD_TYPES, FieldType
from forms_backend.fields.properties import Schema, text

FORMAT = 1

_KEY = text(limits.MAX_KEY_LENGTH, "Names the element for life. Made from the label if left out.") | {
    "pattern": r"^[^\W_][\w.-]*$",
    "examples": ["full_name"],
}
_REFERENCE = text(limits.MAX_PROSE_LENGTH, "An element's key, or else its label.", shortest=1)
_NAME = text(limits.MAX_NAME_LENGTH, "The form's title.", shortest=1)
_DESCRIPTION = text(limits.MAX_PROSE_LENGTH, "Shown under the title.")


def _object(properties: dict[str, Schema], required: Iterable[str] = ()) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


_SETTINGS = _object(
    {
        "language": {"enum": ["en", "zh-hans"], "description": "Taken from the labels if left out."},
        "region": text(limits.MAX_KEY_LENGTH, "The country whose phone numbers need no code, such as CN or GB."),
        "time_zone": text(limits.MAX_KEY_LENGTH, "An IANA zone, such as Asia/Shanghai."),
    }
)


def element_schema(kind: FieldType) -> Schema:
    common: dict[str, Schema] = {
        "key": _KEY,
        "type": {"const": kind.name},
        "label": text(kind.longest_label, "The question, as people see it.", shortest=1),
        "required": {"type": "boolean", "default": False},
    }
    return _object(common | kind.properties, ["type", "label"]) | {"description": kind.description}


def form_schema(element: Schema) -> Schema:
    properties: dict[str, Schema] = {
        "format": {"enum": [FORMAT]},
        "name": _NAME,
        "description": _DESCRIPTION,
        "elements": {"type": "array", "maxItems": limits.MAX_ELEMENTS, "items": element},
        "settings": _SETTINGS,
    }
    return _object(properties, ["name", "elements"])


def operation_schemas(element: Schema) -> dict[str, Schema]:
    """By the name of the operation."""
    place = {"after": _REFERENCE, "before": _REFERENCE}
    changes = {"type": "object", "description": "The properties to change; null clears one."}
    form_changes = {
        "name": _NAME,
        "description": _DESCRIPTION | {"type": ["string", "null"]},
        "settings": changes | {"description": "Merged into the settings; null clears one."},
    }
    arguments: dict[str, tuple[dict[str, Schema], dict[str, Schema]]] = {  # required, optional
        "add": ({"element": element}, place),
        "update": ({"key": _REFERENCE, "changes": changes}, {}),
        "remove": ({"key": _REFERENCE}, {}),
        "move": ({"key": _REFERENCE}, place),
        "set": ({"changes": _object(form_changes)}, {}),
    }
    return {
        name: _object({"op": {"const": name}} | required | optional, ["op", *required])
        for name, (required, optional) in arguments.items()
    }


def _switch(tag: str, cases: dict[str, Schema]) -> Schema:
    """Unlike oneOf, this walks only the case that the tag names, and reports only that case's errors."""
    return {
        "type": "object",
        "required": [tag],
        "properties": {tag: {"enum": list(cases)}},
        "allOf": [
            {"if": {"properties": {tag: {"const": name}}, "required": [tag]}, "then": schema}
            for name, schema in cases.items()
        ],
    }


def _any_element() -> Schema:
    return _switch("type", {name: element_schema(kind) for name, kind in FIELD_TYPES.items()})


def definition_schema() -> Schema:
    """For clients and documentation. `normalise` applies the same parts, faster and with plainer messages."""
    return deepcopy(form_schema(_any_element()))


def operation_schema() -> Schema:
    """One operation of those that `apply_edits` takes."""
    return deepcopy(_switch("op", operation_schemas(_any_element())))
