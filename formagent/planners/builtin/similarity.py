"""How well some words name a label: by the words that they share, and by their meaning."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

import numpy as np

from formagent.folding import HAN, fold
from formagent.planners.builtin import wording
from formagent.planners.builtin.features import Vocabulary
from formagent.planners.builtin.lexicon import concept
from formagent.planners.builtin.network import network
from formagent.planners.builtin.text import Span

EXACT = 1.2
LONGEST = 200  # characters that are compared
_TERM = re.compile(rf"[{HAN}]+|\d+(?:[.:]\d+)?|[^\W\d_{HAN}]+(?:[+-](?![a-z0-9]))?")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ies|ing|ed|y)$|(?:(?<=[a-z]{4})|(?<=x))es?$|(?<=[a-z][a-rt-z])s$")


def bare(text: str) -> str:
    return " ".join(_TERM.findall(fold(text[:LONGEST])))


@lru_cache(maxsize=4_096)
def terms(text: str) -> dict[str, float]:
    """Stems, Chinese characters and pairs of them, each with how much it tells."""
    words = Span.open(re.sub(r"['’]s\b", "", text[:LONGEST]))
    whole = words
    for filler in wording.find_all("filler", words):
        words = words.blank(*filler.found.span(), " ")
    found: dict[str, float] = {}
    for run in _TERM.findall(words.surface) or _TERM.findall(whole.surface):
        if re.match(f"[{HAN}]", run):
            found |= {one: 0.25 if wording.match("common", Span.open(one)) else 0.6 for one in run}
            found |= {run[at : at + 2]: 0.3 for at in range(len(run) - 1)}
        else:
            found[_ENDING.sub("", run)] = 0.4 if wording.match("common", Span.open(run)) else 1
    return found


def coverage(part: str, whole: str) -> float:
    """The share of the first text that the second has too, allowing for a slip of the keys."""
    wanted, present = terms(part), terms(whole)
    found = sum(weight for term, weight in wanted.items() if term in present or any(_alike(term, p) for p in present))
    return found / (sum(wanted.values()) or 1)


def _alike(one: str, other: str) -> bool:
    if min(len(one), len(other)) < 4 or one[0] != other[0] or not one.isalpha():
        return False
    return one.startswith(other) or other.startswith(one) or SequenceMatcher(None, one, other).ratio() > 0.79


def rows_of(text: str, vocabulary: Vocabulary) -> list[int]:
    pieces = (piece for word in bare(text).split() for piece in vocabulary.split(f"▁{word}"))
    return [vocabulary.rows[piece] for piece in pieces if piece in vocabulary.rows]


@lru_cache(maxsize=4_096)
def meaning(text: str) -> np.ndarray:
    total = network().meanings[rows_of(text, network().vocabulary)].sum(0, dtype=np.float32)
    return np.asarray(total / (np.linalg.norm(total) or 1))


def closeness(one: str, other: str) -> float:
    return float(meaning(one) @ meaning(other))


def telling_words(text: str) -> list[str]:
    """Whole words, and pairs of Chinese characters, without fillers."""
    kept = " ".join(part.surface for part in wording.split("filler", Span.open(text[: 2 * LONGEST])))
    runs = _TERM.findall(kept)
    words = [w for run in runs for w in ([run] if run.isascii() else [run[n : n + 2] for n in range(len(run) - 1)])]
    return [word for word in dict.fromkeys(words) if not wording.match("common", Span.open(word))]


def echo(word: str, others: list[str]) -> float:
    """From 0 to 1: how nearly one of the others is this word."""
    stem = _ENDING.sub("", word)
    if any(stem == (other := _ENDING.sub("", one)) or _alike(stem, other) for one in others):
        return 1
    return max((closeness(word, other) for other in others), default=0)


def similarity(words: str, label: str) -> float:
    """From 0 to EXACT. Above about a half, the words probably name the label."""
    if bare(words).replace(" ", "") == bare(label).replace(" ", "") != "":
        return EXACT
    figures, own = (set(re.findall(r"\d+", text)) for text in (bare(words), bare(label)))
    shared = 0.8 * coverage(words, label) + 0.2 * coverage(label, words)
    score = max(shared, 0.5 * shared + 0.6 * closeness(words, label) - 0.1)
    if (common := concept(words)) and wording.has(f"concepts.{common}", Span.open(label[:LONGEST])):
        score = max(score, 0.9 if concept(label) == common else 0.75)
    return score / 2 if figures and own and not figures & own else score
