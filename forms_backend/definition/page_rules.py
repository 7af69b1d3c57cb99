"""What static/respond/logic.js needs to know of a form."""

from typing import Any

from forms_backend import limits
from forms_backend.definition import Definition
from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.conditions import comparisons
from forms_backend.definition.formulas import decimals_of, prices_of, terms
from forms_backend.definition.piping import has_mentions, joint_of, names_in
from forms_backend.definition.rows import BLANK_ROW, presets_of, row_of
from forms_backend.definition.ties import TIES, is_fetched, loosened, tied_to
from forms_backend.fields import Element, Settings, field_type
from forms_backend.fields.formats import named_format
from forms_backend.fields.moments import as_of_today
from forms_backend.fields.regional import decimal_mark, money_notation

_COPIED = ("key", "type", "show_if", "match_field", "formula", *TIES)


def rules_of(definition: Definition) -> dict[str, Any]:
    """Plain JSON, with one entry for each element, in order."""
    elements, settings = definition["elements"], definition["settings"]
    rows = {item["key"]: row_of(item, BLANK_ROW) for item in elements if field_type(item).has_rows}
    in_rows = [child for row in rows.values() for child in row]
    every = [*elements, *in_rows]
    consulted = {part["field"] for item in every if "show_if" in item for part in comparisons(item["show_if"])}
    consulted |= {term["field"] for item in every for term in terms(item.get("formula"))}
    consulted |= {key for item in every for key in tied_to(item)}
    consulted |= {child["key"] for child in in_rows}  # to tell whether their row is blank
    quoted = {name for item in every for name in names_in(item)} if has_mentions(definition) else set()
    consulted |= quoted

    def rule(element: Element) -> dict[str, Any]:
        key = element["key"]
        return (
            {name: element.get(name) for name in _COPIED if name in element}
            | (_reading(element, settings) if key in consulted else {})
            | (_words(element) if key in quoted else {})
            | (_writing(element, settings) if field_type(element).is_calculated else {})
            | ({"elements": _with_presets(element, list(map(rule, rows[key])))} if key in rows else {})
        )

    return ({"joint": joint_of(settings)} if quoted else {}) | {
        "digits": limits.MAX_DIGITS,
        "mark": decimal_mark(settings),
        "elements": list(map(rule, elements)),
    }


def _with_presets(group: Element, rules: list[dict[str, Any]]) -> list[dict[str, Any]]:
    presets = presets_of(group)
    for rule, child in zip(rules, group["elements"], strict=True):
        if texts := presets.get(child["key"], {}).get(child["key"]):
            rule["preset"] = texts
    return rules


def _reading(element: Element, settings: Settings) -> dict[str, Any]:
    rule: dict[str, Any] = {"kind": answer_kind(element), "prices": list(prices_of(element).items())}
    dated = as_of_today(loosened(element), settings)
    rule |= {name: dated.get(name) for name in ("min", "max", "integer") if name in element}
    if alone := [option["value"] for option in element.get("options", ()) if option.get("exclusive")]:
        rule["alone"] = alone
    if field_type(element).is_hidden:
        return rule | {"default": element.get("default")}
    if field_type(element).is_ordered:
        return rule | {"min": len(element["options"])}
    if "format" in element:
        named = named_format(element["format"], settings)
        return rule | {"shape": named.shape, "joiner": named.joiner}
    return rule


def _words(element: Element) -> dict[str, Any]:
    """A list that is fetched has its labels in the page only."""
    options = [] if is_fetched(element) else element.get("options", [])
    answers = [True, False] if answer_kind(element) == "boolean" else [option["value"] for option in options]
    return {"words": [[answer, field_type(element).display(element, answer)] for answer in answers]}


def _writing(element: Element, settings: Settings) -> dict[str, Any]:
    return {
        "decimals": decimals_of(element, settings),
        "padded": "decimals" in element or element.get("money", False),
        "money": money_notation(settings) if element.get("money") else None,
    }
