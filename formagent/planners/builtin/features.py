"""What the network is told about a message. Training uses the same code."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from formagent.folding import HAN, fold
from formagent.planners.builtin.lexicon import implied_type
from formagent.planners.builtin.marks import ROLES, TYPES, Act, Mark
from formagent.planners.builtin.text import likeness

START, END, UNKNOWN = range(3)
LOOKS, TRAITS, PAIR_FEATURES = 17, len(ROLES) + len(TYPES), 25
_LONGEST_PIECE, _LONGEST_LABEL, _STEM = 16, 120, 5
_UNKNOWN_SCORE = -30.0
# A word is a run of letters or of digits, or any other single character: so each Chinese character is one.
WORD = re.compile(rf"[^\W\d_{HAN}]+|\d+|\S|\n")
_IS_HAN = re.compile(f"[{HAN}]").match


class Vocabulary:
    """The encoder's word pieces, each with its log probability."""

    def __init__(self, scores: Mapping[str, float]) -> None:
        self.scores = scores
        self.rows = {piece: row for row, piece in enumerate(scores)}
        self.split = lru_cache(maxsize=4096)(self._split)

    def _split(self, word: str) -> list[str]:
        best = [(0.0, 0)]
        for end in range(1, len(word) + 1):
            starts = range(max(0, end - _LONGEST_PIECE), end)
            unknown = _UNKNOWN_SCORE
            best.append(max((best[s][0] + self.scores.get(word[s:end], unknown * (end - s) ** 2), s) for s in starts))
        pieces, end = [], len(word)
        while end:
            pieces.append(word[best[end][1] : end])
            end = best[end][1]
        return pieces[::-1]


@dataclass
class Words:
    starts: list[int]
    ends: list[int]
    pieces: np.ndarray  # rows of the vocabulary
    holders: np.ndarray  # for each word, the piece that it starts in
    spellings: np.ndarray  # for each word, its own row if it has one
    looks: np.ndarray  # word, feature

    def range_of(self, span: Mark | Act) -> tuple[int, int]:
        """Its first and last word."""
        return bisect_right(self.ends, span.start), bisect_left(self.starts, span.end) - 1


def words_of(text: str, vocabulary: Vocabulary, labels: Sequence[str] | None) -> Words:
    """`labels` are those of the form's questions and options, or None while there is no form."""
    folded, rows = fold(text), vocabulary.rows
    pieces, holders = [START], [0] * len(text)
    for chunk in re.finditer(r"\S+|\n", folded):
        position = chunk.start() - 1
        for piece in vocabulary.split("▁" + chunk[0].replace("\n", ";")):
            for at in range(max(position, chunk.start()), position + len(piece)):
                holders[at] = len(pieces)
            pieces.append(rows.get(piece, UNKNOWN))
            position += len(piece)
    found = list(WORD.finditer(folded))
    known = _in_labels([word[0] for word in found], labels or ())
    looks = [[*_looks(text, folded, holders, *w.span()), n in known, labels is not None] for n, w in enumerate(found)]
    return Words(
        starts=[word.start() for word in found],
        ends=[word.end() for word in found],
        pieces=np.array([*pieces, END]),
        holders=np.array([holders[word.start()] for word in found]),
        spellings=np.array([rows.get(w[0] if _IS_HAN(w[0]) else f"▁{w[0]}", rows.get(w[0], UNKNOWN)) for w in found]),
        looks=np.array(looks, np.float32),
    )


def _in_labels(words: list[str], labels: Sequence[str]) -> set[int]:
    """The places of the words that some label has too. A Chinese character counts only with its neighbour."""
    known = {term for label in labels for _, term in _terms(WORD.findall(fold(label[:_LONGEST_LABEL])))}
    return {place for places, term in _terms(words) if term in known for place in places}


def _terms(words: list[str]) -> Iterator[tuple[tuple[int, ...], str]]:
    for place, (word, following) in enumerate(pairwise([*words, ""])):
        if _IS_HAN(word) and _IS_HAN(following):
            yield (place, place + 1), word + following
        elif word.isalnum() and (len(words) == 1 or not _IS_HAN(word)):
            yield (place,), word[:_STEM].rstrip("s")


def _looks(text: str, folded: str, holders: list[int], start: int, end: int) -> list[bool]:
    word, before = text[start:end], folded[:start]
    line = before.rpartition("\n")[2]
    is_han = bool(_IS_HAN(word))
    echoes = [folded[start : end + 1], folded[max(0, start - 1) : end]] if is_han else [folded[start:end]]
    echoes = [echo for echo in echoes if echo.isalpha() and len(echo) > (1 if is_han else 2)]
    return [
        word[0].isupper(),
        word.isupper(),
        word.isdigit(),
        is_han,
        word == "\n",
        before.endswith(" "),
        line.startswith("  "),
        not line.strip(),
        bool(start and holders[start] == holders[start - 1]),
        end < len(text) and holders[end] == holders[end - 1],
        line.count("(") > line.count(")"),
        line.count('"') % 2 == 1,
        any(echo in before for echo in echoes),
        any(echo in folded[end:] for echo in echoes),
        folded.count("\n") > 1,
    ]


def mark_traits(marks: list[Mark]) -> np.ndarray:
    """For each mark: its role, and the type that the lexicon sees in a label."""
    traits = np.zeros((len(marks), TRAITS), np.float32)
    for row, mark in zip(traits, marks, strict=True):
        row[ROLES.index(mark.role)] = 1
        if mark.role == "question" and (implied := implied_type(mark.text)) in TYPES:
            row[len(ROLES) + TYPES.index(implied)] = 1
    return traits


def pair_features(text: str, marks: list[Mark]) -> np.ndarray:
    """For each mark and each new question: how they lie, and how alike they are."""
    folded = fold(text)
    questions = [mark for mark in marks if mark.role == "question"]
    starts = [question.start for question in questions]
    options: list[list[str]] = [[] for _ in range(len(questions) + 1)]  # by how many questions come before them
    for option in (mark for mark in marks if mark.role == "option"):
        options[bisect_right(starts, option.start)].append(folded[option.start : option.end])

    def features(mark: Mark, number: int, question: Mark) -> list[float]:
        said, label = folded[mark.start : mark.end], folded[question.start : question.end]
        offset = max(-4, min(4, number - bisect_right(starts, mark.start)))
        between = folded[min(mark.end, question.end) : max(mark.start, question.start)]
        refers = mark.role in ("reference", "condition", "bound")
        return [
            *(offset == place for place in range(-4, 5)),
            *(number == place for place in range(5)),
            *(len(questions) - 1 - number == place for place in range(3)),
            "\n" in between,
            any(stop in between for stop in ".。;!"),
            "," in between,
            min(len(between), 100) / 100,
            bool(options[number + 1]),
            refers and likeness(said, label),
            refers and likeness(label, folded[max(0, mark.start - 30) : mark.end + 10]),
            refers and max((likeness(said, option) for option in options[number + 1]), default=0),
        ]

    pairs = [[features(mark, *pair) for pair in enumerate(questions)] for mark in marks]
    return np.array(pairs, np.float32).reshape(len(marks), len(questions), PAIR_FEATURES)
