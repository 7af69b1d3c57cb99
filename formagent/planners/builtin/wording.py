"""Loads the patterns of each language, and matches them against spans. README.md describes their notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

import yaml

from formagent.folding import HAN, fold, in_script_of
from formagent.planners.builtin.text import Span

Place = Literal["whole", "start", "end", "anywhere"]

# A language's patterns are tried on any span that has its script, which is how mixed text is read.
SCRIPTS = {"zh": re.compile(f"[{HAN}]"), "en": re.compile(f"[a-z]|^[^{HAN}]*$")}

MOST_STRIPS = 10

_WORD_EDGE = r"(?:(?<![a-z0-9])(?<![a-z]')|(?![a-z0-9]))(?!(?<=[a-z])'[a-z])"
_BUILT_IN_TERMS = {"han": f"[{HAN}]"}
_SLOT = re.compile(r"\{([a-z_]+)(?:=([a-z_]+))?\}")
_TERM = re.compile(r"(?<!\?P)<([a-z_]+)>")


@dataclass(frozen=True)
class Match:
    span: Span
    found: re.Match[str]

    def __getitem__(self, slot: str) -> Span:
        """What filled the slot: nothing, if the pattern has no such slot or did not use it."""
        start, end = self.found.span(slot) if slot in self.found.re.groupindex else (0, 0)
        return self.span[max(start, 0) : max(end, 0)].trim(" ")

    @property
    def words(self) -> Span:
        return self.span[self.found.start() : self.found.end()]

    @property
    def before(self) -> Span:
        return self.span[: self.found.start()].trim(" ")

    @property
    def after(self) -> Span:
        return self.span[self.found.end() :].trim(" ")


@cache
def _data(language: str) -> dict[str, str]:
    """Every entry in a language's files, under its dotted name."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # builds nothing but text, lists and mappings
    entries: dict[str, str] = {}
    for path in sorted((Path(__file__).parent / language).glob("*.yaml")):
        entries.update(_flatten(yaml.load(path.read_text(encoding="utf-8"), loader)))
    return entries


def _flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _lines(entry: str) -> list[str]:
    return [line.strip() for line in entry.splitlines() if line.strip()]


def _expand(language: str, pattern: str) -> str:
    def term(found: re.Match[str]) -> str:
        source = _BUILT_IN_TERMS.get(found[1]) or "|".join(_lines(_data(language)[f"terms.{found[1]}"]))
        return f"(?:{_expand(language, source)})"

    return _TERM.sub(term, pattern)


def _compile(language: str, pattern: str, place: Place) -> re.Pattern[str]:
    pattern = _SLOT.sub(lambda slot: f"(?P<{slot[1]}>{f'<{slot[2]}>' if slot[2] else '.+?'})", pattern)
    pattern = re.sub(r"(?<!\\)\((?!\?)", "(?:", _expand(language, pattern))
    start = "^" if place in ("whole", "start") else _WORD_EDGE
    end = "$" if place in ("whole", "end") else _WORD_EDGE
    return re.compile(f"{start}(?:{pattern}){end}")


@cache
def patterns(language: str, rule: str, place: Place) -> list[re.Pattern[str]]:
    return [_compile(language, line.split(" => ")[0], place) for line in _lines(_data(language).get(rule, ""))]


@cache
def rewrites(language: str, rule: str) -> list[tuple[re.Pattern[str], str]]:
    """The rows of a `pattern => template` entry, for use anywhere in a line. A template may be empty."""
    rows = (line.partition(" =>") for line in _lines(_data(language).get(rule, "")))
    return [(_compile(language, pattern, "anywhere"), template.strip()) for pattern, _, template in rows]


@cache
def rules(language: str, group: str = "") -> list[str]:
    """The dotted names of a language's rules, in the order of its files."""
    return [name for name in _data(language) if name.startswith(group) and not name.startswith(("terms.", "say."))]


@lru_cache(maxsize=256)
def _languages(surface: str) -> list[str]:
    return [language for language, script in SCRIPTS.items() if script.search(surface)]


def _patterns_for(span: Span, rule: str, place: Place) -> list[re.Pattern[str]]:
    return [pattern for language in _languages(span.surface) for pattern in patterns(language, rule, place)]


def matches(rule: str, span: Span, place: Place = "whole") -> Iterator[Match]:
    """One match for each of the rule's patterns that fits, in the order of the file."""
    for pattern in _patterns_for(span, rule, place):
        found = pattern.match(span.surface) if place in ("whole", "start") else pattern.search(span.surface)
        if found and found[0]:
            yield Match(span, found)


def match(rule: str, span: Span, place: Place = "whole") -> Match | None:
    return next(matches(rule, span, place), None)


def longest(rule: str, span: Span, place: Place) -> Match | None:
    return max(matches(rule, span, place), key=lambda fit: len(fit.found[0]), default=None)


def has(rule: str, span: Span) -> bool:
    return match(rule, span, "anywhere") is not None


def find_all(rule: str, span: Span) -> list[Match]:
    """Matches that do not overlap, from left to right; the longer wins a tie."""
    every = [found for pattern in _patterns_for(span, rule, "anywhere") for found in pattern.finditer(span.surface)]
    kept: list[Match] = []
    for found in sorted(every, key=lambda found: (found.start(), -found.end())):
        if found[0] and (not kept or found.start() >= kept[-1].found.end()):
            kept.append(Match(span, found))
    return kept


def split(rule: str, span: Span) -> list[Span]:
    parts = span.between([fit.found.span() for fit in find_all(rule, span)])
    return [part.trim(" ") for part in parts if part.trim()]


def strip(rule: str, span: Span) -> Span:
    """Without the words of `rule.start` at its start, and those of `rule.end` at its end."""
    span = span.trim(" ,")
    for _ in range(MOST_STRIPS):
        if not (fit := longest(f"{rule}.start", span, "start") or longest(f"{rule}.end", span, "end")):
            break
        span = (fit.after or fit.before).trim(" ,")
    return span


@cache
def names(group: str) -> list[str]:
    """The names directly under a group, in any language."""
    every = (rule for language in SCRIPTS for rule in rules(language, f"{group}."))
    return list(dict.fromkeys(rule.split(".")[1] for rule in every))


def classify(group: str, span: Span, place: Place) -> str | None:
    """The name of the first rule in the group that fits. Each language keeps its own order."""
    for language in _languages(span.surface):
        for rule in rules(language, f"{group}."):
            if any(pattern.search(span.surface) for pattern in patterns(language, rule, place)):
                return rule.removeprefix(f"{group}.").split("/")[0]
    return None


def table(name: str, sample: Span) -> list[tuple[str, str]]:
    """The rows of an entry that is written as `left => right`, in the sample's languages."""
    lines = (line for language in _languages(sample.surface) for line in _lines(_data(language).get(name, "")))
    return [(left, right) for left, _, right in (line.partition(" => ") for line in lines)]


def rewrite(name: str, span: Span) -> str:
    """The span as the first fitting row of a `pattern => template` table has it."""
    return next(rewordings(name, span), span.raw)


def rewordings(name: str, span: Span) -> Iterator[str]:
    for pattern, (_, template) in zip(_patterns_for(span, name, "whole"), table(name, span), strict=True):
        if found := pattern.match(span.surface):
            yield template.format_map({slot: Match(span, found)[slot].raw for slot in pattern.groupindex})


def look_up(name: str, span: Span) -> list[str]:
    """The values of the rows of a `pattern => value` table that occur in the span."""
    rows = (row for language in SCRIPTS for row in rewrites(language, name))
    return [value for pattern, value in rows if pattern.search(span.surface)]


def cue(name: str, text: str) -> bool:
    return has(f"cues.{name}", Span.open(text))


def say(name: str, sample: str, /, **slots: object) -> str:
    """Wording of our own for the form, in the sample's language and script."""
    return in_script_of(sample, _data(_languages(fold(sample))[0])[f"say.{name}"]).format(**slots)
