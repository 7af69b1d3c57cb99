"""What the network is told of each word, and of each pair of a mark and a question. Training uses the same code."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass

import numpy as np

from formagent.planners.builtin.grammar.lexicon import implied_type
from formagent.planners.builtin.sketch import Sketch
from formagent.planners.builtin.tagger.encoder import encoder
from formagent.planners.builtin.tagger.hints import CUES, HINTS, hints_of
from formagent.planners.builtin.tagger.marks import TYPES, Mark
from formagent.planners.builtin.text import HAN, fold

MOST_PIECES = 320
# A word is a run of letters or of digits, or any other single character: so each Chinese character is one.
_WORD = re.compile(rf"[^\W\d_{HAN}]+|\d+|\S|\n")
_PLACES = range(-4, 5)


@dataclass
class Words:
    text: str
    folded: str
    starts: list[int]
    ends: list[int]
    vectors: np.ndarray

    @property
    def spellings(self) -> list[str]:
        return [re.sub(r"\d", "0", self.folded[a:b]) for a, b in zip(self.starts, self.ends, strict=True)]

    def range_of(self, mark: Mark) -> tuple[int, int]:
        """Its first and last word."""
        return bisect_right(self.ends, mark.start), bisect_left(self.starts, mark.end) - 1

    def hint(self, name: str) -> np.ndarray:
        """For each word, 1 where the rules found this."""
        return self.vectors[:, HINTS.index(name) - len(HINTS)]

    def said(self, mark: Mark) -> str:
        return self.folded[mark.start : mark.end]


def words_of(text: str, sketch: Sketch) -> Words | None:
    """`sketch` is what the rules made of the text. None if the text is empty, or too long for the network."""
    folded = fold(text)
    places = [word.span() for word in _WORD.finditer(folded)]
    if not 0 < len(places) <= MOST_PIECES:
        return None
    rows, holders = encoder().pieces_of(folded)
    if len(rows) > MOST_PIECES:
        return None
    encoded, hints = encoder().encode(rows), hints_of(text, sketch)
    vectors = [
        np.hstack(
            [encoded[holders[a] : holders[b - 1] + 1].mean(axis=0), _looks(text, folded, holders, a, b), hints[a]]
        )
        for a, b in places
    ]
    starts, ends = map(list, zip(*places, strict=True))
    return Words(text, folded, starts, ends, np.array(vectors, np.float32))


def _looks(text: str, folded: str, holders: np.ndarray, start: int, end: int) -> list[bool]:
    word, before = text[start:end], folded[:start]
    is_han = bool(re.match(f"[{HAN}]", word))
    echoes = [folded[start : end + 1], folded[max(0, start - 1) : end]] if is_han else [folded[start:end]]
    echoes = [echo for echo in echoes if echo.isalpha() and len(echo) > (1 if is_han else 2)]
    return [
        word[0].isupper(),
        word.isupper(),
        word.isdigit(),
        is_han,
        before.endswith(" "),
        before.endswith("\n  "),
        not before.rpartition("\n")[2].strip(),
        bool(start and holders[start] == holders[start - 1]),
        before.count("(") > before.count(")"),
        before.count('"') % 2 == 1,
        any(echo in before for echo in echoes),
        any(echo in folded[end:] for echo in echoes),
    ]


def mark_features(words: Words, marks: list[Mark]) -> np.ndarray:
    """For each mark: its words, the type that they imply, and the cues between it and its neighbours."""
    cues = words.vectors[:, -len(HINTS) :][:, : len(CUES)]
    full_stops = [n for n, word in enumerate(words.spellings) if word in ".。!\n"]
    named = [words.range_of(mark) for mark in marks if mark.role in ("question", "reference")]

    def features(mark: Mark) -> np.ndarray:
        first, last = words.range_of(mark)
        opening = max((stop + 1 for stop in full_stops if stop < first), default=0)
        closing = min((stop for stop in full_stops if stop > last), default=len(cues))
        previous = max((end + 1 for _, end in named if end < first), default=0)
        following = min((start for start, _ in named if start > last), default=len(cues))
        reaches = [(max(opening, previous), first), (last + 1, following), (opening, first), (last + 1, closing)]
        implied = implied_type(words.text[mark.start : mark.end]) if mark.role == "question" else None
        around = [cues[start:end].max(axis=0, initial=0) for start, end in reaches]
        return np.hstack([words.vectors[first : last + 1].mean(axis=0), [implied == name for name in TYPES], *around])

    return np.array([features(mark) for mark in marks], np.float32)


def pair_features(words: Words, marks: list[Mark]) -> np.ndarray:
    """For each mark and each question: how they lie, and how alike they are."""
    questions = [mark for mark in marks if mark.role == "question"]
    starts = [question.start for question in questions]
    meanings = {mark: _meaning(words, mark) for mark in marks}
    options: list[list[str]] = [[] for _ in range(len(questions) + 1)]  # by how many questions come before them
    for option in (mark for mark in marks if mark.role == "option"):
        options[bisect_right(starts, option.start)].append(words.said(option))

    def features(mark: Mark, number: int, question: Mark) -> list[float]:
        passed = bisect_right(starts, mark.start)
        between = words.folded[min(mark.end, question.end) : max(mark.start, question.start)]
        return [
            *(max(-4, min(4, number - passed)) == place for place in _PLACES),
            *(number == place for place in range(5)),
            *(len(questions) - 1 - number == place for place in range(3)),
            "\n" in between,
            bool(re.search("[.。;!]", between)),
            "," in between,
            min(len(between), 100) / 100,
            bool(options[number + 1]),
            likeness(words.said(mark), words.said(question)),
            likeness(words.said(question), words.folded[max(0, mark.start - 30) : mark.end + 10]),
            max((likeness(words.said(mark), option) for option in options[number + 1]), default=0),
            float(meanings[mark] @ meanings[question]),
        ]

    return np.array([[features(mark, *pair) for pair in enumerate(questions)] for mark in marks], np.float32)


def likeness(part: str, whole: str) -> float:
    """The share of the first text's pairs of characters that the second has too."""
    pairs = [part[at : at + 2] for at in range(max(1, len(part) - 1))]
    return sum(pair in whole for pair in pairs) / len(pairs)


def _meaning(words: Words, mark: Mark) -> np.ndarray:
    first, last = words.range_of(mark)
    total = words.vectors[first : last + 1].sum(axis=0)
    return total / np.linalg.norm(total)
