"""The normal form of conditions, formulas and settings: keys for labels, and values as answers hold them."""

from collections import defaultdict
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, cast

from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.conditions import ORDERINGS, Condition, rewritten
from forms_backend.definition.formulas import terms
from forms_backend.definition.references import other_names
from forms_backend.definition.ties import TIES
from forms_backend.fields import Element, Refusal, Settings, field_type
from forms_backend.fields.characters import folded
from forms_backend.schema import SETTINGS, as_json

_TRUTHS = {
    **dict.fromkeys(("yes", "true", "是", "有", "同意"), True),
    **dict.fromkeys(("no", "false", "否", "没有", "不同意"), False),
}
_LIMITS = ("min", "max", "min_length", "max_length", "integer", "validation_regex")


class Linker:
    """Whatever it cannot find or convert stays as it was given, for `validate` to report."""

    def __init__(self, elements: list[Element], settings: Settings) -> None:
        self.elements = elements
        self.settings = settings
        self.by_key = {element["key"]: element for element in reversed(elements)}
        self._option_names: dict[str, dict[str, str]] = {}

    def link_element(self, position: int) -> None:
        element = self.elements[position]
        if "show_if" in element and (linked := rewritten(element["show_if"], partial(self._comparison, position))):
            element["show_if"] = linked
        for term in terms(element.get("formula")):
            term["field"] = self._key(term["field"], position)
        for name in TIES:
            if name in element:
                as_json(element)[name] = self._key(as_json(element)[name], position)
        above = self.by_key.get(element.get("depends_on", ""), {})
        for option in element.get("options", ()):
            if "parent" in option:
                parent = option["parent"]
                option["parent"] = self._option_value(parent, above) if "options" in above else str(parent)

    def linked_settings(self) -> Settings:
        settings = dict(self.settings)
        for name, setting in SETTINGS.items():
            keys = list(dict.fromkeys(self._key(named, len(self.elements)) for named in setting.keys_in(settings)))
            if keys:
                settings[name] = keys if isinstance(settings[name], list) else keys[0]
            elif setting.questions:
                settings.pop(name, None)
        return cast(Settings, settings)

    @cached_property
    def _positions_by_label(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for position, element in enumerate(self.elements):
            if answer_kind(element):
                for name in {folded(name) for name in (element["label"], *other_names(element, self.by_key))}:
                    positions[name].append(position)
        return positions

    def _key(self, reference: str, position: int) -> str:
        """Of several questions with one label, the nearest before `position` is meant."""
        named = self.by_key.get(reference)
        if (named and answer_kind(named)) or not (found := self._positions_by_label.get(folded(reference))):
            return reference
        own_group = self.elements[position].get("group") if position < len(self.elements) else None
        in_reach = [place for place in found if self.elements[place].get("group") in (None, own_group)]
        found = in_reach if any(place < position for place in in_reach) else found
        return self.elements[max((place for place in found if place < position), default=found[0])]["key"]

    def _comparison(self, position: int, part: Condition) -> Condition:
        key, op, value = self._key(part["field"], position), part["op"], part.get("value")
        target = self.by_key.get(key)
        if op == "answered":
            is_box = target is not None and field_type(target).is_never_blank
            test: Condition = {"field": key, "op": "equals", "value": True} if is_box else {"field": key, "op": op}
            return {"not": test} if _truth(value) is False else test
        if target is None:
            return {"field": key, "op": op, "value": value}
        kind = answer_kind(target)
        if op in ("equals", "includes") and kind != "text" and kind != "moment":
            op = "includes" if kind == "choices" else "equals"
        return {"field": key, "op": op, "value": self._value(value, op, target)}

    def _value(self, value: Any, op: str, target: Element) -> Any:
        kind = answer_kind(target)
        if op in ORDERINGS and kind not in ("number", "moment"):
            return value
        if kind == "boolean":
            return _truth(value)
        if kind in ("choice", "choices"):
            return self._option_value(value, target)
        if kind == "number":
            return self._cleaned(value, {"type": "number"}) if isinstance(value, str) else value
        if isinstance(value, bool):
            return value
        is_respelt = kind == "moment" or field_type(target).is_respelt or "format" in target
        return self._cleaned(str(value), target) if is_respelt and op != "includes" else str(value)

    def _cleaned(self, text: str, target: Element) -> Any:
        """As it would be stored if a respondent typed it."""
        unlimited = cast(Element, {name: value for name, value in target.items() if name not in _LIMITS})
        with suppress(Refusal):
            return field_type(target).clean(unlimited, text, self.settings)
        return text

    def _option_value(self, value: Any, target: Element) -> Any:
        if target["key"] not in self._option_names:
            self._option_names[target["key"]] = {
                spell(as_json(option)[name]): option["value"]
                for name, spell in (("label", folded), ("label", str), ("value", str))
                for option in reversed(target["options"])
            }
        names = self._option_names[target["key"]]
        if isinstance(value, bool):
            return next((names[word] for word, truth in _TRUTHS.items() if truth is value and word in names), value)
        return names.get(str(value)) or names.get(folded(str(value)), str(value))


def _truth(value: Any) -> Any:
    return _TRUTHS.get(folded(value), value) if isinstance(value, str) else value
