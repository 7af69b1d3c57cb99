"""The shape of the model's reply: shallow, free of bounds, and with few required properties.

A field's properties come from the registry, so a new one reaches the model without a change here.
"""

import json

from formagent.agent.contracts import Json, Tool
from formagent.agent.situation import Situation
from formagent.planners.llm import theme
from forms_backend.definition.schema import definition_schema, properties_of
from forms_backend.fields import FIELD_TYPES
from forms_backend.themes.names import PLACES

TEXT: Json = {"type": "string"}
TEXTS: Json = {"type": "array", "items": TEXT}
PLANNED_BY_CODE = {"create_form", "edit_form", "get_form", "validate_form_structure", "read_document"}
MOST_FINDINGS = 4
# A small model fills in whatever it is offered, asked for or not.
COMPACT_PROPERTIES = ("required", "options", "rows", "min", "max", "min_length", "max_length", "accept", "show_if")
COMPACT_SETTINGS = ("opens_at", "closes_at", "max_responses", "thank_you_message")
NOT_COMPACT = ("reasoning", "ignored", "assumptions")
EXPLAINED = ("validation_regex", "match_field", "format", "unique", "rows", "accept")


def reply_schema(situation: Situation, compact: bool = False) -> Json:
    """Offers only what makes sense now, which steers a small model more surely than words do."""
    has_base = bool(found_forms(situation))
    may_look = len(situation.findings) < MOST_FINDINGS and callable_tools(situation) and not compact
    intents = ["create", *(["edit"] if situation.draft else []), *(["look"] if may_look else []), "talk"]
    properties = {
        "reasoning": TEXT,
        "intent": {"type": "string", "enum": intents},
        **({"base": {"type": "integer"}} if has_base else {}),
        "name": TEXT,
        "edits": {"type": "array", "items": {"anyOf": _edit_shapes(situation, compact)}},
    }
    if names := [tool.name for tool in callable_tools(situation)]:
        call = _object({"words": TEXT, "tool": {"type": "string", "enum": names}}, {"arguments": TEXT})
        properties["calls"] = {"type": "array", "items": call}
    properties |= {"leftovers": TEXTS, "ignored": TEXTS, "assumptions": TEXTS}
    properties |= {"question": TEXT, "answers": TEXTS, "reply": TEXT}
    offered = {name: part for name, part in properties.items() if not (compact and name in NOT_COMPACT)}
    return {**_object({}, offered), "required": ["intent"]}


def found_forms(situation: Situation) -> list[Json]:
    """What the latest search gave. The model names one by its place in this list."""
    return [form for report in situation.found("find_forms")[-1:] for form in report["forms"]]


def callable_tools(situation: Situation) -> list[Tool]:
    return [tool for tool in situation.tools if tool.name not in PLANNED_BY_CODE]


def _edit_shapes(situation: Situation, compact: bool) -> list[Json]:
    """Each operation is one flat object. Its words come first, so that the model quotes before it decides."""
    has_form = bool(found_forms(situation) or situation.draft)
    naming = {"label": TEXT, "type": {"type": "string", "enum": list(FIELD_TYPES)}}
    place = {"after": TEXT, "before": TEXT} if has_form else {}
    properties, settings = field_properties(), setting_properties()
    if compact:
        properties = {name: properties[name] for name in COMPACT_PROPERTIES} | {"options": TEXTS, "rows": TEXTS}
        offered = COMPACT_SETTINGS + (theme.COLOURS if theme.speaks_of_look(situation) else ())
        properties["show_if"], settings = _comparison(), {name: settings[name] for name in offered}
    settings |= theme.image_settings(situation)
    add = _edit("add", naming, {**properties, **place})
    set_ = _edit("set", {}, {"name": TEXT, "description": TEXT, **settings, "clear": TEXTS})
    if not has_form:
        return [add, set_]
    update = _edit("update", {"field": TEXT}, {**naming, **properties, "clear": TEXTS})
    return [add, update, _edit("remove", {"field": TEXT}), _edit("move", {"field": TEXT}, place), set_]


def field_properties() -> Json:
    """Those of every type together. Nested ones travel as JSON in a string, which keeps the schema shallow."""
    nested = nested_properties()
    variants = {name: kinds for name, kinds in _variants().items() if name != "options"}
    plain = {name: TEXT if name in nested else _plain({"anyOf": kinds}) for name, kinds in variants.items()}
    plain["show_if"] = {"anyOf": [plain.pop("show_if"), _comparison()]}
    return {"required": {"type": "boolean"}, "options": _options()} | plain


def property_notes() -> dict[str, str]:
    """Descriptions of the properties whose names do not say enough, with their values if those are fixed."""
    schemas = {name: _variants()[name][0] for name in EXPLAINED}
    return {name: f"{part['description']} {', '.join(part.get('enum', []))}".strip() for name, part in schemas.items()}


def _comparison() -> Json:
    """The usual condition, which needs no string around it."""
    value = {"anyOf": [TEXT, {"type": "number"}, {"type": "boolean"}]}
    ops = ["equals", "not_equals", "includes", "gt", "gte", "lt", "lte", "answered"]
    return _object({"field": TEXT, "op": {"type": "string", "enum": ops}}, {"value": value})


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
    return {name: _plain(schema) for name, schema in settings.items() if name not in PLACES}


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
