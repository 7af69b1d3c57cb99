"""The starter forms in each language's `starters/` folder, read when they are first wanted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from django.utils.translation import get_language

from formagent.agent.contracts import Json
from formagent.planners.builtin.text import in_script_of
from forms_backend.definition.edits import build

GENERAL = "general"
CATEGORIES = ("events", "school", "work", "business", "community", "health", GENERAL)

_LINE = re.compile(r"(?:if (?P<answer>[^:]+): )?(?P<label>.+?)(?P<required>\*)?(?: = (?P<how>.+))?")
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
            if parts["answer"]:
                element["show_if"] = {"field": asked, "op": "equals", "value": parts["answer"]}
            else:
                asked = parts["label"]
            elements.append(element)
        return elements

    def definition(self, sample: str = "") -> Json:
        name = {"op": "set", "changes": {"name": in_script_of(sample, self.title)}}
        return build([name, *({"op": "add", "element": element} for element in self.elements(sample))])


def _kind(how: str) -> Json:
    if " / " not in how:
        return _SHORTHANDS.get(how, {"type": how})
    kind, _, options = how.rpartition(": ")
    return {"type": kind or "radio", "options": options.split(" / ")}


@cache
def _file(language: str, name: str) -> dict[str, Any]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # builds nothing but text, lists and mappings
    path = Path(__file__).parent / language / "starters" / f"{name}.yaml"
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
