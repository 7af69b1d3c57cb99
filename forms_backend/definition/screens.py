"""How a form falls into screens when it is shown one question at a time."""

from forms_backend.definition import Definition
from forms_backend.definition.pages import pages_of
from forms_backend.fields import Element, field_type


def screens_of(definition: Definition) -> list[list[Element]]:
    return [screen for page in pages_of(definition) for screen in _divided(page)]


def _divided(page: list[Element]) -> list[list[Element]]:
    """Text and pictures lead into the next question. What follows from an answer stays with it, as do its rows."""
    screens: list[list[Element]] = [[]]
    is_complete = False
    for element in page:
        kind = field_type(element)
        repeats = element.get("match_field") in [earlier["key"] for earlier in screens[-1][-1:]]
        if is_complete and not (kind.is_automatic or repeats or element.get("is_repeated")):
            screens.append([])
            is_complete = False
        screens[-1].append(element)
        is_complete = is_complete or kind.is_input or kind.ends_form
    return screens
