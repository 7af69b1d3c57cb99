"""Typed answers: guesses at one that fits, and proofs that none can."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from forms_backend.definition.proof.budget import Budget
from forms_backend.definition.proof.pattern_shapes import Reader, Shape, can_hold, set_bits, spell
from forms_backend.fields import FIELD_TYPES, Element, Settings
from forms_backend.fields.formats import named_format
from forms_backend.fields.text import TypedText

_NEAR = 40  # how far past the minimum length to look at first
_LENGTHS_TRIED = 24
_SPELLINGS_PER_LENGTH = 3


def is_typed(element: Element) -> bool:
    return isinstance(FIELD_TYPES[element["type"]], TypedText)


def _kind(element: Element) -> TypedText:
    kind = FIELD_TYPES[element["type"]]
    assert isinstance(kind, TypedText)
    return kind


def _length_limits(element: Element) -> tuple[int, int]:
    kind = _kind(element)
    longest = kind.dialled_length or kind.longest
    return max(element.get("min_length", 0), len(kind.shortest_example)), min(
        element.get("max_length", longest), longest
    )


def lengths_are_impossible(element: Element) -> bool:
    fewest, most = _length_limits(element)
    return fewest > most


def pattern_misses_type(element: Element, budget: Budget) -> bool:
    pattern = element["validation_regex"]
    if _kind(element).dialled_length:
        return not _fitting_lengths(element, _NEAR, budget)[1]
    return not all(can_hold(pattern, sign) for sign in _kind(element).needed_signs)


def pattern_misses_lengths(element: Element, budget: Budget) -> bool:
    fewest, most = _length_limits(element)
    return not any(_fitting_lengths(element, min(horizon, most), budget)[1] for horizon in (fewest + _NEAR, most))


def format_misses_lengths(element: Element, settings: Settings, budget: Budget) -> bool:
    named, (fewest, most) = named_format(element["format"], settings), _length_limits(element)
    horizon = min(most, fewest + _NEAR)
    lengths = Reader(horizon, budget).read(named.shape).lengths
    allowed = Reader(horizon, budget).read(element.get("validation_regex", ".*")).lengths
    possible = (lengths | lengths << len(named.joiner)) & allowed
    return not any(fewest <= length <= most for length in set_bits(possible))


def _fitting_lengths(element: Element, horizon: int, budget: Budget) -> tuple[Shape, list[int]]:
    kind = _kind(element)
    if kind.dialled_length:  # its pattern is for the national digits, whatever the length limits count
        fewest, horizon, alphabet = len(kind.shortest_example), kind.dialled_length, "+0123456789"
    else:
        fewest, alphabet = _length_limits(element)[0], None
    shape = Reader(horizon, budget, alphabet).read(element["validation_regex"])
    return shape, [length for length in set_bits(shape.lengths) if fewest <= length <= horizon]


def guesses(element: Element, settings: Settings, budget: Budget) -> Iterator[str]:
    """Texts that the element may accept, the same ones on every run."""
    fewest, most = _length_limits(element)
    if "format" in element and "validation_regex" not in element:
        element = element | {"validation_regex": named_format(element["format"], settings).shape, "min_length": 0}
    if "validation_regex" not in element:
        yield from (_kind(element).shortest_example, "1" * fewest, "2" * max(fewest, 7))
        return
    random = Random(0)
    for horizon in sorted({min(fewest + _NEAR, most), most}):
        shape, lengths = _fitting_lengths(element, horizon, budget)
        for length in islice(lengths, _LENGTHS_TRIED):
            for _attempt in range(max(_SPELLINGS_PER_LENGTH, _LENGTHS_TRIED // len(lengths))):
                text = spell(shape, length, random, budget)
                yield from (frame.format(text) for frame in _kind(element).frames)


def joint_limits(twins: list[Element]) -> Element:
    """The length limits for one answer that all of these questions must accept."""
    limits: Element = {}
    if fewest := [element["min_length"] for element in twins if "min_length" in element]:
        limits["min_length"] = max(fewest)
    if most := [element["max_length"] for element in twins if "max_length" in element]:
        limits["max_length"] = min(most)
    return limits
