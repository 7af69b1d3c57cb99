"""Reads a count in digits or in words: 1,200, "twenty-five", "a dozen"."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.phrases import number
from formagent.planners.builtin.text import Span


def count_of(words: Span) -> int | None:
    digits = words.surface.replace(",", "")
    if digits.isascii() and digits.isdigit():
        return int(digits)
    values = dict(wording.table("count_words", words))
    total = pending = 0
    found = wording.find_all("count_words", words)
    for fit in found:
        value = values[fit.words.surface]
        if value.startswith("x"):  # multiplies what came just before
            total, pending = total + (pending or 1) * int(value[1:]), 0
        else:
            pending += int(value)
    return total + pending if found else number(words)
