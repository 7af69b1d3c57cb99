"""Cuts a sentence into what it mentions: questions, options, marks such as a negation, and words that are unknown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from formagent.agent.contracts import Json
from formagent.folding import HAN, fold
from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.workspace import kind_of

TOKEN = re.compile(rf"[{HAN}]|[^\W{HAN}_]+(?:['.][^\W{HAN}_]+)*(?:(?<=\b[a-z])[+-](?![a-z0-9])|(?<=\bab)[+-])?")
ENDING = re.compile(r"(?<=[a-z]{3})(?:ies|ied|ing|ed|es|e|y)$|(?<=[a-z][a-rt-z])'?s$")
LONGEST_LABEL = 120


@dataclass(frozen=True)
class Token:
    stem: str
    start: int
    end: int
    is_padding: bool


@dataclass
class Mention:
    kind: str  # question, option, unknown, or the name of a rule under `asking.marks`
    start: int
    end: int
    question: Json | None = None
    option: Json | None = None
    fit: wording.Match | None = None
    is_used: bool = False


def mentions_in(sentence: Span, questions: list[Json]) -> list[Mention]:
    """In order. An option in full comes before a mark, which comes before a part of a label."""
    tokens = tokens_of(sentence.raw)
    found: list[Mention] = []
    named = sorted(_named(sentence, tokens, questions), key=lambda scored: scored[0], reverse=True)
    in_full = [mention for (is_full, *_), mention in named if is_full]
    for mention in [*in_full, *_marks(sentence), *(mention for _, mention in named)]:
        if _is_free(mention, found):
            found.append(mention)
    # "Students" are everybody, unless the form tells them from others. Part of a label names no group.
    for fit in wording.find_all("asking.everybody", sentence):
        word = Mention("everybody", *fit.found.span())
        stem = ENDING.sub("", fit.words.surface)
        is_a_group = any(stem in fold(o["label"]) for question in questions for o in question.get("options", []))
        own = [m for m in found if m.kind == "question" and (m.start, m.end) == (word.start, word.end)]
        own = [m for m in own if m.question and kind_of(m.question).answer_kind not in ("number", "boolean")]
        found = [mention for mention in found if mention not in own]
        found += [word] * (not is_a_group and _is_free(word, found))
    unknown: list[Mention] = []
    for token in (token for token in tokens if not token.is_padding and _is_free(token, found)):
        if unknown and not sentence.surface[unknown[-1].end : token.start].strip(" -@"):
            unknown[-1].end = token.end
        else:
            unknown.append(Mention("unknown", token.start, token.end))
    return sorted([m for m in found if m.kind != "everybody"] + unknown, key=lambda mention: mention.start)


@lru_cache(maxsize=2_000)
def tokens_of(text: str) -> list[Token]:
    """Words that mean the same, by `asking.alike`, get the same stem."""
    span = Span.open(text)
    padding = [range(*fit.found.span()) for fit in wording.find_all("asking.padding", span)]
    tokens = []
    for name in wording.names("asking_alike"):
        for fit in wording.find_all(f"asking_alike.{name}", span):
            tokens.append(Token(name, *fit.found.span(), is_padding=False))
            span = span.blank(*fit.found.span(), " ")
    for word in TOKEN.finditer(span.surface):
        tokens.append(Token(ENDING.sub("", word[0]), *word.span(), any(word.end() - 1 in place for place in padding)))
    return sorted(tokens, key=lambda token: token.start)


def _is_free(stretch: Mention | Token, found: list[Mention]) -> bool:
    return all(stretch.end <= other.start or other.end <= stretch.start for other in found)


def _marks(sentence: Span) -> Iterator[Mention]:
    for name in wording.names("asking_marks"):
        for fit in wording.find_all(f"asking_marks.{name}", sentence):
            yield Mention(name, *fit.found.span(), fit=fit)


def _named(sentence: Span, tokens: list[Token], questions: list[Json]) -> Iterator[tuple[tuple[float, ...], Mention]]:
    """Every stretch that is in a label, with how well it names it."""
    stems = [token.stem for token in tokens]
    for question in questions:
        for option in [None, *question.get("options", [])]:
            text = (option or question)["label"][:LONGEST_LABEL]
            label = tokens_of(text)
            matcher = SequenceMatcher(None, stems, [token.stem for token in label], autojunk=False)
            for at, _, size in matcher.get_matching_blocks()[:-1]:
                run, is_full = tokens[at : at + size], size == len(label)
                weight = sum(not token.is_padding for token in run)
                start, end = run[0].start, run[-1].end
                if is_full and option and (weight or wording.match("asking.chose", sentence[:start].trim(), "end")):
                    yield (True, size, 1), Mention("option", start, end, question, option)
                elif weight and _names_enough(run, weight, is_full, Span.open(text) if option else None):
                    score = (is_full and size > 1, size if is_full else weight, size / len(label) + (not option))
                    yield score, Mention("option" if option else "question", start, end, question, option)


def _names_enough(run: list[Token], weight: int, is_full: bool, option: Span | None) -> bool:
    """One Chinese character or a bare number names nothing, and "coming" does not name "Not coming"."""
    if option and wording.has("asking_marks.negation", option):
        return False
    telling = next(token.stem for token in run if not token.is_padding)
    return is_full or weight > 1 or (len(telling) > 1 and not telling.isdigit())
