"""Asked for one change, an unreliable model rewrites the form. This keeps what the message has words for."""

from formagent.agent.contracts import Json
from formagent.planners.llm.cues import first_said, says
from formagent.planners.llm.grounding import likeness, stems, support
from formagent.planners.llm.letter import HALF, LIMITS, option_labels
from formagent.planners.llm.stretches import in_digits
from forms_backend.definition.references import find
from forms_backend.fields import Element


def restrained(edits: list[Json], elements: list[Element], text: str) -> list[Json]:
    """The edits that are left, changed in place."""
    kept = []
    for edit in edits:
        if edit["op"] == "add" and find(elements, edit["label"]) and not says("another", text):
            edit |= {"op": "update", "field": edit["label"]}
        if "field" not in edit or not (element := _meant(edit["field"], elements)):
            kept.append(edit)
            continue
        if not find(elements, edit["field"]):
            edit["field"] = element["key"]
        changes = edit["op"] != "update" or _restrain_update(edit, element, text)
        if changes and _may_be_named(edit, element, elements, text):
            kept.append(edit)
    return kept


def _meant(name: str, elements: list[Element]) -> Element | None:
    alike = find(elements, name) or [element for element in elements if likeness(name, element["label"]) > HALF]
    return alike[0] if len(alike) == 1 else None


def _may_be_named(edit: Json, element: Element, elements: list[Element], text: str) -> bool:
    """A message that names no question at all points by place, or by "it"."""
    named = [other for other in elements if support(other["label"], text)]
    return (
        element in named or not named or "options" in edit or bool(says("position", text) or says("everything", text))
    )


def _restrain_update(edit: Json, element: Element, text: str) -> bool:
    """Whether any change is left."""
    asked = {
        "label": support(edit.get("label", ""), text) == 1 and stems(edit.get("label", "")) != stems(element["label"]),
        "type": says("retyping", text) or says("several", text) or first_said("hint", text),
        "required": says("required", text) or says("optional", text),
        "show_if": says("condition", text),
        **{name: str(edit.get(name)) in in_digits(text) for name in LIMITS},
    }
    for name in [name for name in asked if name in edit and (not asked[name] or edit[name] == element.get(name))]:
        del edit[name]
    if "options" in edit:
        old = option_labels(element)
        new = [label for label in option_labels(edit) if label in old or support(label, text) >= HALF]
        if says("addition", text) and not says("negation", text) and not says("retyping", text):
            new = [*old, *(label for label in new if label not in old)]
        if new != option_labels(edit):
            edit["options"] = new
    return any(edit[name] not in ([], element.get(name)) for name in edit.keys() - {"words", "op", "field"})
