"""The JSON Schema of a definition, put together from the declarations and the field types."""

from copy import deepcopy
from functools import cache

from forms_backend import limits
from forms_backend.fields import FIELD_TYPES, FieldType
from forms_backend.fields.properties import declared, text
from forms_backend.schema import FORM_PROPERTIES, PROPERTIES, SETTINGS, Schema
from forms_backend.schema.declaration import object_of, schemas_of

FORMAT = 1

_KEY = text(limits.MAX_KEY_LENGTH, "Names the element for life. Made from the label if left out.") | {
    "pattern": r"^[^\W_][\w.-]*$",
    "examples": ["full_name"],
}


@cache
def properties_of(kind: FieldType) -> dict[str, Schema]:
    """Beyond key, type, label and required: those that the type lists, and those that are declared to suit it."""
    suited = (name for name, declaration in PROPERTIES.items() if declaration.on_types and declaration.on_types(kind))
    return kind.properties | declared(*suited)


# What concerns a whole response has no meaning for one of its rows.
NOT_IN_A_ROW = ("unique", "correct", "points", "explanation")


def element_schema(kind: FieldType) -> Schema:
    common: dict[str, Schema] = {"key": _KEY, "type": {"const": kind.name}}
    common |= declared("label", "required", label={"maxLength": kind.longest_label})
    return object_of(common | properties_of(kind), ["type", "label"]) | {"description": kind.description}


def form_schema(element: Schema) -> Schema:
    properties: dict[str, Schema] = {
        "format": {"enum": [FORMAT]},
        **schemas_of(FORM_PROPERTIES),
        "elements": {"type": "array", "maxItems": limits.MAX_ELEMENTS, "items": element},
        "settings": object_of(schemas_of(SETTINGS)),
    }
    return object_of(properties, ["name", "elements"])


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
    schemas = {name: deepcopy(element_schema(kind)) for name, kind in FIELD_TYPES.items()}
    in_a_row = {"type": {"enum": [name for name, kind in FIELD_TYPES.items() if kind.can_be_in_a_row]}}
    for name in (name for name, kind in FIELD_TYPES.items() if kind.has_rows):
        schemas[name]["properties"]["elements"]["items"] = {"type": "object", "properties": in_a_row}
    return _switch("type", schemas)


def definition_schema() -> Schema:
    """For clients and documentation. `normalise` applies the same parts, faster and with plainer messages."""
    return deepcopy(form_schema(_any_element()))
