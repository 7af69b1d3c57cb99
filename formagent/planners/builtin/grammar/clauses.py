"""Splits running text into sentences, a sentence into clauses, and a clause into the pieces of a list."""

import re

from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span

LONGEST_SENTENCE = 2_000
LONGEST_PIECE = 300  # characters; few patterns see more at once, which keeps reading linear

_SENTENCE_END = re.compile(
    r"[。!]+|(?<!\b[a-z])(?<!\betc)(?<!\bvs)(?<!\bno)\.+(?= |$)"
    r"|(?<=\bno)\.(?= (?!(?:of|in|for)\b)[a-z])|(?<=\b[a-z])(?<!\.[a-z])\.(?= |$)|(?<=\?)"
)
_QUOTED_END = re.compile(r"[?.!][\"”] +(?=[A-Z])")


def sentences(text: Span) -> list[Span]:
    gaps = [found.span() for found in _SENTENCE_END.finditer(text.surface) if not _answers_follow(text, found)]
    gaps += [(found.end(), found.end()) for found in _QUOTED_END.finditer(text.raw)]
    return [part.trim(" ") for part in text.between(sorted(gaps)) if part.trim()]


def _answers_follow(text: Span, end: re.Match[str]) -> bool:
    """Whether a question mark is followed by the question's own options or marks."""
    return not end[0] and bool(wording.match("answers", text[end.end() : end.end() + 80].trim(" "), "start"))


def clauses(sentence: Span) -> list[Span]:
    return _split("clause_break", sentence)


def pieces(clause: Span) -> list[Span]:
    return _split("separator", clause)


def _split(rule: str, words: Span) -> list[Span]:
    kept_whole = {place for fit in wording.find_all("inseparable", words) for place in range(*fit.found.span())}
    gaps = [fit.found.span() for fit in wording.find_all(rule, words) if fit.found.start() not in kept_whole]
    return [part.trim(" ") for part in words.between(gaps) if part.trim()]
