"""Answers that arrive in the share link, as in ?class=3B. They are only a start, and are checked when sent."""

from django.http import QueryDict

from forms_backend.definition import Definition
from forms_backend.fields import Element, Posted, field_type


def from_link(definition: Definition, query: QueryDict) -> Posted:
    if not query:
        return {}
    fillable = filter(_can_prefill, definition["elements"])
    elements = {name: element for element in fillable for name in field_type(element).input_names(element)}
    prefilled = {}
    for name, texts in query.lists():
        if (element := elements.get(name)) and any(texts):
            prefilled[name] = [_option_value(element, text) for text in texts]
    return prefilled


def _can_prefill(element: Element) -> bool:
    return field_type(element).is_stored and field_type(element).can_prefill


def _option_value(element: Element, text: str) -> str:
    """People who write links by hand know an option's label, not its value."""
    options = element.get("options", ())
    if any(option["value"] == text for option in options):
        return text
    return next((option["value"] for option in options if option["label"].casefold() == text.casefold()), text)
