"""The form as far as a sheet can answer it."""

from copy import deepcopy

from forms_backend.definition import Definition
from forms_backend.definition.proof.wiring import comparisons_in, operands_of
from forms_backend.fields import Element, field_type
from forms_backend.fields.moments import TODAY
from forms_backend.schema import as_json


def as_asked(definition: Definition, columns: set[str]) -> tuple[Definition, set[str]]:
    """Also returns the keys whose answers are unknown: those with no column, and totals that need one of them.

    Nothing requires such an answer, and a condition that needs one hides nothing.
    """
    elements: list[Element] = []
    unknown: set[str] = set()
    is_page_unsure = may_have_ended = False
    for element in deepcopy(definition["elements"]):
        kind = field_type(element)
        is_unsure = any(part["field"] in unknown for part in comparisons_in(element))
        is_page_unsure = is_unsure if kind.starts_page else is_page_unsure
        if kind.ends_form and (is_unsure or is_page_unsure):
            may_have_ended = True
            continue
        if is_unsure:
            del element["show_if"]
        names = kind.input_names(element)
        if kind.is_calculated:
            is_unknown = any(key in unknown or key.rpartition(".")[0] in unknown for key in operands_of(element))
        else:
            is_unknown = (kind.is_input or kind.is_automatic) and columns.isdisjoint(names)
        unknown |= {element["key"]} if is_unknown else set()
        is_whole = columns.issuperset(names[1:] if kind.answer_kind == "compound" else names[:1])
        element["required"] &= is_whole and not (is_unknown or is_unsure or is_page_unsure or may_have_ended)
        _loosen(element, unknown)
        elements.append(element)
    return definition | {"elements": elements}, unknown


def _loosen(element: Element, unknown: set[str]) -> None:
    stated = as_json(element)
    for name in ("match_field", "depends_on", "not_before", "min", "max"):
        if name in stated and (element["key"] in unknown or stated[name] in (TODAY, *unknown)):
            del stated[name]
