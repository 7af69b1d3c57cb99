"""JSON Schemas of a definition and of the operations that edit one, derived from the registry."""

from collections.abc import Iterable
from copy import deepcopy

from forms_backend import limits
from forms_backend.fields import FIELD_TYPES, FieldType
from forms_backend.fields.properties import Schema, count, text
from forms_backend.themes import names

FORMAT = 1

_KEY = text(limits.MAX_KEY_LENGTH, "Names the element for life. Made from the label if left out.") | {
    "pattern": r"^[^\W_][\w.-]*$",
    "examples": ["full_name"],
}
_REFERENCE = text(limits.MAX_PROSE_LENGTH, "An element's key, or else its label.", shortest=1)
_NAME = text(limits.MAX_NAME_LENGTH, "The form's title.", shortest=1)
_DESCRIPTION = text(limits.MAX_PROSE_LENGTH, "Shown under the title.")
_SHOW_IF = {
    "type": "object",
    "description": 'Shown only while this holds: {"field": KEY, "op": OP, "value": V}, or {"all": [...]}, '
    '{"any": [...]} or {"not": ...} around conditions. OP is equals, not_equals, includes, gt, gte, lt, lte or '
    "answered. KEY names an earlier question.",
}
_UNIQUE = {"type": "boolean", "description": "No two responses may give the same answer."}
_IMAGE = {"type": "string", "pattern": f"^{names.NAME}$", "examples": [f"{'0' * 24}-640x480-solid"]}


def _object(properties: dict[str, Schema], required: Iterable[str] = ()) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


_SETTINGS = _object(
    {
        "language": {"enum": ["en", "zh-hans"], "description": "Taken from the labels if left out."},
        "region": text(limits.MAX_KEY_LENGTH, "The country whose phone numbers need no code, such as CN or GB."),
        "time_zone": text(limits.MAX_KEY_LENGTH, "An IANA zone, such as Asia/Shanghai."),
        "currency": text(limits.MAX_KEY_LENGTH, "An ISO 4217 code, such as CNY. The region's if left out."),
        "opens_at": text(limits.MAX_KEY_LENGTH, "ISO 8601; without an offset, in the form's zone."),
        "closes_at": text(limits.MAX_KEY_LENGTH, "As opens_at. A bare date closes at the end of that day."),
        "max_responses": count(limits.MAX_SEATS, "How many seats the form has.", lowest=1),
        "seats_field": _REFERENCE | {"description": "The number question that says how many seats a response takes."},
        "unique_together": {
            "type": "array",
            "items": _REFERENCE,
            "maxItems": limits.MAX_UNIQUE_TOGETHER,
            "description": "Questions whose answers, taken together, no two responses may share.",
        },
        "allow_corrections": {"type": "boolean", "description": "Respondents may correct or withdraw a response."},
        "closed_message": text(limits.MAX_PROSE_LENGTH, "Shown while the form is closed."),
        "full_message": text(limits.MAX_PROSE_LENGTH, "Shown once every seat is taken."),
        "thank_you_message": text(limits.MAX_PROSE_LENGTH, "Shown after sending."),
        "redirect_url": text(limits.MAX_LINE_LENGTH, "An http or https address to go to after sending."),
        "submit_label": text(limits.MAX_NAME_LENGTH, "The text of the button that sends the form."),
        "accent_color": {
            "type": "string",
            "pattern": "^#[0-9a-f]{6}$",
            "examples": ["#0a7d55"],
            "description": "The colour of buttons, links and chosen options.",
        },
        "color_scheme": {
            "enum": ["light", "dark", "auto"],
            "description": "If left out, the visitor's device decides.",
        },
        "logo": _IMAGE | {"description": "The name of an uploaded image, shown above the title."},
        "cover": _IMAGE | {"description": "The name of an uploaded image, shown across the top of the page."},
    }
)


def properties_of(kind: FieldType) -> dict[str, Schema]:
    """Beyond key, type, label and required: the type's own, and those that many types share."""
    is_plain = kind.answer_kind in ("text", "number", "choice", "moment")
    can_be_unique = is_plain and kind.is_stored and kind.name != "calculated"
    return kind.properties | ({"unique": _UNIQUE} if can_be_unique else {}) | {"show_if": _SHOW_IF}


def element_schema(kind: FieldType) -> Schema:
    common: dict[str, Schema] = {
        "key": _KEY,
        "type": {"const": kind.name},
        "label": text(kind.longest_label, "The question, as people see it.", shortest=1),
        "required": {"type": "boolean", "default": False},
    }
    return _object(common | properties_of(kind), ["type", "label"]) | {"description": kind.description}


def form_schema(element: Schema) -> Schema:
    properties: dict[str, Schema] = {
        "format": {"enum": [FORMAT]},
        "name": _NAME,
        "description": _DESCRIPTION,
        "elements": {"type": "array", "maxItems": limits.MAX_ELEMENTS, "items": element},
        "settings": _SETTINGS,
    }
    return _object(properties, ["name", "elements"])


def operation_schemas() -> dict[str, Schema]:
    """By the name of the operation. An added element is checked apart, against the schema of its own type."""
    place = {"after": _REFERENCE, "before": _REFERENCE}
    changes = {"type": "object", "description": "The properties to change; null clears one."}
    form_changes = {
        "name": _NAME,
        "description": _DESCRIPTION | {"type": ["string", "null"]},
        "settings": changes | {"description": "Merged into the settings; null clears one."},
    }
    arguments: dict[str, tuple[dict[str, Schema], dict[str, Schema]]] = {  # required, optional
        "add": ({"element": {}}, place),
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
