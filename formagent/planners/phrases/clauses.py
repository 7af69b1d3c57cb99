"""Takes the clauses that fit a set phrase out of a message."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from formagent.agent.contracts import Json
from forms_backend.definition import Definition

Match = re.Match[str]
Maker = Callable[[Match, Definition], list[Json]]
Patterns = list[tuple[Maker, re.Pattern[str]]]

# A phrase must fill a clause, so that "don't shuffle the questions" or a question's own wording is never taken.
_START = (
    r"(?:^|(?<=[\n,;:，。；：！!(（])|(?<=[.?] )|(?<= and )|(?<= with ))[ \t]*"
    r"(?:(?:and|also|then|please|actually|oops|can you|could you|请|再|"
    r"并且?|还有|另外|然后|麻烦|帮我|把|将|要|让)[ ,，]?){0,3}"
)
_END = r"(?: please| too| instead|吧|了|一下)?[ \t]*(?=$|[\n,;，。；！!)）]|[.?](?:\s|$)| and )"
ZH_IS = r"\s?(?:应该?[是为]?|其实是|是|为|[改设][成为]|设置[成为]|选|[:：])\s?"


class Unclear(Exception):
    """The message says what to tell the person."""


@dataclass(frozen=True)
class Clause:
    found: Match
    make: Maker

    @property
    def words(self) -> str:
        return self.found[0].strip()

    def operations(self, form: Definition) -> list[Json]:
        """Raises `Unclear`."""
        return self.make(self.found, form)


def take_matches(text: str, patterns: Patterns) -> tuple[list[Clause], str]:
    """The clauses that fit, and the message without them."""
    clauses = []
    for make, pattern in patterns:
        for found in pattern.finditer(text):
            clauses.append(Clause(found, make))
            text = text[: found.start()] + "\0" * len(found[0]) + text[found.end() :]
    rest = re.sub(r"(?: and | with |[,;，；、 ])*\0[\0,;，；。. ]*(?:and )?", "\n", text)
    return clauses, re.sub(r"[(（]\s*[)）]", "", rest).strip(" \n,.;，。；") if clauses else text


def whole_clause(phrase: str) -> re.Pattern[str]:
    return re.compile(f"{_START}(?:{phrase}){_END}", re.IGNORECASE)


def compiled(phrases: Iterable[tuple[Maker, list[str]]]) -> Patterns:
    return [(make, whole_clause(phrase)) for make, wordings in phrases for phrase in wordings]


def set_settings(**settings: Any) -> list[Json]:
    return [{"op": "set", "changes": {"settings": settings}}]


def setting(**settings: Any) -> Maker:
    return lambda found, form: set_settings(**settings)
