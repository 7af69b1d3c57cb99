"""XPath as XLSForm uses it: for conditions, calculations and checks of an answer."""

import html
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from formagent.imports.expressions import Call, Grammar, Name, Node, conjuncts, number_in, parse
from formagent.imports.logic import Json, Logic, NotCarried, negated, no_equivalent, test, too_intricate
from formagent.imports.rules import MIRRORED, MOST_STEPS, Rules, kind_of, unknown

XPATH = Grammar(
    re.compile(
        r"""\$\{(?P<name>[^{}]+)\}|(?P<text>'[^']*'|"[^"]*")|(?P<number>\d+\.?\d*|\.\d+)"""
        r"|(?P<word>[!<>]=|\.(?![./])|(?:[./]|[^\W\d])[\w./:-]*|\S)"
    ),
    {"div": "/", "mod": "%"},
    words_are_names=True,
)
THIS = Name(".")


def parsed(text: str) -> Node:
    text = html.unescape(text).translate(str.maketrans("‘’“”", "''\"\""))
    return text.lower() in ("yes", "true") if text.lower() in ("yes", "no", "true", "false") else parse(text, XPATH)


@dataclass
class Scope:
    """What has a name so far, and where the line that is being read stands."""

    path: tuple[str, ...] = ()
    entry: list[Json] | None = None  # the questions of the repeat that it is in
    # By path: a question, or the expression that a calculation stands for, and the repeat that it is in.
    named: dict[tuple[str, ...], tuple[Any, list[Json] | None]] = field(default_factory=dict)
    latest: dict[str, tuple[str, ...]] = field(default_factory=dict)
    groups: list[Json] = field(default_factory=list)
    calculations: dict[tuple[str, ...], str] = field(default_factory=dict)  # all that hold for everyone
    effort: Iterator[int] = field(default_factory=itertools.count)

    def name(self, meaning: Any) -> None:
        self.named[self.path], self.latest[self.path[-1]] = (meaning, self.entry), self.path

    def look_up(self, name: Name) -> tuple[Any, list[Json] | None]:
        path = list(self.path)
        if name.path.startswith("/"):
            path = name.path.split("/")[2:]
        elif name.path.startswith("."):
            for step in name.path.split("/"):
                path = path[:-1] if step == ".." else path if step == "." else [*path, step]
        else:
            path = list(self.latest.get(name.path, ()))
        if tuple(path) not in self.named:
            return self._ahead(name, tuple(path)), None
        return self.named[tuple(path)]

    def _ahead(self, name: Name, path: tuple[str, ...]) -> Node:
        """A calculation may stand anywhere, as long as the answers that it needs come earlier."""
        path = path or next((known for known in self.calculations if known[-1] == name.path), ())
        if path not in self.calculations:
            raise unknown(name.path)
        if next(self.effort) > MOST_STEPS:
            raise NotCarried(too_intricate())
        others = {known: text for known, text in self.calculations.items() if known != path}
        return XPath(replace(self, path=path, entry=None, calculations=others)).fixed(parsed(self.calculations[path]))


class XPath(Rules):
    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self.scope = scope

    def find(self, name: Name) -> Any:
        meaning, entry = self.scope.look_up(name)
        if entry is not None and entry is not self.scope.entry:
            raise NotCarried(_("It needs “%(name)s”, which has an answer for each entry.") % {"name": name.path})
        return meaning

    def fixed(self, node: Node) -> Node:
        """With each name looked up now, since a path depends on where it is written."""
        match node:
            case Call("sum", (Name() as name,)):
                child, entry = self.scope.look_up(name)
                group = next((group for group in self.scope.groups if group["elements"] is entry), None)
                if group and isinstance(child, dict) and kind_of(child).answer_kind == "number":
                    return Call("column", (f"{group['key']}.{child['key']}",))
                raise no_equivalent("sum()")
            case Call(function, arguments):
                return Call(function, tuple(map(self.fixed, arguments)))
        return self.find(node) if isinstance(node, Name) else node

    def equal(self, answer: Any, value: Any) -> bool:
        if isinstance(answer, bool):  # An acknowledgement is stored as OK.
            answer = "OK" if answer else ""
        if isinstance(value, int | float):
            return number_in(answer) == value
        return bool(str("" if answer is None else answer) == (value or ""))

    def condition(self, node: Node) -> Logic:
        match plain := self.resolved(node):
            case Call("holds", (condition,)):  # It has been translated already.
                return condition
        return super().condition(plain)

    def comparison(self, op: str, left: Node, right: Node) -> Logic:
        box = self.resolved(left)
        if isinstance(box, dict) and kind_of(box).is_never_blank and op == "=" and right == "":
            return negated(test(box["key"], "equals", True))
        return super().comparison(op, left, right)

    def restated(self, call: Call) -> Node:
        match call:
            case Call("true" | "false" as truth, ()):
                return truth == "true"
            case Call("selected", (question, value)):
                return Call("has", (question, value))
            case Call("number", (part,)):
                return part
            case Call("date", (str(day),)):
                return day
            case Call("coalesce", (part, 0)):
                return Call("or zero", (part,))
            case Call("if", (Call("=", (same, "")), 0, part)) if same == part:
                return Call("or zero", (part,))
            case Call(op, (Call("count-selected" | "string-length", (part,)), int(count))):
                if (op, count) in ((">", 0), (">=", 1), ("!=", 0)):
                    return Call("notempty", (part,))
                if (op, count) in (("=", 0), ("<", 1)):
                    return Call("empty", (part,))
        return call


@dataclass
class Constraint:
    scope: Scope
    element: Json

    def changes(self, tree: Node) -> Json:
        changes: Json = {}
        for part in conjuncts(self._with_dots(tree)):
            for name, value in self._change(part, self.element | changes).items():
                if name in changes and name != "options":
                    raise _unchecked()
                changes[name] = value
        return changes

    def _with_dots(self, node: Node) -> Node:
        if isinstance(node, Call):
            return Call(node.name, tuple(map(self._with_dots, node.arguments)))
        return THIS if node == Name(self.scope.path[-1]) else node

    def _change(self, part: Node, element: Json) -> Json:
        kind = kind_of(element)
        match part, kind.answer_kind:
            case True | Call("true", ()), _:
                return {}
            case Call(op, (left, Name("."))), _ if op in MIRRORED and left != THIS:
                return self._change(Call(MIRRORED[op], (THIS, left)), element)
            case Call("regex", (Name("."), str(pattern))), "text":
                return {"validation_regex": pattern}
            case Call(op, (Call("string-length", (Name("."),)), int(count))), "text":
                return _bounds(op, count, "_length", is_whole=True)
            case Call(op, (Call("count-selected", (Name("."),)), int(count))), "choices":
                return _bounds(op, count, is_whole=True)
            case Call(op, (Name("."), int() | float() as number)), "number":
                return _bounds(op, number, is_whole=isinstance(number, int) and element.get("integer", kind.is_stepped))
            case Call(op, (Name("."), limit)), "moment":
                return self._moment(op, limit, element)
            case _, "choices" if alone := [one for one in element["options"] if part in _exclusions(one["value"])]:
                return {"options": [one | {"exclusive": True} if one in alone else one for one in element["options"]]}
        raise _unchecked()

    def _moment(self, op: str, limit: Node, element: Json) -> Json:
        if kind_of(element).is_a_day and (limit == Call("today") or (op, limit) == ("<=", Call("now"))):
            return _bounds(op, "today")
        other = XPath(self.scope).resolved(limit)
        if isinstance(other, str):
            return _bounds(op, other)
        if op == ">=" and isinstance(other, dict) and other["type"] == element["type"]:
            return {"not_before": other["key"]}
        raise _unchecked()


def _bounds(op: str, value: Any, suffix: str = "", *, is_whole: bool = False) -> Json:
    if is_whole and op in ("<", ">"):
        op, value = f"{op}=", value - 1 if op == "<" else value + 1
    if op not in ("<=", ">=", "="):
        raise no_equivalent(f". {op} {value}")
    return {end + suffix: value for end, sign in (("min", ">="), ("max", "<=")) if op in (sign, "=")}


def _exclusions(value: str) -> list[Node]:
    """The usual ways to say that an option cannot be ticked with others."""
    ticked, count = Call("selected", (THIS, value)), Call("count-selected", (THIS,))
    alone = [Call(op, (count, number)) for op, number in (("<", 2), ("<=", 1), ("=", 1))]
    several = [Call(op, (count, number)) for op, number in ((">", 1), (">=", 2))]
    return [
        *(Call("or", (Call("not", (ticked,)), each)) for each in alone),
        *(Call("if", (ticked, each, Call("true"))) for each in alone),
        *(Call("not", (Call("and", pair),)) for each in several for pair in ((ticked, each), (each, ticked))),
    ]


def _unchecked() -> NotCarried:
    return NotCarried(_("Only fixed limits, patterns and the order of dates can be checked here."))
