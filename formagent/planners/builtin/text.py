"""A stretch of the message, in the person's own characters and in the form that patterns match."""

import re
from dataclasses import dataclass

from formagent.folding import fold

ENCLOSED = "\x01"  # stands for each character between brackets or quotation marks

_QUOTATION = re.compile(r""""[^"\n]{1,300}"|(?<![a-z0-9])'[^\s'][^\n]{0,120}?'(?![a-z0-9])""")
_BRACKETS = re.compile(r"\((?!s\))(?:[^()\n]|\([^()\n]{0,80}\)){0,400}\)")
_STOP = re.compile(r"[,;!?，；。！？\n]|\.(?!\w)")
_EDGES = " ,;:.。、!-—~…=>|/&+_`\n"


@dataclass(frozen=True, slots=True)
class Span:
    """`surface` is `raw` folded, with whatever is enclosed blanked out so that no pattern splits it."""

    raw: str
    surface: str

    @classmethod
    def of(cls, raw: str) -> "Span":
        surface = _QUOTATION.sub(lambda found: f'"{ENCLOSED * (len(found[0]) - 2)}"', fold(raw))
        return cls(raw, _BRACKETS.sub(lambda found: f"({ENCLOSED * (len(found[0]) - 2)})", surface))

    @classmethod
    def open(cls, raw: str) -> "Span":
        """With nothing blanked out."""
        return cls(raw, fold(raw))

    def __len__(self) -> int:
        return len(self.raw)

    def __getitem__(self, where: slice) -> "Span":
        return Span(self.raw[where], self.surface[where])

    def trim(self, edges: str = _EDGES) -> "Span":
        start = len(self) - len(self.surface.lstrip(edges))
        return self[start : len(self.surface.rstrip(edges))]

    def blank(self, start: int, end: int, mark: str) -> "Span":
        return Span(self.raw, self.surface[:start] + mark * (end - start) + self.surface[end:])

    def between(self, gaps: list[tuple[int, int]]) -> list["Span"]:
        """What is left around the gaps: one part more than there are gaps, some perhaps empty."""
        starts, ends = [0, *(end for _, end in gaps)], [*(start for start, _ in gaps), len(self)]
        return [self[start:end] for start, end in zip(starts, ends, strict=True)]


def likeness(part: str, whole: str) -> float:
    """The share of the first text's pairs of characters that the second has too."""
    pairs = [part[at : at + 2] for at in range(max(1, len(part) - 1))]
    return sum(pair in whole for pair in pairs) / len(pairs)


def clause_around(text: str, start: int, end: int) -> str:
    """The words near a span, as far as the punctuation on either side."""
    before, after = _STOP.split(text[max(0, start - 150) : start])[-1], _STOP.split(text[end : end + 150])[0]
    return (before + text[start:end] + after).strip()
