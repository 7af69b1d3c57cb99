"""The model's flat edits as the backend's operations, tried out before anything is stored."""

from formagent.agent.contracts import Json
from formagent.agent.situation import Draft
from formagent.planners.llm.reply import BadReply
from forms_backend.definition.edits import apply_edits, build
from forms_backend.errors import BackendError

PLACES = ("after", "before")
FORM_PROPERTIES = ("name", "description")
NOT_PROPERTIES = {"words", "op", "field", "clear", *PLACES}


def checked_operations(edits: list[Json], draft: Draft | None) -> list[tuple[Json, str]]:
    """Each operation with the words that it came from. Without a draft they build a new form."""
    elements = draft.definition["elements"] if draft else []
    pairs = [(operation, edit["words"]) for edit in edits for operation in _operations(edit, elements)]
    operations = [operation for operation, _ in pairs]
    try:
        result = apply_edits(draft.definition, operations) if draft else build(operations)
    except BackendError as error:
        problems = [f"{problem.message} {problem.hint}" for problem in error.problems]
        raise BadReply(*problems or [f"{error.message} {error.hint}"]) from None
    if not draft and not result["elements"]:
        raise BadReply("A new form needs at least one field.")
    return pairs


def _operations(edit: Json, elements: list[Json]) -> list[Json]:
    op = edit["op"]
    place = {name: edit[name] for name in PLACES if edit.get(name)}
    properties = {name: value for name, value in edit.items() if name not in NOT_PROPERTIES and value not in ("", [])}
    if op == "add":
        return [{"op": op, "element": _new_element(properties), **place}]
    if op in ("remove", "move"):
        return [{"op": op, "key": edit["field"], **place}]
    changes = dict.fromkeys(edit.get("clear", [])) | properties
    if not changes:
        raise BadReply(f"The {op} edit for “{edit['words']}” changes nothing.")
    if op == "set":
        settings = {name: changes.pop(name) for name in list(changes) if name not in FORM_PROPERTIES}
        return [{"op": op, "changes": {**changes, "settings": settings} if settings else changes}]
    if changes.get("options"):
        changes["options"] = [_option(option, _element(edit["field"], elements)) for option in changes["options"]]
    return [{"op": op, "key": edit["field"], "changes": changes}]


def _new_element(properties: Json) -> Json:
    if properties["type"] in ("yes_no", "consent") and len(properties.get("options", [])) <= 2:
        properties.pop("options", None)  # their answers, spelt out
    return properties


def _element(reference: str, elements: list[Json]) -> Json:
    by_label = {element["label"].casefold(): element for element in elements}
    return {element["key"]: element for element in elements}.get(reference) or by_label.get(reference.casefold(), {})


def _option(option: Json | str, element: Json) -> Json | str:
    """A reworded option keeps its value, and so its responses."""
    if isinstance(option, str):
        return option
    values = {old["label"].casefold(): old["value"] for old in element.get("options", [])}
    value = values.get(option.get("was", "").casefold())
    return {"value": value, "label": option["label"]} if value else option["label"]
