"""Where a response ended, and whether that screened its sender out."""

from collections.abc import Mapping
from typing import Any

from forms_backend.definition import Definition
from forms_backend.definition.pages import shown_elements
from forms_backend.fields import Element, field_type


def cutting_keys(elements: list[Element]) -> set[str]:
    """The endings that questions follow."""
    last = max((place for place, element in enumerate(elements) if field_type(element).is_input), default=0)
    return {element["key"] for element in elements[:last] if field_type(element).ends_form}


def screening_keys(elements: list[Element]) -> set[str]:
    """Any other ending is only a different thank-you."""
    return cutting_keys(elements) | {element["key"] for element in elements if element.get("screens_out")}


def with_more(elements: list[Element], more: list[Element]) -> list[Element]:
    """Questions go above the last endings, which would otherwise begin to screen people out."""
    if not more:
        return elements
    cutting, page = cutting_keys(elements), Element()
    above, last = [], []
    for element in elements:
        page = element if field_type(element).starts_page else page
        if not field_type(element).ends_form or element["key"] in cutting:
            above.append(element)
        elif "show_if" in page:  # It leaves its page, but not the page's condition.
            last.append(element | {"show_if": {"all": [one["show_if"] for one in (page, element) if "show_if" in one]}})
        else:
            last.append(element)
    return [*above, *more, *last]


def without_thanks(definition: Definition) -> Definition:
    """The endings at the very end change nothing in the page, and their conditions may hold a quiz's key."""
    elements = list(definition["elements"])
    while elements and field_type(elements[-1]).ends_form:
        elements.pop()
    return definition | {"elements": elements}


def ending_of(definition: Definition, answers: Mapping[str, Any]) -> Element | None:
    if not any(field_type(element).ends_form for element in definition["elements"]):
        return None
    return next((element for element in shown_elements(definition, answers) if field_type(element).ends_form), None)


def is_screened_out(definition: Definition, answers: Mapping[str, Any]) -> bool:
    ending = ending_of(definition, answers)
    return ending is not None and ending["key"] in screening_keys(definition["elements"])
