"""Which elements hang on which."""

from collections.abc import Iterable

from forms_backend.definition.conditions import Condition, comparisons
from forms_backend.definition.formulas import terms
from forms_backend.definition.ties import tied_to
from forms_backend.fields import Element, field_type


def takes_answer(element: Element) -> bool:
    return field_type(element).is_input or field_type(element).is_hidden


def comparisons_in(element: Element) -> list[Condition]:
    return list(comparisons(element["show_if"])) if "show_if" in element else []


def operands_of(element: Element) -> list[str]:
    return [term["field"] for term in terms(element.get("formula"))]


def pages_by_key(elements: list[Element]) -> dict[str, str]:
    """For each element on a page that has a condition, the key of that page's break."""
    pages, page = {}, None
    for element in elements:
        if field_type(element).starts_page:
            page = element["key"] if "show_if" in element else None
        elif page:
            pages[element["key"]] = page
    return pages


def endings_by_key(elements: list[Element]) -> dict[str, list[str]]:
    """For each element, the earlier endings that would cut it off."""
    found, endings = {}, list[str]()
    for element in elements:
        found[element["key"]] = [] if field_type(element).is_hidden else endings
        if field_type(element).ends_form:
            endings = [*endings, element["key"]]
    return found


def sources(elements: list[Element]) -> dict[str, list[str]]:
    """By key, the keys that an element hangs on directly."""
    pages = pages_by_key(elements)
    found = {}
    for element in elements:
        named = [comparison["field"] for comparison in comparisons_in(element)] + operands_of(element)
        named += tied_to(element)
        parents = pages.get(element["key"]), element.get("match_field"), element.get("group")
        found[element["key"]] = [*named, *filter(None, parents)]
    return found


def with_sources(keys: Iterable[str], sources: dict[str, list[str]]) -> set[str]:
    found, waiting = set(), list(keys)
    while waiting:
        if (key := waiting.pop()) not in found:
            found.add(key)
            waiting += sources[key]
    return found


def without(elements: list[Element], keys: set[str | None]) -> list[Element]:
    """What is left without these elements and all that hangs on them."""
    gone, hangs_on, kept = set(keys), sources(elements), []
    for element in elements:
        if element["key"] in gone or gone.intersection(hangs_on[element["key"]]):
            gone.add(element["key"])
            if field_type(element).starts_page:  # it still ends the page before it
                kept.append(element.copy())
                kept[-1].pop("show_if", None)
        else:
            kept.append(element)
    return kept


def twins(elements: list[Element]) -> dict[str, list[Element]]:
    """By key, all the questions that must be given the same answer as that one, itself included."""
    groups: dict[str, list[Element]] = {}
    for element in elements:
        groups[element["key"]] = groups.get(element.get("match_field", ""), [])
        groups[element["key"]].append(element)
    return groups
