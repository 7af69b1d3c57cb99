"""Where a response ended, and whether that screened its sender out."""

from collections.abc import Mapping
from typing import Any

from forms_backend.definition import Definition
from forms_backend.definition.pages import shown_elements
from forms_backend.fields import Element, field_type


def screening_keys(elements: list[Element]) -> set[str]:
    """The endings that say so, or that cut questions off. Any other is only a different thank-you."""
    keys, is_followed = set(), False
    for element in reversed(elements):
        kind = field_type(element)
        if kind.ends_form and (is_followed or element.get("screens_out")):
            keys.add(element["key"])
        is_followed = is_followed or kind.is_input
    return keys


def ending_of(definition: Definition, answers: Mapping[str, Any]) -> Element | None:
    if not any(field_type(element).ends_form for element in definition["elements"]):
        return None
    return next((element for element in shown_elements(definition, answers) if field_type(element).ends_form), None)


def is_screened_out(definition: Definition, answers: Mapping[str, Any]) -> bool:
    ending = ending_of(definition, answers)
    return ending is not None and ending["key"] in screening_keys(definition["elements"])
