"""JSON Schemas of the properties that several field types share."""

from typing import Any

from forms_backend import limits

Schema = dict[str, Any]


def text(longest: int, description: str, *, shortest: int = 0) -> Schema:
    schema = {"type": "string", "maxLength": longest, "description": description}
    return schema | {"minLength": shortest} if shortest else schema


def count(highest: int, description: str, *, lowest: int = 0) -> Schema:
    return {"type": "integer", "minimum": lowest, "maximum": highest, "description": description}


def lengths(longest: int) -> dict[str, Schema]:
    return {
        "min_length": count(longest, "Fewest characters."),
        "max_length": count(longest, "Most characters.", lowest=1),
    }


def pattern(subject: str) -> dict[str, Schema]:
    description = f"An RE2 pattern (no lookarounds or backreferences) that must match all of {subject}."
    return {"validation_regex": text(limits.MAX_PATTERN_LENGTH, description)}


def match_field(type_name: str) -> dict[str, Schema]:
    description = f"Key or label of the earlier {type_name} question whose answer must be typed again here."
    return {"match_field": text(limits.MAX_LABEL_LENGTH, description)}


HELP = {"help": text(limits.MAX_PROSE_LENGTH, "A note shown under the label.")}
PLACEHOLDER = {"placeholder": text(limits.MAX_LABEL_LENGTH, "An example shown while the box is empty.")}

_OPTION_TEXT = {"type": ["string", "number"], "minLength": 1, "maxLength": limits.MAX_OPTION_LENGTH}
OPTIONS = {
    "options": {
        "type": "array",
        "maxItems": limits.MAX_OPTIONS,
        "description": 'Labels, or {"value", "label"} objects. Give the old value to relabel an option.',
        "items": {
            **_OPTION_TEXT,
            "type": ["string", "number", "object"],
            "properties": {
                "value": _OPTION_TEXT,
                "label": _OPTION_TEXT,
                "capacity": count(limits.MAX_SEATS, "How many seats the option has."),
                "price": {"type": "number", "description": "What choosing it adds in a formula."},
                "other": {"type": "boolean", "description": "Choosing it asks for a line of text."},
            },
            "required": ["label"],
            "additionalProperties": False,
        },
    }
}


def labelled(most: int, description: str) -> Schema:
    """A list like `options`, whose items have no seats, price or text of their own."""
    options: Schema = OPTIONS["options"]
    items = options["items"] | {"properties": {"value": _OPTION_TEXT, "label": _OPTION_TEXT}}
    return options | {"maxItems": most, "description": description, "items": items}


OPTION_NAME = {"type": ["string", "number"], "maxLength": limits.MAX_OPTION_LENGTH}


def option_names(most: int, description: str) -> Schema:
    return {"type": "array", "items": OPTION_NAME, "maxItems": most, "description": description}
