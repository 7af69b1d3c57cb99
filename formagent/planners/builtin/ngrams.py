"""Features for three linear models over words and pairs of words, whose scores are added to the network's.

They learn a rare wording from one example, which the network does not, and they train in seconds.
"""

import re
from itertools import pairwise
from zlib import crc32

from formagent.folding import fold
from formagent.planners.builtin.features import WORD, Words
from formagent.planners.builtin.marks import Act, Mark, Marked

ROWS = {"words": 2**16, "acts": 2**15, "kinds": 2**15}  # of each model's table, into which features are hashed
_STEM = 6  # letters


def _stems(text: str) -> list[str]:
    return ["0" if word.isdigit() else word[:_STEM] for word in WORD.findall(fold(text))]


def _grams(prefix: str, stems: list[str]) -> list[str]:
    return [prefix + gram for gram in (*stems, *map(" ".join, pairwise(["^", *stems, "$"])))]


def _rows(table: str, features: list[str]) -> list[int]:
    return [crc32(feature.encode(errors="replace")) % ROWS[table] for feature in dict.fromkeys(features)]


def of_words(text: str, words: Words) -> list[list[int]]:
    """For each word: itself and its neighbours, and which of them stand in the form."""
    stems, has_form = ["^", "^", *_stems(text), "$", "$"], words.looks[0, -1]
    known, features = "".join(f"{flag:.0f}" for flag in [0, *words.looks[:, -2], 0]), []
    for n, (a, b, c, d, e) in enumerate(zip(*(stems[n:] for n in range(5)), strict=False)):
        own = [a, b, c, d, e, f"{a} {b}", f"{b} {c}", f"{c} {d}", f"{d} {e}", f"{b} {d}"]
        own += [f"{has_form}{known[n : n + 3]}", *(f"{known[n + 1]}{stem}" for stem in (b, c, d))]
        features.append(_rows("words", [f"{place} {feature}" for place, feature in enumerate(own)]))
    return features


def of_act(act: Act) -> list[int]:
    """Its words, once as typed and once with the role of each mark in place of the mark's words."""
    frame, position = [], act.start
    for mark in act.marks:
        frame += [*_stems(act.text[position - act.start : max(0, mark.start - act.start)]), f"#{mark.role}"]
        position = mark.end
    frame += _stems(act.text[position - act.start :])
    return _rows("acts", _grams("", _stems(act.text)) + _grams("~", frame))


def of_mark(mark: Mark, message: Marked) -> list[int]:
    """Its words, and those on either side as far as the next label."""
    labels = [other for other in message.all("question") if other is not mark]
    start = max((other.end for other in labels if other.end <= mark.start), default=0)
    end = min((other.start for other in labels if other.start >= mark.end), default=len(message.text))
    before, after = (list(message.text[start : mark.start][-60:]), list(message.text[mark.end : end][:200]))
    options = [other for other in message.all("option") if mark.end <= other.start < end]
    for option in options:
        after[option.start - mark.end : option.end - mark.end] = " " * len(
            after[option.start - mark.end : option.end - mark.end]
        )
    left, right = _stems("".join(before))[-6:], _stems(re.sub(r"\s*\n", "\n", "".join(after)))
    features = _grams("", _stems(mark.text)) + _grams("<", left) + _grams(">", right[:4]) + [f"#{min(len(options), 2)}"]
    features += _grams(">>", right[:30]) if mark.role == "question" else []
    return _rows("kinds", [mark.role + feature for feature in features])
