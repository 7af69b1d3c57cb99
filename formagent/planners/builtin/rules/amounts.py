"""Finds the numbers in a stretch of text, each with its unit and the side from which it bounds an answer."""

import re
from dataclasses import dataclass

from formagent.planners.builtin import wording
from formagent.planners.builtin.text import HAN, Span

_OPPOSITE = {"above": "most", "below": "least"}


@dataclass
class Amount:
    value: float
    unit: str  # a name under `units`, or nothing
    side: str  # least, most, above, below, exactly, or nothing


def value_of(words: Span) -> float:
    """The number that digits, number words or a mix of them stand for."""
    meanings = dict(wording.table("numerals", words))
    total = group = digit = scale = 0.0
    tokens = re.findall(rf"-?\d+(?:\.\d+)?|[a-z]+|[{HAN}]", words.surface.replace(",", ""))
    for token in tokens:
        meaning = meanings.get(token, token)
        if meaning.startswith("x"):
            scale = float(meaning[1:])
            if scale >= 1000:
                total, group = total + (group + digit or 1) * scale, 0
            else:
                group += (digit or 1) * scale
            digit = 0
        else:
            digit += float(meaning)
    if len(tokens) > 2 and re.match(f"[{HAN}]", tokens[-1]) and meanings.get(tokens[-2], "").startswith("x"):
        digit *= scale / 10  # in speech, a last digit counts in the next place down
    value = total + group + digit
    return int(value) if value.is_integer() else value


def amounts_in(words: Span) -> list[Amount]:
    words = Span.open(words.raw)
    fits = wording.find_all("amount", words)
    gaps = words.between([fit.found.span() for fit in fits])
    amounts: list[Amount] = []
    for fit, before, after in zip(fits, gaps, gaps[1:], strict=False):
        amount = Amount(value_of(fit["value"]), wording.classify("units", fit["unit"], "whole") or "", "")
        if amounts and wording.match("range_joint", before.trim(" ")) and amounts[-1].value < amount.value:
            amounts[-1].side, amount.side = "least", "most"
            amounts[-1].unit = amounts[-1].unit or amount.unit
        else:
            amount.side = _side(before, after, is_last=fit is fits[-1])
        amounts.append(amount)
    return amounts


def _side(before: Span, after: Span, *, is_last: bool) -> str:
    stated = wording.classify("sides_before", before, "anywhere")
    trailing = wording.classify("sides_after", after.trim(" "), "start")
    side = (trailing or stated if is_last else stated or trailing) or ""
    is_turned = wording.has("denial", before) != wording.has("refusal", after)
    return _OPPOSITE.get(side, side) if is_turned else side
