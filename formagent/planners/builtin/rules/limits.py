"""Turns "at most 200 characters" and the like into the properties that a field of some type has for it."""

from formagent.agent.contracts import Json
from formagent.planners.builtin.rules.amounts import Amount, amounts_in
from formagent.planners.builtin.sketch import SCALES
from formagent.planners.builtin.text import Span

TEXTS = ("text", "textarea", "email", "phone", "url", "password", "password_confirm")
CHARACTERS_PER_WORD = 6
_MEGABYTES = {"kb": 1 / 1024, "mb": 1, "gb": 1024}
_LENGTHS = ("characters", "words", "digits")


def types_for(words: Span) -> tuple[str, ...]:
    """The types that the limit could be about, the likeliest first."""
    units = {amount.unit for amount in amounts_in(words)}
    if units & {*_MEGABYTES, "files"}:
        return ("file",)
    if units & set(_LENGTHS):
        return (*TEXTS, "number") if "digits" in units else TEXTS
    return ("number", "checkboxes", *SCALES, "file")


def limits_of(words: Span, kind: str, held: Json) -> Json:
    """Nothing, unless every number in the words has a place. `held` is what the field has so far."""
    limits: Json = {}
    amounts = amounts_in(words)
    if len(amounts) == 2 and not any(amount.side for amount in amounts) and amounts[0].unit in ("", amounts[1].unit):
        return {}  # a range that runs backwards
    for amount in amounts:
        if not (found := _limit(amount, kind, held)):
            return {}
        limits |= found
    return limits


def _limit(amount: Amount, kind: str, held: Json) -> Json:
    if amount.unit in _MEGABYTES:
        return {"max_size_mb": round(amount.value * _MEGABYTES[amount.unit], 2)}
    if kind == "file":
        name = "max_size_mb" if not amount.unit and "max_size_mb" in held and "max_files" not in held else "max_files"
        return {} if amount.side in ("least", "above") and amount.value > 1 else {name: amount.value}
    if kind in TEXTS:
        length = amount.value * (CHARACTERS_PER_WORD if amount.unit == "words" else 1)
        side = amount.side or ("exactly" if amount.unit == "digits" else "")
        side = side or ("least" if "min_length" in held and "max_length" not in held else "")  # "lower it to 50"
        return _bounds(length, side, "min_length", "max_length")
    if amount.unit in _LENGTHS and (amount.unit, kind) != ("digits", "number"):
        return {}
    is_positive = amount.side == "above" and amount.value == 0
    return _bounds(1 if is_positive else amount.value, amount.side, "min", "max")


def _bounds(value: float, side: str, low: str, high: str) -> Json:
    if side == "exactly":
        return {low: value, high: value}
    return {low if side in ("least", "above") else high: value}
