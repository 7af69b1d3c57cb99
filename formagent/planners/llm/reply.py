"""From the model's text to JSON that fits the schema, forgiving what is harmless."""

import json
import re
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from pydantic_core import from_json

from formagent.agent.contracts import Json, without_nul

MAX_ERRORS = 6
MAX_ERROR_LENGTH = 300


class BadReply(Exception):
    """The errors are addressed to the model."""

    def __init__(self, *errors: str) -> None:
        super().__init__(*errors)
        self.errors = [without_nul(error)[:MAX_ERROR_LENGTH] for error in errors[:MAX_ERRORS]]


def parse(text: str, schema: Json) -> Json:
    try:
        reply = _tidied(_first_object(text), schema)
    except RecursionError:
        raise BadReply("The JSON is nested too deeply.") from None
    errors = [line for error in Draft202012Validator(schema).iter_errors(reply) for line in _explained(error)]
    if errors:
        raise BadReply(*errors)
    return reply


def words_so_far(text: str) -> str:
    """What an unfinished reply already says to the person."""
    try:
        words = from_json(text[text.index("{") :], allow_partial="trailing-strings").get("reply")
    except ValueError:
        return ""
    return words if isinstance(words, str) else ""


def _first_object(text: str) -> Json:
    """Skips leading thoughts, code fences and chatter."""
    if not text.lstrip().startswith("{"):
        text = text.split("</think>", 1)[-1]
    start = text.find("{")
    if start < 0:
        raise BadReply("The reply holds no JSON object.")
    try:
        return json.JSONDecoder(strict=False, parse_constant=lambda name: None).raw_decode(text, start)[0]
    except ValueError as error:
        raise BadReply(f"The reply is not valid JSON: {error}.") from None


def _tidied(value: Any, schema: Json) -> Any:
    """Drops what says nothing, and mends a value whose meaning is plain though its JSON type is wrong."""
    schema = _branch_for(value, schema)
    expected = schema.get("type")
    if isinstance(value, dict) and expected == "string":
        return json.dumps(value, ensure_ascii=False) if "enum" not in schema else value
    if isinstance(value, dict):
        properties = schema.get("properties", {})
        given = {name: part for name, part in value.items() if not _says_nothing(name, part, schema)}
        present = {name: _tidied(part, properties.get(name, {})) for name, part in given.items()}
        if "words" in properties:
            present.pop("key", None)  # the backend makes keys
            present.setdefault("words", "")
        return present
    if isinstance(value, list):
        return [_tidied(item, schema.get("items", {})) for item in value if item is not None]
    return _tidied_scalar(value, expected)


def _says_nothing(name: str, part: Any, schema: Json) -> bool:
    """Without a schema to hold it, a model writes "" or [] for what it does not need, and guesses help topics."""
    if name == "see":
        return part not in schema.get("properties", {}).get(name, {}).get("enum", ())
    return part is None or (part in ("", []) and name not in schema.get("required", ()))


def _tidied_scalar(value: Any, expected: str | None) -> Any:
    if not isinstance(value, str):
        return str(value) if expected == "string" and not isinstance(value, bool) else value
    value = without_nul(value).strip()
    if expected == "boolean":
        return {"true": True, "false": False}.get(value.lower(), value)
    if expected == "integer" and re.fullmatch("[0-9]{1,9}", value):
        return int(value)
    return value


def _branch_for(value: Any, schema: Json) -> Json:
    """Of several shapes, the one that an edit's `op` names, or else the first of the value's kind."""
    branches = schema.get("anyOf", [])
    if not isinstance(value, dict):
        return branches[0] if branches and not isinstance(value, bool | int | float) else _only_text(schema)
    shapes = [branch for branch in branches if "properties" in branch]
    if {"type": "string"} in branches and value.keys() & {"all", "any", "not"}:
        return {"type": "string"}  # a nested condition, written without the string around it
    named = (shape for shape in shapes if [value.get("op")] == shape["properties"].get("op", {}).get("enum"))
    return next(named, shapes[0] if len(shapes) == 1 else schema)


def _only_text(schema: Json) -> Json:
    """A number stands for its digits where no branch takes a number, as among options."""
    kinds = {branch.get("type") for branch in schema.get("anyOf", [])}
    return {"type": "string"} if kinds == {"string", "object"} else schema


def _explained(error: ValidationError) -> list[str]:
    """jsonschema says only that no branch fits. The model needs to hear what is wrong with the one it meant."""
    if error.validator == "anyOf" and isinstance(error.schema, dict):
        meant = _branch_for(error.instance, error.schema)
        inner = [part for part in error.context if error.schema["anyOf"][part.schema_path[0]] is meant]
        if inner:
            return [line for part in inner for line in _explained(part)]
    return [f"{error.json_path}: {error.message}"]
