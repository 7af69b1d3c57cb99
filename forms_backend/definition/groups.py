"""A form with repeating groups, laid out flat.

It is stored with each group's questions inside the group, where they name one another by their own keys. Edits, rules
and checks work on one list instead: a group is followed by its questions, each keyed GROUP.CHILD and with `group` set.
"""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from forms_backend.definition import Definition
from forms_backend.definition.conditions import rewritten
from forms_backend.definition.formulas import Formula
from forms_backend.definition.piping import MENTION, WORDING, mention
from forms_backend.definition.ties import TIES
from forms_backend.fields import Element
from forms_backend.schema import as_json


def flat(elements: Iterable[Element]) -> list[Element]:
    return [each for element in elements for each in (element, *children_of(element))]


def flattened(definition: Definition) -> Definition:
    return definition | {"elements": flat(definition["elements"])}


def children_of(element: Element) -> list[Element]:
    """As they stand in the flat list. What is no group has none."""
    if "elements" not in element:
        return []
    paths = {child["key"]: f"{element['key']}.{child['key']}" for child in element["elements"]}
    return [renamed(child, paths) | {"group": element["key"]} for child in element["elements"]]


def nested(elements: list[Element]) -> list[Element]:
    """The reverse of `flat`."""
    families: list[tuple[Element, list[Element]]] = []
    for element in elements:
        if "group" in element:
            families[-1][1].append(element)
        else:
            families.append((element, []))
    return [holding(head, children) if "elements" in head else head for head, children in families]


def holding(group: Element, children: list[Element]) -> Element:
    """The group with these questions from the flat list."""
    keys = {child["key"]: own_key(child) for child in children}
    inner = [renamed(child, keys) for child in children]
    for child in inner:
        del child["group"]
    return group | {"elements": inner}


def own_key(element: Element) -> str:
    """Without its group's."""
    return element["key"].removeprefix(f"{element['group']}.") if "group" in element else element["key"]


def renamed(element: Element, keys: Mapping[str, str]) -> Element:
    """A copy in which its own key, and each key that it names, is replaced if `keys` has it."""
    new = dict(as_json(element))
    for name in new.keys() & {"key", "match_field", *TIES}:
        new[name] = keys.get(new[name], new[name])
    for name in new.keys() & WORDING:
        new[name] = MENTION.sub(lambda m: mention(keys[key]) if (key := m[1].strip()) in keys else m[0], new[name])
    if "show_if" in element:
        new["show_if"] = rewritten(
            element["show_if"], lambda part: part | {"field": keys.get(part["field"], part["field"])}
        )
    if "formula" in element:
        new["formula"] = with_terms(element["formula"], {old: {"field": key} for old, key in keys.items()})
    return cast(Element, new)


def with_terms(formula: Formula, terms: Mapping[str, Any]) -> Formula:
    """A copy in which the term for each of these keys is replaced."""
    if not isinstance(formula, dict):
        return formula
    ((operation, operand),) = formula.items()
    if operation == "field":
        return dict(terms.get(operand, formula))
    return {operation: [with_terms(part, terms) for part in operand]}
