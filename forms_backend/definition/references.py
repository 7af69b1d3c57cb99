"""How one element, or an edit, names another."""

from collections.abc import Mapping, Sequence

from forms_backend.definition.groups import own_key
from forms_backend.fields import Element, field_type
from forms_backend.fields.characters import folded


def find(elements: Sequence[Element], reference: str) -> list[Element]:
    """The elements with this key, or else with this label, or else with this label in another case."""
    for name in ("key", "label"):
        if found := [element for element in elements if element.get(name) == reference]:
            return found
    wanted = folded(reference)
    if found := [element for element in elements if folded(element["label"]) == wanted]:
        return found
    by_key = {element["key"]: element for element in elements}
    return [element for element in elements if wanted in map(folded, other_names(element, by_key))]


def other_names(element: Element, by_key: Mapping[str, Element]) -> list[str]:
    """In a flat list, a question in a group also goes by its own key, and by GROUP.CHILD in labels."""
    if (group := by_key.get(element.get("group", ""))) is None:
        return []
    own = own_key(element)
    return [own, *(f"{head}.{tail}" for head in (group["key"], group["label"]) for tail in (own, element["label"]))]


def repeated_type(element: Element) -> str:
    """The type that the element's `match_field` must name."""
    return field_type(element).repeats or element["type"]


def link(elements: list[Element], position: int) -> None:
    """Make the element at `position` name others by key. What cannot be found is left for `validate` to report."""
    element = elements[position]
    if "match_field" not in element and not field_type(element).repeats:
        return
    fitting = [earlier for earlier in elements[:position] if earlier["type"] == repeated_type(element)]
    reference = element.get("match_field")
    if reference is None:
        targets = fitting
    elif any(other["key"] == reference for other in elements):
        return
    else:
        targets = find(fitting, reference) or find(elements, reference)
    if targets:
        element["match_field"] = targets[-1]["key"]
