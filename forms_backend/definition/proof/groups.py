"""Repeating groups, restated for a search that knows only single questions. Every list of elements here is flat.

A group becomes a number, that of its rows, and its questions are asked once. To find a way through the form, all rows
are taken to be alike. To prove that there is none, a column's sum is taken to be anything within its bounds.
"""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.conditions import Condition
from forms_backend.definition.formulas import prices_of
from forms_backend.definition.groups import with_terms
from forms_backend.definition.piping import names_in
from forms_backend.definition.proof.wiring import comparisons_in, operands_of
from forms_backend.definition.ties import tied_to
from forms_backend.errors import Problem
from forms_backend.fields import Element, Posted, field_type
from forms_backend.fields.base import error_in
from forms_backend.fields.groups import fewest_rows, most_rows
from forms_backend.schema import SETTINGS


def group_problems(definition: Definition) -> Iterator[Problem]:
    """Outside its own row, a question that repeats has no one answer to go by. It can only be added up."""
    children = {element["key"]: element for element in definition["elements"] if "group" in element}
    if not children:
        return
    message = _("“%(label)s” depends on “%(target)s”, which has an answer for each entry of a group.")
    hint = _("Move both into the group, or go by a total that is worked out from it.")
    for element in definition["elements"]:
        named = [part["field"] for part in comparisons_in(element)] + tied_to(element) + names_in(element)
        named += [key for key in operands_of(element) if key in children and field_type(children[key]).is_a_day]
        for key in filter(None, [*named, element.get("match_field")]):
            if key in children and children[key]["group"] != element.get("group"):
                yield error_in(element, "wrong_reference", message, hint, target=children[key]["label"])
            elif key == element.get("group"):
                own = _("“%(label)s” depends on the group that it is in.")
                yield error_in(element, "self_reference", own, _("Remove that rule."))
    for name, setting in SETTINGS.items():
        for key in children.keys() & setting.keys_in(definition["settings"]):
            message = _("The setting %(setting)s names “%(target)s”, which has an answer for each entry of a group.")
            facts = {"setting": name, "target": children[key]["label"]}
            yield Problem("error", "wrong_reference", None, message % facts, _("Name a question outside the group."))


def with_like_rows(definition: Definition) -> Definition:
    sums = {e["key"]: {"product": [{"field": e["group"]}, {"field": e["key"]}]} for e in _summed(definition)}
    return definition | {"elements": [_restated(element, sums) for element in definition["elements"]]}


def with_free_sums(definition: Definition) -> Definition | None:
    """None if no column is added up, and so nothing is lost by taking the rows to be alike."""
    sums = {child["key"]: {"field": f"{child['key']} sum"} for child in _summed(definition)}
    groups = {element["key"]: element for element in definition["elements"]}
    elements = []
    for element in definition["elements"]:
        elements.append(_restated(element, sums))
        if element["key"] in sums:
            total: Element = {"key": sums[element["key"]]["field"], "type": "number", "label": "", "required": False}
            total["show_if"] = {"field": element["group"], "op": "answered"}
            elements.append(total | _bounds_of_sum(element, most_rows(groups[element["group"]])))
    return definition | {"elements": elements} if sums else None


def in_rows(elements: list[Element], way: Posted) -> Posted:
    """A way through `with_like_rows`, as a page would post it."""
    posted = dict(way)
    for element in filter(lambda element: field_type(element).has_rows, elements):
        prefix, [count] = f"{element['key']}.", posted.pop(element["key"], ["0"])
        row = {name.removeprefix(prefix): posted.pop(name) for name in way if name.startswith(prefix)}
        posted |= {f"{prefix}{number}.{name}": texts for number in range(int(count)) for name, texts in row.items()}
    return posted


def _summed(definition: Definition) -> list[Element]:
    children = {element["key"]: element for element in definition["elements"] if "group" in element}
    keys = {
        key
        for element in (definition["elements"] if children else ())
        for key in operands_of(element)
        if key in children and children[key]["group"] != element.get("group")
    }
    return [child for key, child in children.items() if key in keys]


def _restated(element: Element, sums: dict[str, Any]) -> Element:
    if field_type(element).has_rows:
        fewest = fewest_rows(element)
        count: Element = {"key": element["key"], "type": "number", "label": element["label"], "required": fewest > 0}
        count |= {"integer": True, "min": max(fewest, 1), "max": most_rows(element)}
        return count | {"show_if": element["show_if"]} if "show_if" in element else count
    if sums and "formula" in element:
        others = {key: term for key, term in sums.items() if not key.startswith(f"{element.get('group')}.")}
        element = element | {"formula": with_terms(element["formula"], others)}
    if "group" in element:
        has_a_row: Condition = {"field": element["group"], "op": "answered"}
        return element | {"show_if": {"all": [has_a_row, element["show_if"]]} if "show_if" in element else has_a_row}
    return element


def _bounds_of_sum(child: Element, rows: int) -> Element:
    """A little wide, since they are worked out in floating point."""
    low, high = child.get("min"), child.get("max")
    if prices := prices_of(child).values():
        low, high = sum(price for price in prices if price < 0), sum(price for price in prices if price > 0)
    elif field_type(child).answer_kind == "boolean":
        low, high = 0, 1
    bounds: Element = {}
    if low is not None:
        bounds["min"] = min(low, 0) * rows - (low != int(low) and low < 0)
    if high is not None:
        bounds["max"] = max(high, 0) * rows + (high != int(high) and high > 0)
    return bounds
