"""From an expression's tree to a condition or a formula that means exactly the same, or to `NotCarried`."""

import operator
from collections.abc import Callable
from typing import Any, cast

from django.utils.translation import gettext as _

from formagent.imports.expressions import Call, Name, Node, number_in
from formagent.imports.logic import Json, Logic, NotCarried, all_of, any_of, negated, no_equivalent, test, too_intricate
from forms_backend.definition.conditions import comparisons, holds
from forms_backend.definition.formulas import prices_of
from forms_backend.fields import FIELD_TYPES, FieldType

ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!="}
MOST_STEPS = 5_000  # Names that stand for other expressions can multiply.

_OPS = {"=": "equals", "<": "lt", "<=": "lte", ">": "gt", ">=": "gte"}
_ARITHMETIC = {"+": "sum", "*": "product", "-": "difference", "/": "quotient"}


def kind_of(element: Json) -> FieldType:
    return FIELD_TYPES[element["type"]]


class Rules:
    """For one expression. A tool's subclass says what its names stand for, and how it compares.

    The comparisons are =, the orderings, `contains` (a part of a text) and `has` (the choice, or one of the ticks).
    """

    def __init__(self) -> None:
        self.steps = 0
        self.operands: list[Json] = []  # the questions that a formula has counted
        self.prices: list[tuple[Json, dict[str, float]]] = []  # the points of options that it needs
        self._compared: dict[str, Json] = {}

    def find(self, name: Name) -> Json | Node:
        """The question, or the expression that the name stands for."""
        raise NotImplementedError

    def equal(self, answer: Any, value: Any) -> bool:
        """`answer` is None for a blank."""
        raise NotImplementedError

    def restated(self, call: Call) -> Node:
        """The tool's own operators and functions in the common ones."""
        return call

    def check_text(self, value: Any) -> None:
        """Raises if the tool compares typed text with this otherwise than letter by letter."""

    def holds(self, op: str, answer: Any, value: Any) -> bool:
        if op in ("=", "has"):
            return self.equal(answer, value)
        if op == "contains":
            return answer is not None and str(value) in str(answer)
        left, right = number_in(answer), number_in(value)
        return left is not None and right is not None and ORDERINGS[op](left, right)

    def resolved(self, node: Node) -> Json | Node:
        while True:
            self.steps += 1
            if self.steps > MOST_STEPS:
                raise NotCarried(too_intricate())
            plain = (
                self.find(node) if isinstance(node, Name) else self.restated(node) if isinstance(node, Call) else node
            )
            if plain is node:
                return node
            node = plain

    def condition(self, node: Node) -> Logic:
        match node := self.resolved(node):
            case bool() | int() | None:
                return bool(node)
            case dict() if kind_of(node).answer_kind == "boolean":
                return self.comparison("=", node, True)
            case Call("and", parts):
                return all_of([self.condition(part) for part in parts])
            case Call("or", parts):
                return any_of([self.condition(part) for part in parts])
            case Call("not", (part,)):
                return negated(self.condition(part))
            case Call("if", (question, then, otherwise)):
                return self._either(question, self.condition(then), self.condition(otherwise))
            case Call("!=", (left, right)):
                return negated(self.comparison("=", left, right))
            case Call("notempty", (part,)):
                return negated(self.comparison("=", part, ""))
            case Call("empty", (part,)):
                return self.comparison("=", part, "")
            case Call(op, (left, right)) if op in (*_OPS, "contains", "has"):
                return self.comparison(op, left, right)
        raise _unlike(node)

    def _either(self, question: Node, then: Logic, otherwise: Logic) -> Logic:
        asked = self.condition(question)
        return any_of([all_of([asked, then]), all_of([negated(asked), otherwise])])

    def comparison(self, op: str, left: Node, right: Node) -> Logic:
        left, right = self.resolved(left), self.resolved(right)
        if isinstance(right, dict | Call) and not isinstance(left, dict | Call) and op in MIRRORED:
            op, left, right = MIRRORED[op], right, left
        if isinstance(right, dict) and isinstance(left, dict):
            raise NotCarried(_("It compares two answers with each other."))
        if isinstance(right, dict | Call):
            raise _unlike(right)
        match left:
            case Call("if", (question, then, otherwise)):
                return self._either(question, self.comparison(op, then, right), self.comparison(op, otherwise, right))
            case Call():
                raise _unlike(left)
            case dict():
                return self._about(left, op, right)
        return self.holds(op, left, right)

    def _about(self, question: Json, op: str, value: Any) -> Logic:
        key, kind = question["key"], kind_of(question)
        self._compared[key] = question
        if op == "=" and value in ("", None, []):
            return negated(test(key, "answered"))
        if kind.answer_kind in ("choice", "boolean"):
            return _among(question, lambda answer: self.holds(op, answer, value))
        if kind.answer_kind == "choices" and not kind.is_ordered and op in ("has", "="):
            return self._ticks(question, op, value)
        op = "=" if op == "has" else op
        if kind.answer_kind == "number" and op in _OPS and (number := number_in(value)) is not None:
            return test(key, _OPS[op], number)
        if (
            kind.answer_kind == "moment"
            and op in _OPS
            and isinstance(value, str)
            and len(value) == len(kind.sample({}, {}))
        ) and kind.neighbours(value):
            return test(key, _OPS[op], value)
        if (
            kind.answer_kind == "text"
            and op in ("=", "contains")
            and not kind.is_secret
            and isinstance(value, str | int)
        ):
            self.check_text(value)
            return test(key, "equals" if op == "=" else "includes", str(value))
        message = _("“%(label)s” cannot be compared with “%(value)s” in that way.")
        raise NotCarried(message % {"label": question["label"][:60], "value": str(value)[:60]})

    def _ticks(self, question: Json, op: str, value: Any) -> Logic:
        def ticked(wanted: Any) -> list[Json]:
            values = [option["value"] for option in question["options"] if self.equal(option["value"], wanted)]
            return [test(question["key"], "includes", each) for each in values]

        if op == "has":
            return any_of(ticked(value))
        if not isinstance(value, list) and " " in str(value):
            raise no_equivalent(value)
        wanted = [ticked(each) for each in (value if isinstance(value, list) else [value])]
        every = [test(question["key"], "includes", option["value"]) for option in question["options"]]
        others = [part for part in every if all(part not in parts for parts in wanted)]
        return all_of([*map(any_of, wanted), negated(any_of(others))])

    def formula(self, node: Node) -> Any:
        match node := self.resolved(node):
            case Call(op, parts) if op in _ARITHMETIC:
                return {_ARITHMETIC[op]: [self.formula(part) for part in parts]}
            case Call("column", (str(key),)):
                return {"field": key}
            case Call("or zero", (part,)) if isinstance(self.resolved(part), dict):
                counted = len(self.operands)
                term = self.formula(part)
                del self.operands[counted:]
                return term
            case dict() if kind_of(node).answer_kind == "number":
                self.operands.append(node)
                return {"field": node["key"]}
            case dict() if kind_of(node).answer_kind == "choice" and (points := _numbers_of(node)):
                self.operands.append(node)
                return self.points(node, points)
            case Call("if", _parts):
                return self._scored(node)
            case dict():
                raise NotCarried(
                    _("It counts with “%(label)s”, which is not a number.") % {"label": node["label"][:60]}
                )
            case int() | float() if not isinstance(node, bool):
                return node
        raise _unlike(node)

    def points(self, question: Json, points: dict[Any, float]) -> Json:
        """The term for what each answer to a choice is worth. A blank is worth nothing."""
        term = {"field": question["key"]}
        if kind_of(question).answer_kind == "boolean" and not points.get(False):
            return {"product": [term, points.get(True, 0)]}
        if "options" not in question or kind_of(question).is_ordered:
            raise NotCarried(_("Points can hang only on a choice or on a yes."))
        given = {option["value"]: points.get(option["value"], 0) for option in question["options"]}
        earlier = [prices for priced, prices in self.prices if priced is question] + [prices_of(cast(Any, question))]
        if any(prices and prices != given for prices in earlier):
            raise NotCarried(_("“%(label)s” would need two sets of points.") % {"label": question["label"][:60]})
        self.prices.append((question, given))
        return term

    def _scored(self, node: Node) -> Any:
        """An if(), however nested, that gives points for the answer to one question."""
        cases: list[tuple[Any, Any]] = []
        while isinstance(node, Call) and node.name == "if" and len(node.arguments) == 3:
            cases.append((self.condition(node.arguments[0]), number_in(self.resolved(node.arguments[1]))))
            node = self.resolved(node.arguments[2])
        cases.append((True, number_in(node)))
        tests = [
            part for condition, _worth in cases if condition not in (True, False) for part in comparisons(condition)
        ]
        if len({part["field"] for part in tests}) != 1 or any(worth is None for _condition, worth in cases):
            raise no_equivalent("if()")
        question = self._compared[tests[0]["field"]]
        is_many = kind_of(question).answer_kind == "choices"
        if is_many and (len(tests) > 1 or tests[0]["op"] != "includes"):  # The points of ticks add up.
            raise no_equivalent("if()")

        def worth(answer: Any) -> Any:
            answers = {question["key"]: [answer] if is_many and answer else answer}
            return next(points for when, points in cases if when is True or (when and holds(when, answers)))

        blank, answers = worth(None), [option["value"] for option in question.get("options", ())] or [True, False]
        if "options" not in question and kind_of(question).answer_kind != "boolean":
            raise no_equivalent("if()")
        term = self.points(question, {answer: worth(answer) - blank for answer in answers})
        return {"sum": [blank, term]} if blank else term


def _numbers_of(question: Json) -> dict[str, float]:
    """Empty unless every option's value is a number."""
    numbers = {
        option["value"]: number for option in question["options"] if (number := number_in(option["value"])) is not None
    }
    return numbers if len(numbers) == len(question["options"]) else {}


def _among(question: Json, fits: Callable[[Any], bool]) -> Logic:
    """A choice has few answers, so each is simply tried, and so is a blank."""
    key = question["key"]
    answers = [option["value"] for option in question["options"]] if "options" in question else [True, False]
    blank_fits = fits(None)
    unlike_blank = [answer for answer in answers if fits(answer) != blank_fits]
    others = [answer for answer in answers if answer not in unlike_blank]
    if not others:
        found: Logic = test(key, "answered")
    elif len(others) == 1 < len(unlike_blank):
        found = test(key, "not_equals", others[0])
    else:
        found = any_of(test(key, "equals", answer) for answer in unlike_blank)
    return negated(found) if blank_fits else found


def _unlike(node: Node) -> NotCarried:
    if isinstance(node, Call) and node.name in _ARITHMETIC:
        return NotCarried(_("It does a sum inside a condition."))
    if isinstance(node, Call):
        return no_equivalent(f"{node.name}()" if node.name[0].isalpha() else node.name)
    return no_equivalent(cast(Json, node)["label"] if isinstance(node, dict) else "" if node is None else node)


def unknown(name: str) -> NotCarried:
    return NotCarried(_("It needs “%(name)s”, which comes later or was left out.") % {"name": name[:100]})
