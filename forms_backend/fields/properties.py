"""The schemas of a field type's properties: as they are declared, or narrowed to suit the type."""

from forms_backend import limits
from forms_backend.schema import OPTION_PROPERTIES, PROPERTIES, Schema
from forms_backend.schema.declaration import object_of, schemas_of


def declared(*names: str, **narrowed: Schema) -> dict[str, Schema]:
    return {name: PROPERTIES[name].schema | narrowed.get(name, {}) for name in (*names, *narrowed)}


def text(longest: int, description: str) -> Schema:
    return {"type": "string", "maxLength": longest, "description": description}


def count(highest: int, description: str, *, lowest: int = 0) -> Schema:
    return {"type": "integer", "minimum": lowest, "maximum": highest, "description": description}


def lengths(longest: int) -> dict[str, Schema]:
    return declared(min_length={"maximum": longest}, max_length={"maximum": longest})


def pattern(subject: str) -> dict[str, Schema]:
    description = f"An RE2 pattern (no lookarounds or backreferences) that must match all of {subject}."
    return declared(validation_regex={"description": description})


def match_field(type_name: str) -> dict[str, Schema]:
    description = f"Key or label of the earlier {type_name} question whose answer must be typed again here."
    return declared(match_field={"description": description})


HELP = declared("help")
PLACEHOLDER = declared("placeholder")

_OPTION_TEXT = {"type": ["string", "number"], "minLength": 1, "maxLength": limits.MAX_OPTION_LENGTH}


def labelled(most: int, **extras: Schema) -> Schema:
    """A list of options, each given as its label or as an object."""
    item = object_of({"value": _OPTION_TEXT, "label": _OPTION_TEXT, **extras}, ["label"])
    return {"maxItems": most, "items": _OPTION_TEXT | item | {"type": ["string", "number", "object"]}}


OPTIONS = declared(options=labelled(limits.MAX_DEPENDENT_OPTIONS, **schemas_of(OPTION_PROPERTIES)))
OPTION_NAME = {"type": ["string", "number"], "maxLength": limits.MAX_OPTION_LENGTH}


def option_names(most: int, description: str) -> Schema:
    return {"type": "array", "items": OPTION_NAME, "maxItems": most, "description": description}
