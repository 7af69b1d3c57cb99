"""SurveyJS's expressions. They compare texts without regard to capitals, and “1” equals 1."""

import re
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from formagent.imports.expressions import Call, Grammar, Name, Node, number_in, parse
from formagent.imports.logic import Json, Logic, NotCarried, no_equivalent
from formagent.imports.rules import ORDERINGS, Rules, kind_of, unknown

EXPRESSIONS = Grammar(
    re.compile(
        r"""\{(?P<name>[^{}]+)\}|(?P<text>'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|(?P<number>\d+\.?\d*(?!\w))"""
        r"|(?P<word>[!<>=*]=|<>|&&|\|\||\w+|\S)"
    ),
    {
        **{"==": "=", "equal": "=", "<>": "!=", "notequal": "!=", "&&": "and", "||": "or", "!": "not", "negate": "not"},
        **{"greater": ">", "less": "<", "greaterorequal": ">=", "lessorequal": "<=", "power": "^"},
        **{"*=": "contains", "contain": "contains", "notcontain": "notcontains"},
    },
    words_are_names=False,
)


@dataclass
class Scope:
    """What has a name so far. Names are in lower case; within a repeat they begin with “panel.”."""

    variables: dict[str, Json]  # each has an expression
    clears_hidden: bool
    named: dict[str, Any] = field(default_factory=dict)  # a question, or None for one that is never shown
    sources: dict[str, Json] = field(default_factory=dict)  # by key: the question as SurveyJS has it


def equal(left: Any, right: Any) -> bool:
    if left in (None, "") or right in (None, ""):
        return left in (None, "") and right in (None, "")
    if number_in(left) is not None and number_in(right) is not None:
        return number_in(left) == number_in(right)
    return str(left).strip().lower() == str(right).strip().lower()


class Expression(Rules):
    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self.scope = scope

    def find(self, name: Name) -> Any:
        scope, path = self.scope, re.sub(r"^row\.", "panel.", name.path.lower())
        if path not in scope.named:
            if path in scope.variables:
                return parse(str(scope.variables[path].get("expression", "")), EXPRESSIONS)
            raise unknown(name.path)
        question = scope.named[path]
        source = scope.sources.get(question["key"], {}) if isinstance(question, dict) else {}
        if "defaultValue" in source and ("show_if" in question or source.get("visibleIf")) and not scope.clears_hidden:
            raise NotCarried(
                _("It needs “%(name)s”, whose default answer counts even while it is hidden.") % {"name": name.path}
            )
        return question

    def equal(self, answer: Any, value: Any) -> bool:
        return equal(answer, value)

    def holds(self, op: str, answer: Any, value: Any) -> bool:
        if op == "contains":
            return bool(value) and answer is not None and str(value).lower() in str(answer).lower()
        if op in ORDERINGS and answer is not None and number_in(answer) is None and number_in(value) is None:
            raise no_equivalent(f"{op} {value}")  # It would put texts in order.
        return super().holds(op, answer, value)

    def check_text(self, value: Any) -> None:
        if str(value).lower() != str(value).upper() or number_in(value) is not None:
            raise NotCarried(_("It compares typed text without regard to capitals or the spelling of numbers."))

    def comparison(self, op: str, left: Node, right: Node) -> Logic:
        question, right = self.resolved(left), self.resolved(right)
        if isinstance(right, str):
            right = re.sub(r"\\(['\"])", r"\1", right)
        if isinstance(question, dict):
            kind, source = kind_of(question).answer_kind, self.scope.sources.get(question["key"], {})
            if kind == "choices" and op == "contains":
                return self.condition(Call("and", tuple(Call("has", (question, each)) for each in _listed(right))))
            if kind == "choices" and op == "=" and not isinstance(right, list) and right not in ("", None):
                raise no_equivalent(f"= {right}")
            if (
                kind == "boolean"
                and op in ("=", "has")
                and source.keys() & {"valueTrue", "valueFalse"}
                and right not in ("", None)
            ):
                fits = [truth for truth in (True, False) if equal(source.get(f"value{truth}", truth), right)]
                return bool(fits) and super().comparison("=", question, fits[0])
            if kind != "choices" and isinstance(right, list) and right:
                if op != "contains" or len(right) > 1:
                    raise no_equivalent(f"{op} {right}")
                right = right[0]
        return super().comparison(op, question, right)

    def condition(self, node: Node) -> Logic:
        plain = self.resolved(node)
        if isinstance(plain, dict) and self.scope.sources.get(plain["key"], {}).keys() & {"valueTrue", "valueFalse"}:
            raise no_equivalent(plain["label"])
        return super().condition(plain)

    def restated(self, call: Call) -> Node:
        match call:
            case Call("iif", parts):
                return Call("if", parts)
            case Call("notcontains", parts):
                return Call("not", (Call("contains", parts),))
            case Call("noneof", parts):
                return Call("not", (Call("anyof", parts),))
            case Call("anyof", (question, list(values))) if values:
                return Call("or", tuple(Call("has", (question, value)) for value in values))
            case Call("allof", (question, values)) if values:
                return Call("and", tuple(Call("contains", (question, value)) for value in _listed(values)))
            case Call("sum", parts) if parts:
                return Call("+", parts)
            case Call("suminarray", (Name(group), str(column))):
                return Name(f"{group}[].{column}")
        return call


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
