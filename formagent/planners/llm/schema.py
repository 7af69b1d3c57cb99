"""The shape of the model's reply: shallow, free of bounds, and with few required properties.

Properties and settings come from their declarations, so a new one reaches the model without a change here.
"""

import json

from formagent import help
from formagent.agent.contracts import Json, Tool
from formagent.agent.situation import Situation
from formagent.planners.images import images_in_reach
from forms_backend.definition.options import OPTION_LISTS
from forms_backend.definition.schema import properties_of
from forms_backend.fields import FIELD_TYPES
from forms_backend.schema import FORM_PROPERTIES, OPTION_PROPERTIES, PROPERTIES, SETTINGS
from forms_backend.schema.declaration import object_of

TEXT: Json = {"type": "string"}
TEXTS: Json = {"type": "array", "items": TEXT}
PLANNED_BY_CODE = {"create_form", "edit_form", "get_form", "validate_form_structure", "read_document"}
MOST_FINDINGS = 4
# A small model fills in whatever it is offered, asked for or not.
COMPACT_PROPERTIES = ("required", "options", "rows", "min", "max", "min_length", "max_length", "accept", "show_if")
# Images are attached, and of translations the model gives only the tags.
WRITTEN_SETTINGS = {name: each for name, each in SETTINGS.items() if each.format not in ("image", "translations")}
COMPACT_SETTINGS = ("opens_at", "closes_at", "max_responses", "thank_you_message", "accent_color")


def reply_schema(situation: Situation, compact: bool = False) -> Json:
    """Offers only what makes sense now, which steers a small model more surely than words do."""
    tools = [tool.name for tool in callable_tools(situation)]
    may_look = len(situation.findings) < MOST_FINDINGS and tools and not compact
    intents = ["create", *(["edit"] if situation.draft else []), *(["look"] if may_look else []), "talk"]
    work = {
        **({"base": {"type": "integer"}} if found_forms(situation) else {}),
        "name": TEXT,
        "edits": array_of({"anyOf": _edit_shapes(situation, compact)}),
        **({"calls": array_of(_object({"words": TEXT, "tool": _one_of(tools)}, {"arguments": TEXT}))} if tools else {}),
        "leftovers": TEXTS,
    }
    asking = {"question": TEXT, "answers": TEXTS}
    if compact:
        return _object({"intent": _one_of(intents)}, work | asking | {"reply": TEXT})
    # The reply comes before the work, so that the person can read it while the rest is written.
    opening = {"reasoning": TEXT, "intent": _one_of(intents), "reply": TEXT, "see": _one_of(list(help.entries()))}
    return object_of(opening | work | {"ignored": TEXTS, "assumptions": TEXTS} | asking, ["intent"])


def found_forms(situation: Situation) -> list[Json]:
    """What the latest search gave. The model names one by its place in this list."""
    return [form for report in situation.found("find_forms")[-1:] for form in report["forms"]]


def callable_tools(situation: Situation) -> list[Tool]:
    return [tool for tool in situation.tools if tool.name not in PLANNED_BY_CODE]


def nested_names() -> list[str]:
    """Those whose value is a tree, such as a formula. They travel as JSON in a string."""
    schemas = {name: declared.schema for name, declared in (PROPERTIES | WRITTEN_SETTINGS).items()}
    return [name for name, part in schemas.items() if "object" in part.get("type", ()) and "properties" not in part]


def array_of(item: Json) -> Json:
    return {"type": "array", "items": item}


def _edit_shapes(situation: Situation, compact: bool) -> list[Json]:
    """Each operation is one flat object. Its words come first, so that the model quotes before it decides."""
    has_form = bool(found_forms(situation) or situation.draft)
    images = images_in_reach(situation)  # The model can name only an image that the person attached.
    types = [name for name, kind in FIELD_TYPES.items() if images or "image" not in kind.properties]
    naming = {"label": TEXT, "type": _one_of(types)}
    place = {"after": TEXT, "before": TEXT} if has_form else {}
    place |= {} if compact else {"into": TEXT}
    properties = _field_properties(images)
    settings = {name: _plain(declared.schema) for name, declared in WRITTEN_SETTINGS.items()} | {"translations": TEXTS}
    if compact:
        properties = {name: properties[name] for name in COMPACT_PROPERTIES} | dict.fromkeys(OPTION_LISTS, TEXTS)
        properties["show_if"], settings = _comparison(), {name: settings[name] for name in COMPACT_SETTINGS}
    if images:
        settings |= {name: _one_of(images) for name, declared in SETTINGS.items() if declared.format == "image"}
    add = _edit("add", naming, properties | place)
    set_ = _edit("set", {}, dict.fromkeys(FORM_PROPERTIES, TEXT) | settings | {"clear": TEXTS})
    if not has_form:
        return [add, set_]
    update = _edit("update", {"field": TEXT}, naming | properties | {"clear": TEXTS})
    return [add, update, _edit("remove", {"field": TEXT}), _edit("move", {"field": TEXT}, place), set_]


def _field_properties(images: list[str]) -> Json:
    """Those of every type together."""
    variants: dict[str, list[Json]] = {}
    for field_type in FIELD_TYPES.values():
        for name, schema in properties_of(field_type).items():
            variants.setdefault(name, []).append(schema)
    del variants["elements"]  # The reply stays flat: a group's questions are added `into` it.
    plain = {name: TEXT if name in nested_names() else _plain({"anyOf": kinds}) for name, kinds in variants.items()}
    # The model never writes an option's value. `was` leads to the old one.
    extras = {"was": TEXT} | {name: _plain(declared.schema) for name, declared in OPTION_PROPERTIES.items()}
    for offered in (plain, extras):
        del offered["image"]
        offered |= {"image": _one_of(images)} if images else {}
    options = array_of({"anyOf": [TEXT, _object({"label": TEXT}, extras)]})
    rows = array_of({"anyOf": [TEXT, _object({"label": TEXT}, {"was": TEXT})]})
    rich = {"options": options, "rows": rows, "show_if": {"anyOf": [TEXT, _comparison()]}}
    return {"required": {"type": "boolean"}, "options": options} | plain | rich


def _comparison() -> Json:
    """The usual condition, which needs no string around it."""
    value = {"anyOf": [TEXT, {"type": "number"}, {"type": "boolean"}]}
    ops = ["equals", "not_equals", "includes", "gt", "gte", "lt", "lte", "answered"]
    return _object({"field": TEXT, "op": _one_of(ops)}, {"value": value})


def _one_of(values: list[str]) -> Json:
    return {"type": "string", "enum": values}


def _edit(op: str, required: Json, optional: Json | None = None) -> Json:
    return _object({"words": TEXT, "op": _one_of([op]), **required}, optional)


def _object(required: Json, optional: Json | None = None) -> Json:
    return object_of(required | (optional or {}), required)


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
        return [array_of(_plain(schema.get("items", TEXT)))]
    if kind == "object" and "properties" not in schema:
        return [TEXT]
    if kind == "object":
        return [
            object_of({name: _plain(part) for name, part in schema["properties"].items()}, schema.get("required", []))
        ]
    return [{"type": kind, "enum": schema["enum"]} if "enum" in schema else {"type": kind}]
