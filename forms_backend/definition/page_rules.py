"""What static/respond/logic.js needs to know of a form."""

from typing import Any

from forms_backend import limits
from forms_backend.definition import Definition
from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.conditions import comparisons
from forms_backend.definition.formulas import decimals_of, prices_of, terms
from forms_backend.fields import Element, Settings, field_type
from forms_backend.fields.formats import named_format
from forms_backend.fields.regional import decimal_mark, money_notation

_COPIED = ("key", "type", "show_if", "match_field", "formula")


def rules_of(definition: Definition) -> dict[str, Any]:
    """Plain JSON, with one entry for each element, in order."""
    elements, settings = definition["elements"], definition["settings"]
    consulted = {part["field"] for item in elements if "show_if" in item for part in comparisons(item["show_if"])}
    consulted |= {term["field"] for item in elements for term in terms(item.get("formula"))}
    return {
        "digits": limits.MAX_DIGITS,
        "mark": decimal_mark(settings),
        "elements": [
            {name: element.get(name) for name in _COPIED if name in element}
            | (_reading(element, settings) if element["key"] in consulted else {})
            | (_writing(element, settings) if field_type(element).is_calculated else {})
            for element in elements
        ],
    }


def _reading(element: Element, settings: Settings) -> dict[str, Any]:
    rule: dict[str, Any] = {"kind": answer_kind(element), "prices": list(prices_of(element).items())}
    rule |= {name: element.get(name) for name in ("min", "max", "integer") if name in element}
    if field_type(element).is_hidden:
        return rule | {"default": element.get("default")}
    if field_type(element).is_ordered:
        return rule | {"min": len(element["options"])}
    if "format" in element:
        named = named_format(element["format"], settings)
        return rule | {"shape": named.shape, "joiner": named.joiner}
    return rule


def _writing(element: Element, settings: Settings) -> dict[str, Any]:
    return {
        "decimals": decimals_of(element, settings),
        "padded": "decimals" in element or element.get("money", False),
        "money": money_notation(settings) if element.get("money") else None,
    }
