"""What was asked for, as items that code can check against a definition.

An item has the `words` that asked for it, a `description`, and one of: `has` (facts of the element with that `key` or
`label`), `absent` (a key), or `form` (facts of the form itself).
"""

from collections.abc import Sequence
from typing import Any, cast

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json, ToolError
from formagent.planners.reading import Edit
from forms_backend.definition import Definition
from forms_backend.definition.diff import changes
from forms_backend.definition.groups import flattened
from forms_backend.definition.hints import shorten
from forms_backend.definition.references import find
from forms_backend.definition.wording import condition_in_words, formula_in_words
from forms_backend.fields import Element, field_type
from forms_backend.schema import FORM_PROPERTIES, as_json

ANYTHING = {"any": "value"}


def requirements_of(edits: Sequence[Edit], before: Definition, meant: Definition) -> list[Json]:
    """`meant` is what the edits make of `before`. It gives the asked values their stored spelling."""
    items: dict[str, Json] = {}
    whole, (before, meant) = (before, meant), map(flattened, (before, meant))
    for edit in edits:
        operation = edit.operation
        if operation["op"] == "set":
            items |= _of_form(edit, *whole)
        elif operation["op"] in ("remove", "unwrap"):
            for gone in find(before["elements"], operation["key"]):
                description = _("Without “%(label)s”") % {"label": shorten(gone["label"])}
                items[gone["key"]] = {"words": edit.words, "description": description, "absent": gone["key"]}
        elif element := _target(operation, before, meant, taken=items):
            asked = {"follows": None} if operation["op"] == "move" else operation.get("element") or operation["changes"]
            facts = _facts(element, meant)
            has = items.get(element["key"], {}).get("has", {})
            has |= {name: facts.get(name, value or None) for name, value in asked.items() if name != "key"}
            description = _describe(element, has)
            items[element["key"]] = {
                "words": edit.words or element["label"],
                "description": description,
                "key": element["key"],
                "label": element["label"],
                "has": has,
            }
    return list(items.values())


def carried_over(earlier: Sequence[Json]) -> list[Json]:
    """A repair may meet a requirement in another way, but may not drop it."""
    return [
        {**item, "has": {name: ANYTHING for name, value in item["has"].items() if value}} if "has" in item else item
        for item in earlier
    ]


def check(requirements: Sequence[Json], definition: Definition) -> Json:
    """The report of a plan's checking step."""
    definition = flattened(definition)
    checklist = [{**item, "met": _is_met(item, definition)} for item in requirements]
    unmet = [item for item in checklist if not item["met"]]
    if not unmet:
        return {"status": "success", "checklist": checklist}
    message = _("The form lacks what was asked for: %(items)s") % {
        "items": "; ".join(item["description"] for item in unmet)
    }
    return ToolError("requirements_unmet", message, _("Try putting it another way."), checklist=checklist).report()


def _is_met(item: Json, definition: Definition) -> bool:
    if "absent" in item:
        return all(element["key"] != item["absent"] for element in definition["elements"])
    if "form" in item:
        return _agree(item["form"], _form_facts(definition))
    # Keys differ if a repair built the form again.
    candidates = (
        element
        for element in definition["elements"]
        if element["key"] == item["key"] or element["label"] == item["label"]
    )
    return any(_agree(item["has"], _facts(element, definition)) for element in candidates)


def _agree(wanted: Json, facts: Json) -> bool:
    return all(
        name in facts if value == ANYTHING else (facts.get(name) or None) == (value or None)
        for name, value in wanted.items()
    )


def _target(operation: Json, before: Definition, meant: Definition, taken: Json) -> Element | None:
    """None if a later edit of the same message removed or renamed it."""
    if "element" in operation:
        old = {element["key"] for element in before["elements"]}
        found = find(meant["elements"], operation["element"].get("key") or operation["element"].get("label", ""))
        return next((element for element in found if element["key"] not in old and element["key"] not in taken), None)
    keys = [element["key"] for element in find(before["elements"], operation["key"])]
    reference = keys[0] if keys else operation.get("changes", {}).get("label") or operation["key"]
    return next(iter(find(meant["elements"], reference)), None)


def _facts(element: Element, definition: Definition) -> Json:
    """The element with other elements and options named by label."""
    elements = definition["elements"]
    facts = {**element, "follows": elements[place - 1]["label"] if (place := elements.index(element)) else None}
    if "elements" in element:
        facts["elements"] = [child["label"] for child in element["elements"]]
    if "options" in element:
        facts["options"] = [{**option, "value": None} for option in element["options"]]
    for name, in_words in (("show_if", condition_in_words), ("formula", formula_in_words)):
        if name in element:
            facts[name] = in_words(as_json(element)[name], {other["key"]: other for other in elements})
    return facts


def _form_facts(definition: Definition) -> Json:
    return {"name": definition["name"], "description": definition.get("description"), **definition["settings"]}


def _of_form(edit: Edit, before: Definition, meant: Definition) -> dict[str, Json]:
    asked = dict(edit.operation["changes"])
    asked |= asked.pop("settings", None) or {}
    items = {}
    for name in asked:
        value: Any = _form_facts(meant).get(name)
        if said := changes(_as_before(name, before, meant), meant):
            description = _("Called “%(name)s”") % meant if name == "name" else said[0].description
            items[f" {name}"] = {"words": edit.words or description, "description": description, "form": {name: value}}
    return items


def _as_before(name: str, before: Definition, meant: Definition) -> Definition:
    """The meant form, but with this one property or setting as it was."""
    if name in FORM_PROPERTIES:
        return cast(Definition, {**meant, name: before.get(name)})
    settings = {**meant["settings"], name: before["settings"].get(name)}
    return cast(Definition, {**meant, "settings": {key: value for key, value in settings.items() if value is not None}})


def _describe(element: Element, has: Json) -> str:
    parts = [str(field_type(element).title)]
    if has.get("required"):
        parts.append(_("required"))
    if has.get("options") and "options" in element:
        parts.append(shorten(" / ".join(option["label"] for option in element["options"])))
    for low, high in (("min", "max"), ("min_length", "max_length")):
        if has.keys() & {low, high} and element.keys() & {low, high}:
            parts.append(f"{element.get(low, '…')}–{element.get(high, '…')}")
    if has.get("show_if"):
        parts.append(_("shown when %(condition)s") % {"condition": has["show_if"]})
    return f"{shorten(element['label'])}: {', '.join(parts)}"
