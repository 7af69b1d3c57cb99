"""Controls for conditions and formulas. One too deep for rows is shown in words, and kept unless it is replaced."""

from functools import cached_property
from itertools import combinations
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.list_tables import namesakes
from forms_backend.definition.proof.references import is_countable, operators_for
from forms_backend.definition.wording import condition_in_words, formula_in_words
from forms_backend.editor.controls.base import (
    Choices,
    Control,
    Row,
    Unreadable,
    including,
    labels_of,
    numbered,
)
from forms_backend.editor.controls.labels import MOMENT_OPERATORS, OPERATORS
from forms_backend.editor.controls.plain import input_type_for, read_number, yes_or_no
from forms_backend.fields import Element, field_type

_MOST_DAYS = 8
_NEED_NO_VALUE = ("answered", "not_answered")


class Rule(Control):
    """Rows under one joint. Its entry is {"keep", "joint", "rows"}."""

    columns: tuple[str, ...]
    joints: tuple[str, ...]

    def __post_init__(self) -> None:
        self.targets = {item["key"]: item for item in self.earlier if self.may_name(item)}
        super().__post_init__()
        self.is_deep = self.entry["keep"]

    def may_name(self, element: Element) -> bool:
        raise NotImplementedError

    def row_for(self, part: Any) -> Row | None:
        """None if no row can say it."""
        raise NotImplementedError

    def part_of(self, row: Row) -> Any:
        """None for a row that was left blank."""
        raise NotImplementedError

    def questions(self) -> Choices:
        """Outside its group, a question that repeats stands for its sum."""
        near = (None, self.element.get("group"))
        return [
            (key, item["label"] if item.get("group") in near else _("Total of “%(label)s”") % item)
            for key, item in self.targets.items()
        ]

    def entry_for(self, value: Any) -> dict[str, Any]:
        joint = next((name for name in self.joints if isinstance(value, dict) and name in value), None)
        parts = value[joint] if joint else [] if value is None else [value]
        rows = [row for part in parts if (row := self.row_for(part))]
        keep = len(rows) < len(parts)
        return {"keep": keep, "joint": joint or self.joints[0], "rows": numbered([] if keep else rows)}

    def take(self, posted: QueryDict) -> None:
        joint = posted.get(f"{self.name}.joint")
        self.entry = {
            "keep": f"{self.name}.keep" in posted,
            "joint": joint if joint in self.joints else self.joints[0],
            "rows": self.posted_rows(posted, self.columns),
        }

    def value_of(self, entry: dict[str, Any]) -> Any:
        if entry["keep"]:
            return self.stored
        parts = [part for row in entry["rows"].values() if (part := self.part_of(row)) is not None]
        return {entry["joint"]: parts} if len(parts) > 1 else next(iter(parts), None)


class Condition(Rule):
    template = "condition"
    columns = ("field", "op", "value")
    joints = ("all", "any")

    def may_name(self, element: Element) -> bool:
        group = self.element.get("group")
        return answer_kind(element) is not None and element.get("group") in (None, group) and element["key"] != group

    def in_words(self) -> str:
        return condition_in_words(self.stored, {item["key"]: item for item in self.earlier})

    def row_for(self, part: Any) -> Row | None:
        if part.get("not", {}).get("op") == "answered":
            part = part["not"] | {"op": "not_answered"}
        if part.get("field") not in self.targets or part["op"] not in dict(_operators(self.targets[part["field"]])):
            return None
        value = part.get("value", "")
        text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        return {"field": part["field"], "op": part["op"], "value": text}

    def part_of(self, row: Row) -> Any:
        if not row["field"]:
            return None
        if row["op"] in _NEED_NO_VALUE:
            test = {"field": row["field"], "op": "answered"}
            return test if row["op"] == "answered" else {"not": test}
        if not row["value"].strip():
            label = self.targets.get(row["field"], {}).get("label", row["field"])
            raise Unreadable(_("The condition on “%(label)s” needs an answer to compare with.") % {"label": label})
        return dict(row)

    def rows(self) -> list[dict[str, Any]]:
        return [{**row, "id": name, **self._offers(row)} for name, row in self.entry["rows"].items()]

    def blank_row(self) -> Row:
        return {"id": "ROW"}

    def _offers(self, row: Row) -> dict[str, Any]:
        target = self.targets.get(row["field"])
        if target is None:
            return {}
        kind, offers = answer_kind(target), {"operators": _operators(target), "input_type": "text"}
        if kind == "moment":
            return offers | {"input_type": input_type_for(field_type(target).sample(target, {}))}
        if kind == "boolean":
            return offers | {"answers": yes_or_no()}
        if "options" in target:
            labels = dict(labels_of(target["options"], "value")) | namesakes(target, self.earlier)
            return offers | {"answers": including(row["value"], list(labels.items()))}
        return offers


def _operators(target: Element) -> Choices:
    words = OPERATORS | (MOMENT_OPERATORS if answer_kind(target) == "moment" else {})
    fitting = (*operators_for(target), "not_answered")
    return [(name, label) for name, label in words.items() if name in fitting]


class Formula(Rule):
    """A sum of rows, each the product of up to two answers and a number."""

    template = "formula"
    columns = ("first", "second", "number")
    joints = ("sum",)

    def may_name(self, element: Element) -> bool:
        return is_countable(element)

    def questions(self) -> Choices:
        spans = [(name, formula_in_words(part, self._by_key)) for name, part in self._spans.items()]
        return super().questions() + spans

    @cached_property
    def _by_key(self) -> dict[str, Element]:
        return {item["key"]: item for item in self.earlier}

    @cached_property
    def _spans(self) -> dict[str, Any]:
        """The days between any two of the nearest dates, each under a name that no key can have."""
        days = [item["key"] for item in self.in_reach if field_type(item).is_a_day][-_MOST_DAYS:]
        return {f"{a} {b}": {"difference": [{"field": b}, {"field": a}]} for a, b in combinations(days, 2)}

    def _name_of(self, factor: dict[str, Any]) -> str:
        return next((name for name, part in self._spans.items() if part == factor), str(factor.get("field", "")))

    def in_words(self) -> str:
        return formula_in_words(self.stored, self._by_key)

    def row_for(self, part: Any) -> Row | None:
        factors = part.get("product", [part]) if isinstance(part, dict) else [part]
        keys = [self._name_of(factor) for factor in factors if isinstance(factor, dict)]
        numbers = [str(factor) for factor in factors if not isinstance(factor, dict)]
        if len(keys) > 2 or len(numbers) > 1 or not dict(self.questions()).keys() >= set(keys):
            return None
        first, second, *_rest = [*keys, "", ""]
        return {"first": first, "second": second, "number": "".join(numbers)}

    def part_of(self, row: Row) -> Any:
        factors = [self._spans.get(row[name], {"field": row[name]}) for name in ("first", "second") if row[name]]
        if (number := read_number(row["number"], self.label, {})) is not None:
            factors.append(number)
        return {"product": factors} if len(factors) > 1 else next(iter(factors), None)

    def rows(self) -> list[Row]:
        return [{**row, "id": name} for name, row in (self.entry["rows"] or numbered([{}])).items()]

    def blank_row(self) -> Row:
        return {"id": "ROW"}
