"""The order in which one respondent sees questions and options. Answers are read and stored in the owner's order."""

from hashlib import sha256
from itertools import groupby

from forms_backend.definition import Definition
from forms_backend.definition.conditions import comparisons
from forms_backend.definition.formulas import terms
from forms_backend.definition.groups import flat
from forms_backend.definition.marking import is_marked, is_quiz
from forms_backend.definition.piping import names_in
from forms_backend.definition.ties import tied_to
from forms_backend.fields import Element, field_type


def is_shuffled(definition: Definition) -> bool:
    has_shuffled_options = any(element.get("shuffle") for element in flat(definition["elements"]))
    return has_shuffled_options or definition["settings"].get("shuffle_questions", False)


def shuffled(definition: Definition, seed: str) -> Definition:
    elements = [_with_options_shuffled(element, seed) for element in definition["elements"]]
    if not definition["settings"].get("shuffle_questions"):
        return definition | {"elements": elements}
    free, ordered = _free_to_move(definition), []
    # A heading, a passage or a page break ends a run.
    for _is_asked, group in groupby(elements, lambda e: field_type(e).is_input or field_type(e).is_automatic):
        run = list(group)
        drawn = iter(sorted((e for e in run if e["key"] in free), key=lambda e: _lot(seed, e["key"])))
        ordered += [next(drawn) if element["key"] in free else element for element in run]
    return definition | {"elements": ordered}


def _with_options_shuffled(element: Element, seed: str) -> Element:
    if "elements" in element:
        return element | {"elements": [_with_options_shuffled(child, seed) for child in element["elements"]]}
    if not element.get("shuffle"):
        return element
    lots = {
        item["value"]: (
            item.get("exclusive", False),
            item.get("other", False),
            _lot(seed, element["key"], item["value"]),
        )
        for item in element["options"]
    }
    return element | {"options": sorted(element["options"], key=lambda option: lots[option["value"]])}


def _free_to_move(definition: Definition) -> set[str]:
    """A rule reads only what stands above it, so both of its ends stay put."""
    elements, tied = flat(definition["elements"]), set()
    for element in elements:
        named = [part["field"] for part in comparisons(element["show_if"])] if "show_if" in element else []
        named += [term["field"] for term in terms(element.get("formula"))]
        named += [element["match_field"]] if "match_field" in element else []
        named += tied_to(element) + names_in(element)
        tied |= {element["key"], *named} if named else set()
    tied |= {element["group"] for element in elements if "group" in element and element["key"] in tied}
    moving = filter(is_marked, elements) if is_quiz(definition) else (e for e in elements if field_type(e).is_input)
    return {element["key"] for element in moving} - tied


def _lot(*parts: str) -> bytes:
    """Unlike `random.shuffle`, this keeps the others' order when a later version adds one."""
    return sha256("\n".join(parts).encode()).digest()
