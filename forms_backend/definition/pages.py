"""How a form falls into pages, and which of its elements a respondent gets to see."""

from collections.abc import Iterator, Mapping
from typing import Any

from forms_backend.definition import Definition
from forms_backend.definition.conditions import holds
from forms_backend.fields import Element, field_type


def pages_of(definition: Definition) -> list[list[Element]]:
    """At least one page. A page break is the first element of the page that it starts."""
    pages: list[list[Element]] = [[]]
    for element in definition["elements"]:
        if field_type(element).starts_page and pages[-1]:
            pages.append([])
        pages[-1].append(element)
    return pages


def shown_elements(definition: Definition, answers: Mapping[str, Any]) -> Iterator[Element]:
    """Lazy, so that the caller can add each element's answer to `answers` before the next is judged."""
    hidden: set[str] = set()
    has_ended = False
    for page in pages_of(definition):
        page_is_shown = True
        for element in page:
            # There is no point in typing again what was never asked for.
            is_shown = page_is_shown and element.get("match_field") not in hidden
            is_shown = is_shown and ("show_if" not in element or holds(element["show_if"], answers))
            kind = field_type(element)
            if kind.starts_page:
                page_is_shown = is_shown and not (has_ended and "show_if" in element)
            if is_shown and (not has_ended or kind.is_hidden):  # What came with the link outlasts an ending.
                has_ended = has_ended or kind.ends_form
                yield element
            else:
                hidden.add(element["key"])
