"""Reads XLSForm's XPath and SurveyJS's expressions into one kind of tree. Nothing is ever run."""

import re
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from formagent.imports.logic import NotCarried, too_intricate

LONGEST, DEEPEST = 20_000, 40

_COMPARISONS = ("=", "!=", "<", "<=", ">", ">=", "contains", "notcontains", "anyof", "allof", "noneof")
_BINDING = {"or": 1, "and": 2, **dict.fromkeys(_COMPARISONS, 4), "+": 5, "-": 5, "*": 6, "/": 6, "%": 6, "^": 7}
_NOT, _SIGN = 3, 8


@dataclass(frozen=True)
class Name:
    path: str


@dataclass(frozen=True)
class Call:
    """An operator or a function."""

    name: str
    arguments: tuple[Any, ...] = ()


Node = Any  # a Name, a Call, text, a number, a boolean, a list of such, or None for a blank


@dataclass(frozen=True)
class Grammar:
    token: re.Pattern[str]  # with the groups name, text, number and word
    spellings: dict[str, str]  # of operators
    words_are_names: bool  # or else text


class _Parser:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.grammar, self.text = grammar, text
        self.tokens = list(grammar.token.finditer(text))[::-1]

    def next_word(self) -> str:
        word = (self.tokens[-1]["word"] or "").lower() if self.tokens else ""
        return self.grammar.spellings.get(word, word)

    def take(self, word: str) -> bool:
        return self.next_word() == word and bool(self.tokens.pop())

    def unreadable(self) -> NotCarried:
        return NotCarried(_("“%(expression)s” could not be read.") % {"expression": self.text[:100]})

    def expression(self, above: int, depth: int) -> Node:
        left = self.operand(depth + 1)
        while True:
            word = self.next_word()
            if word in ("empty", "notempty"):
                left = Call(word, (left,))
                self.tokens.pop()
            elif _BINDING.get(word, 0) > above:
                self.tokens.pop()
                right = self.expression(_BINDING[word], depth + 1)
                is_a_run = word in ("and", "or", "+", "*") and isinstance(left, Call) and left.name == word
                left = Call(word, (*left.arguments, right) if is_a_run else (left, right))
            else:
                return left

    def operand(self, depth: int) -> Node:
        if depth > 2 * DEEPEST:
            raise NotCarried(too_intricate())
        if not self.tokens:
            raise self.unreadable()
        word, token = self.next_word(), self.tokens.pop()
        if token["name"] is not None:
            return Name(token["name"].strip())
        if token["text"] is not None:
            return token["text"][1:-1]
        if token["number"] is not None:
            return number_in(token["number"])
        return self.begun_by(word, token["word"], depth)

    def begun_by(self, word: str, written: str, depth: int) -> Node:
        if word == "(" and len(inner := self.until(")", depth)) == 1:
            return inner[0]
        if word == "[":
            return self.until("]", depth)
        if word == "-":
            value = self.expression(_SIGN, depth)
            return -value if isinstance(value, int | float) else Call("-", (0, value))
        if word[0].isalpha() and self.take("("):
            return Call(word, tuple(self.until(")", depth)))
        if word == "not":
            return Call("not", (self.expression(_NOT, depth),))
        if self.grammar.words_are_names and re.match(r"[\w./]", word):
            return Name(written)
        if not word[0].isalpha():
            raise self.unreadable()
        return {"true": True, "false": False, "null": None, "undefined": None}.get(word, written)

    def until(self, end: str, depth: int) -> list[Node]:
        items: list[Node] = []
        while not self.take(end):
            if items and not self.take(","):
                raise self.unreadable()
            items.append(self.expression(0, depth))
        return items


def parse(text: str, grammar: Grammar) -> Node:
    if len(text) > LONGEST:
        raise NotCarried(too_intricate())
    parser = _Parser(text, grammar)
    tree = parser.expression(0, 0)
    if parser.tokens:
        raise parser.unreadable()
    return tree


def number_in(value: Any) -> int | float | None:
    if isinstance(value, bool) or not re.fullmatch(r"-?(\d{1,15}\.?\d*|\.\d+)", str(value).strip()):
        return None
    number = float(value)
    return int(number) if number.is_integer() else number


def conjuncts(node: Node) -> list[Node]:
    if isinstance(node, Call) and node.name == "and":
        return [part for argument in node.arguments for part in conjuncts(argument)]
    return [node]
