"""Reads an RE2 pattern for the lengths that it allows, and spells out text that it may match.

Anchors and word boundaries are read as always true. So a length that is ruled out here is truly impossible, while
spelled text is only a guess, which the field itself must accept. RE2 has no parser to borrow, and Python's reads
another dialect; what each character class holds is still left to RE2.
"""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from forms_backend.definition.proof.budget import Budget, Undecided
from forms_backend.fields import patterns
from forms_backend.fields.characters import storable

_TOKEN = re.compile(
    r"""(?P<skip>\(\?[a-zA-Z-]*\))
      | (?P<open>\((?:\?P?<\w+>|\?[a-zA-Z-]*:)?)
      | (?P<close>\))
      | (?P<bar>\|)
      | (?P<repeat>[*+?]|\{(?:0|[1-9][0-9]{0,3})(?:,(?:0|[1-9][0-9]{0,3})?)?\})\??
      | (?P<anchor>[$^]|\\[AzbB])
      | (?P<unread>\\[QC0-9])
      | (?P<character>
            \[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]\\])*\]
          | \\[pPx]\{[^}]*\} | \\[pP]. | \\x.. | \\u.... | \\. | .)""",
    re.VERBOSE | re.DOTALL,
)
_CODE_POINT = re.compile(r"\\(?:u|x\{?)([0-9a-fA-F]{2,4})")
_REPEATS = {"*": "0,", "+": "1,", "?": "0,1"}
_ALPHABETS = (string.ascii_lowercase, string.digits, string.ascii_uppercase, string.punctuation, "中éЖαあア한ع ")


@dataclass(frozen=True, eq=False)
class Shape:
    """One character, two parts in a row, a choice of two parts, or nothing at all."""

    lengths: int  # bit n is set if it can be n characters long
    character: str | None = None  # as the pattern writes it
    row: "tuple[Shape, Shape] | None" = None
    choice: "tuple[Shape, Shape] | None" = None


_NOTHING = Shape(1)


def set_bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@dataclass
class Reader:
    """Lengths are exact up to `horizon`; the next bit stands for all longer ones."""

    horizon: int
    budget: Budget
    alphabet: str | None = None  # the only characters that the text can hold, if there are few

    def read(self, pattern: str) -> Shape:
        groups: list[list[list[Shape]]] = [[[]]]  # the open groups, each a list of branches
        for token in _TOKEN.finditer(pattern):
            branch = groups[-1][-1]
            match token.lastgroup:
                case "open":
                    groups.append([[]])
                case "close" if len(groups) > 1:
                    group = self._group(groups.pop())
                    groups[-1][-1].append(group)
                case "bar":
                    groups[-1].append([])
                case "repeat" if branch:
                    branch.append(self._repeat(branch.pop(), token["repeat"]))
                case "anchor":
                    branch.append(_NOTHING)
                case "character":
                    branch.append(self._character(token[0]))
                case other if other != "skip":
                    raise Undecided
        return self._group(groups[0])

    def _character(self, written: str) -> Shape:
        self.budget.spend()
        possible = self.alphabet is None or _members(written, self.alphabet)
        return Shape(0b10 if possible else 0, character=written)

    def _group(self, branches: list[list[Shape]]) -> Shape:
        group = Shape(0)
        for branch in branches:
            row = _NOTHING
            for part in branch:
                row = self._row(row, part)
            group = _choice(group, row)
        return group

    def _row(self, first: Shape, second: Shape) -> Shape:
        few, many = sorted((first.lengths, second.lengths), key=int.bit_count)
        self.budget.spend((1 + few.bit_count()) * (1 + self.horizon // 2048))
        lengths = 0
        for length in set_bits(few):
            lengths |= many << length
        beyond = 2 << self.horizon
        return Shape(lengths if lengths < beyond else lengths % beyond | beyond, row=(first, second))

    def _repeat(self, part: Shape, written: str) -> Shape:
        counts = _REPEATS.get(written, written.strip("{}")).split(",")
        fewest = int(counts[0])
        spare = int(counts[-1]) - fewest if counts[-1] else self.horizon + 1
        return self._row(self._times(part, fewest), self._times(_choice(part, _NOTHING), spare))

    def _times(self, part: Shape, count: int) -> Shape:
        if count <= 0:
            return _NOTHING
        half = self._times(part, count // 2)
        both = self._row(half, half)
        return self._row(both, part) if count % 2 else both


def _choice(first: Shape, second: Shape) -> Shape:
    return Shape(first.lengths | second.lengths, choice=(first, second))


def can_hold(pattern: str, sign: str) -> bool:
    """False only if no part of the pattern matches this sign."""
    tokens = _TOKEN.finditer(pattern)
    return any(token["unread"] or (token["character"] and _members(token[0], sign)) for token in tokens)


def spell(shape: Shape, length: int, random: Random, budget: Budget) -> str:
    """`length` must be one of the shape's own, within the horizon."""
    text, waiting = [], [(shape, length)]
    while waiting:
        shape, length = waiting.pop()
        budget.spend()
        if not length:
            continue
        if shape.character:
            text.append(random.choice(_plainest(shape.character)))
        elif shape.choice:
            waiting.append((random.choice([part for part in shape.choice if part.lengths >> length & 1]), length))
        elif shape.row:
            first, second = shape.row
            budget.spend(length // 8)
            heads = set_bits(first.lengths % (2 << length))
            cut = random.choice([head for head in heads if second.lengths >> (length - head) & 1])
            waiting += [(second, length - cut), (first, cut)]
    return "".join(text)


@lru_cache(maxsize=4096)
def _members(character: str, alphabet: str) -> str:
    return "".join(sign for sign in alphabet if patterns.allows(character, sign))


def _plainest(character: str) -> str:
    """Some characters that this part of a pattern matches, letters before others."""
    named = storable("".join(chr(int(digits, 16)) for digits in _CODE_POINT.findall(character)))
    return next(filter(None, (_members(character, signs) for signs in (*_ALPHABETS, named + character))), "?")
