"""The shape of the model's reply: shallow, free of bounds, and with few required properties.

A field's properties come from the registry, so a new one reaches the model without a change here.
"""

import json

from formagent.agent.contracts import Json, Tool
from formagent.agent.situation import Situation
from forms_backend.definition.schema import definition_schema, properties_of
from forms_backend.fields import FIELD_TYPES

TEXT: Json = {"type": "string"}
TEXTS: Json = {"type": "array", "items": TEXT}
PLANNED_BY_CODE = {"create_form", "edit_form", "get_form", "validate_form_structure"}


def reply_schema(situation: Situation) -> Json:
    """Offers only what makes sense now, which steers a small model more surely than words do."""
    has_form = situation.draft is not None
    properties = {
        "reasoning": TEXT,
        "intent": {"type": "string", "enum": ["create", "edit", "talk"] if has_form else ["create", "talk"]},
        "name": TEXT,
        "edits": {"type": "array", "items": {"anyOf": _edit_shapes(has_form)}},
    }
    if names := [tool.name for tool in callable_tools(situation)]:
        call = _object({"words": TEXT, "tool": {"type": "string", "enum": names}}, {"arguments": TEXT})
        properties["calls"] = {"type": "array", "items": call}
    properties |= {"leftovers": TEXTS, "assumptions": TEXTS, "question": TEXT, "answers": TEXTS, "reply": TEXT}
    return {**_object({}, properties), "required": ["intent"]}


def callable_tools(situation: Situation) -> list[Tool]:
    return [tool for tool in situation.tools if tool.name not in PLANNED_BY_CODE]


def _edit_shapes(has_form: bool) -> list[Json]:
    """Each operation is one flat object. Its words come first, so that the model quotes before it decides."""
    naming = {"label": TEXT, "type": {"type": "string", "enum": list(FIELD_TYPES)}}
    place = {"after": TEXT, "before": TEXT} if has_form else {}
    add = _edit("add", naming, {**field_properties(), **place})
    set_ = _edit("set", {}, {"name": TEXT, "description": TEXT, **setting_properties(), "clear": TEXTS})
    if not has_form:
        return [add, set_]
    update = _edit("update", {"field": TEXT}, {**naming, **field_properties(), "clear": TEXTS})
    return [add, update, _edit("remove", {"field": TEXT}), _edit("move", {"field": TEXT}, place), set_]


def field_properties() -> Json:
    """Those of every type together. Nested ones travel as JSON in a string, which keeps the schema shallow."""
    nested = nested_properties()
    variants = {name: kinds for name, kinds in _variants().items() if name != "options"}
    plain = {name: TEXT if name in nested else _plain({"anyOf": kinds}) for name, kinds in variants.items()}
    return {"required": {"type": "boolean"}, "options": _options()} | plain


def nested_properties() -> dict[str, str]:
    """Properties whose value is a tree, such as a formula, each with its description."""
    return {
        name: schema.get("description", "")
        for name, schemas in _variants().items()
        for schema in schemas
        if "object" in schema.get("type", ()) and "properties" not in schema
    }


def option_properties() -> Json:
    """What an option may have beside its label. The model never writes a value; `was` leads to the old one."""
    known = _variants()["options"][0]["items"]["properties"]
    return {"was": TEXT} | {name: _plain(part) for name, part in known.items() if name not in ("value", "label")}


def _options() -> Json:
    return {"type": "array", "items": {"anyOf": [TEXT, _object({"label": TEXT}, option_properties())]}}


def _variants() -> dict[str, list[Json]]:
    variants: dict[str, list[Json]] = {}
    for field_type in FIELD_TYPES.values():
        for name, schema in properties_of(field_type).items():
            variants.setdefault(name, []).append(schema)
    return variants


def setting_properties() -> Json:
    settings = definition_schema()["properties"]["settings"]["properties"]
    return {name: _plain(schema) for name, schema in settings.items()}


def _edit(op: str, required: Json, optional: Json | None = None) -> Json:
    return _object({"words": TEXT, "op": {"type": "string", "enum": [op]}, **required}, optional)


def _object(required: Json, optional: Json | None = None) -> Json:
    properties = {**required, **(optional or {})}
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _plain(schema: Json) -> Json:
    """The backend's schema without the bounds, formats and unions of types that providers refuse."""
    distinct = list({json.dumps(branch): branch for branch in _branches(schema)}.values())
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def _branches(schema: Json) -> list[Json]:
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return [branch for choice in choices for branch in _branches(choice)]
    kind = schema.get("type", "string")
    if isinstance(kind, list):
        return [branch for one in kind if one != "null" for branch in _branches({**schema, "type": one})]
    if kind == "array":
        return [{"type": kind, "items": _plain(schema.get("items", TEXT))}]
    if kind == "object" and "properties" not in schema:
        return [TEXT]
    if kind == "object":
        properties = {name: _plain(part) for name, part in schema["properties"].items()}
        return [{**_object({}, properties), "required": schema.get("required", [])}]
    return [{"type": kind, "enum": schema["enum"]} if "enum" in schema else {"type": kind}]
