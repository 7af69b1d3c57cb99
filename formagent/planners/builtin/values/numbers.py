"""Reads a number in digits or in words: 1,200, 79.50, "twenty-five", "a dozen"."""

import re

from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span

_DIGITS = re.compile(r"(?:(?<!\w)-)?\d{1,12}(?:,\d{3})*(?:\.\d{1,6})?(k\b)?", re.ASCII)


def number_in(text: str) -> float | None:
    """The first one. A whole number comes as an int."""
    words = Span.open(text[:100])
    meanings = dict(wording.table("count_words", words))
    said = [meanings[fit.words.surface] for fit in wording.find_all("count_words", words)]
    if digits := _DIGITS.search(words.surface):
        scale = int(said[0][1:]) if said and said[0].startswith("x") else 1000 if digits[1] else 1
        value = float(digits[0].replace(",", "").removesuffix("k")) * scale
        return int(value) if value.is_integer() else value
    total = pending = scale = 0
    for meaning in said:
        if not meaning.startswith("x"):
            pending += int(meaning)
            scale *= bool(pending)
        elif (scale := int(meaning[1:])) > total > 0:
            total, pending = (total + pending) * scale, 0
        else:
            total, pending = total + (pending or 1) * scale, 0
    is_clipped = scale >= 100 and not text.isascii()  # in spoken Chinese, a last digit counts in the next place down
    return total + pending * (scale // 10 if is_clipped else 1) if said else None


def count_of(words: Span | str) -> int | None:
    number = number_in(words if isinstance(words, str) else words.raw)
    return None if number is None else int(number)
