"""The model's flat edits as the backend's operations, tried out before anything is stored."""

import json

from formagent.agent.contracts import Json
from formagent.planners.llm.reply import BadReply
from formagent.planners.llm.schema import nested_names
from forms_backend.definition.edits import apply_edits, build
from forms_backend.definition.groups import flat
from forms_backend.definition.options import OPTION_LISTS
from forms_backend.definition.references import find
from forms_backend.definition.schema import properties_of
from forms_backend.errors import BackendError
from forms_backend.fields import FIELD_TYPES
from forms_backend.languages import canonical
from forms_backend.schema import FORM_PROPERTIES, Definition, Element, as_json

PLACES = ("after", "before", "into")
NOT_PROPERTIES = {"words", "op", "field", "clear", *PLACES}


def checked_operations(edits: list[Json], start: Definition | None) -> list[tuple[Json, str]]:
    """Each operation with the words that it came from. Without a form to start from they build one."""
    elements = flat(start["elements"]) if start else []
    pairs = [(_operation(edit, elements), edit["words"]) for edit in edits]
    operations = [operation for operation, _ in pairs]
    for settings in (operation.get("changes", {}).get("settings", {}) for operation in operations):
        if tags := settings.get("translations"):  # The model names the languages, and each keeps the texts that it has.
            known = start["settings"].get("translations", {}) if start else {}
            settings["translations"] = {tag: known.get(canonical(tag), {}) for tag in tags}
    try:
        result = apply_edits(start, operations) if start else build(operations)
    except BackendError as error:
        problems = [f"{problem.message} {problem.hint}" for problem in error.problems]
        raise BadReply(*problems or [f"{error.message} {error.hint}"]) from None
    if not start and not result["elements"]:
        raise BadReply("A new form needs at least one field.")
    return pairs


def _operation(edit: Json, elements: list[Element]) -> Json:
    op = edit["op"]
    place = {name: edit[name] for name in PLACES if edit.get(name)}
    properties = {name: value for name, value in edit.items() if name not in NOT_PROPERTIES and value not in ("", [])}
    if "\b" in properties.get("validation_regex", ""):
        # A lone backslash-b in JSON is a backspace, and a pattern with one would refuse every answer.
        raise BadReply("In validation_regex, double each backslash. Leave it out unless a pattern was asked for.")
    properties |= {name: _decoded(name, properties[name]) for name in nested_names() if name in properties}
    field = _reference(edit.get("field", ""), elements)
    for name in properties.keys() & OPTION_LISTS:
        old = [option for element in find(elements, field) for option in as_json(element).get(name, [])]
        properties[name] = [_option(option, old) for option in properties[name]]
    if op == "add":
        return {"op": op, "element": _new_element(properties, edit["words"]), **place}
    if op in ("remove", "move"):
        return {"op": op, "key": field, **place}
    changes = dict.fromkeys(edit.get("clear", [])) | properties
    if not changes:
        raise BadReply(f"The {op} edit for “{edit['words']}” changes nothing.")
    if op == "set":
        settings = {name: changes.pop(name) for name in list(changes) if name not in FORM_PROPERTIES}
        return {"op": op, "changes": {**changes, "settings": settings} if settings else changes}
    return {"op": op, "key": field, "changes": changes}


def _decoded(name: str, written: str | Json) -> object:
    try:
        return json.loads(written) if isinstance(written, str) else written
    except (ValueError, RecursionError):
        raise BadReply(f"{name} must be JSON, written as a string. Leave it out unless it was asked for.") from None


def _reference(written: str, elements: list[Element]) -> str:
    """Forgives a key that was given capitals, like a label."""
    return written.lower() if not find(elements, written) and find(elements, written.lower()) else written


def _new_element(properties: Json, words: str) -> Json:
    """Drops what the type has no use for, unless the person's words hold it: then the model must hear the error."""
    if properties["type"] == "text" and len(properties.get("options", [])) > 1:
        properties["type"] = "radio"
    known = {"label", "type", "required", *properties_of(FIELD_TYPES[properties["type"]])}
    return {name: value for name, value in properties.items() if name in known or _matters(value, words)}


def _matters(value: object, words: str) -> bool:
    return len(value) > 2 if isinstance(value, list) else str(value) in words  # two options are a yes and a no


def _option(option: Json | str, old_options: list[Json]) -> Json | str:
    """A reworded option keeps its value, and so its responses."""
    if isinstance(option, str):
        return option
    values = {old["label"].casefold(): old["value"] for old in old_options}
    value = values.get(option.get("was", "").casefold())
    return {name: part for name, part in option.items() if name != "was"} | ({"value": value} if value else {})
