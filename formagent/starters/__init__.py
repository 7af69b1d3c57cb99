"""The starter forms in each language's folder, and which of them fits a purpose. README.md has their notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from django.utils.translation import get_language

from formagent.agent.contracts import Json
from formagent.folding import HAN, fold, in_script_of
from forms_backend.definition.edits import build
from forms_backend.schema import Definition

GENERAL = "general"
CATEGORIES = ("events", "school", "work", "business", "community", "health", GENERAL)

# A cue outweighs a kind, and a kind a topic: "volunteer feedback" is feedback, "accident survey" is about accidents.
CUE, KIND, TOPIC = 6, 3, 2

_CARD = re.compile(r'(?:start from the |使用)"(.+)"(?: starter|模板)[.。]?')  # what a card of the gallery sends
_LINE = re.compile(
    r"(?P<repeats>- )?(?:if (?P<answer>[^:]+): )?(?P<label>.+?)(?P<required>\*)?"
    r"(?: = (?P<how>.+?))?(?: => (?P<key>.+))?"
)
_SHORTHANDS: dict[str, Json] = {
    "count": {"type": "number", "min": 1, "integer": True},
    "amount": {"type": "number", "min": 0},
    "scale": {"type": "scale", "min": 0, "max": 10},
}


@dataclass(frozen=True)
class Starter:
    title: str
    category: str
    kinds: tuple[str, ...]
    cues: str  # a pattern for words that name this purpose
    topics: str  # a pattern for words that only suggest it
    lines: tuple[str, ...]
    is_suggested: bool

    def elements(self, sample: str = "") -> list[Json]:
        """Its questions, in Traditional characters if the sample uses them."""
        elements: list[Json] = []
        asked = ""  # a condition is about the last question that has none
        for line in in_script_of(sample, "\n".join(self.lines)).splitlines():
            parts = _LINE.fullmatch(line)
            assert parts  # any line is at least a label
            element = {"label": parts["label"], "required": bool(parts["required"]), **_kind(parts["how"] or "text")}
            if parts["key"]:
                element["correct"] = parts["key"].split(" / ")
            if parts["answer"]:
                element["show_if"] = {"field": asked, "op": "equals", "value": parts["answer"]}
            else:
                asked = parts["label"]
            (elements[-1].setdefault("elements", []) if parts["repeats"] else elements).append(element)
        return elements

    def definition(self, sample: str = "") -> Definition:
        name = {"op": "set", "changes": {"name": in_script_of(sample, self.title)}}
        return build([name, *({"op": "add", "element": element} for element in self.elements(sample))])


def _kind(how: str) -> Json:
    if how.startswith("sum: "):
        return {"type": "calculated", "formula": {"field": how.removeprefix("sum: ")}, "money": True}
    if " / " not in how:
        return _SHORTHANDS.get(how, {"type": how})
    kind, _, options = how.rpartition(": ")
    return {"type": kind or "radio", "options": options.split(" / ")}


@cache
def _file(language: str, name: str) -> dict[str, Any]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # builds nothing but text, lists and mappings
    path = Path(__file__).parent / language / f"{name}.yaml"
    return dict(yaml.load(path.read_text(encoding="utf-8"), loader))


def interface_language() -> str:
    return "zh" if (get_language() or "").startswith("zh") else "en"


def kinds(language: str) -> dict[str, str]:
    """The pattern for each broad kind of form, such as a booking."""
    return dict(_file(language, "_shared")["kinds"])


@cache
def starters(language: str) -> tuple[Starter, ...]:
    return tuple(
        Starter(
            entry["title"],
            category,
            (name,) if category == GENERAL else tuple(entry.get("kinds", "").split()),
            entry.get("cues", ""),
            entry.get("topics", ""),
            tuple(_lines(language, entry["asks"])),
            "suggested" in entry,
        )
        for category in CATEGORIES
        for name, entry in _file(language, category).items()
    )


def _lines(language: str, asks: str) -> Iterator[str]:
    shared = _file(language, "_shared")["questions"]
    for line in asks.splitlines():
        yield from shared[line[1:]].splitlines() if line.startswith("@") else [line]


def language_of(text: str) -> str:
    return "zh" if re.search(f"[{HAN}]", text) else "en"


def chosen(text: str) -> Starter | None:
    """The starter that the message names and no more, as the gallery and the suggested answers do."""
    words = fold(text[:200].strip())
    title = card[1] if (card := _CARD.fullmatch(words)) else words
    return next((starter for starter in starters(language_of(title)) if fold(starter.title) == title), None)


def suggested_titles() -> list[str]:
    """A few starters to offer someone who has not said what the form is for."""
    return [starter.title for starter in starters(interface_language()) if starter.is_suggested]


def best_for(purpose: str) -> tuple[Starter, int]:
    """The starter that fits best, with its points. With none, it is the plainest one."""
    language, text = language_of(purpose), fold(purpose)
    said = {kind for kind, source in kinds(language).items() if _length(language, source, text)}

    def score(starter: Starter) -> tuple[int, int]:
        cue, topic = (_length(language, source, text) for source in (starter.cues, starter.topics))
        is_of_kind = bool(said.intersection(starter.kinds)) and bool(cue or topic or starter.category == GENERAL)
        if "feedback" in starter.kinds and not (cue or is_of_kind):
            return 0, 0  # to mention customers or a course is not to ask for opinions
        return (CUE if cue else TOPIC if topic else 0) + KIND * is_of_kind, cue or topic

    best = max(starters(language), key=score)
    return (best, points) if (points := score(best)[0]) else (starters(language)[-1], 0)


@cache
def _pattern(language: str, source: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{source})(?:e?s|ing|e?d|ers?)?\b" if language == "en" else source)


def _length(language: str, source: str, text: str) -> int:
    """How much of the text the pattern accounts for."""
    return sum(map(len, {found[0] for found in _pattern(language, source).finditer(text)})) if source else 0
