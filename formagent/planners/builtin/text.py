"""A stretch of the message, in the person's own characters and in the form that patterns match."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

from opencc import OpenCC

HAN = "\u3400-\u9fff"
ENCLOSED = "\x01"  # stands for each character between brackets or quotation marks
LISTED = "\x02"  # stands for each character of a list of options in running text

_SAME_MARK = str.maketrans("【】[]〔〕“”「」『』《》‘’–−〜\t\r\x01\x02", '()()()""""""""\'\'--~    ')
_QUOTATION = re.compile(r""""[^"\n]{1,300}"|(?<![a-z0-9])'[^\s'][^\n]{0,120}?'(?![a-z0-9])""")
_BRACKETS = re.compile(r"\((?!s\))(?:[^()\n]|\([^()\n]{0,80}\)){0,400}\)")
_EDGES = " ,;:.。、!-—~…=>|/&+_`\n"


@cache
def _converter(direction: str) -> OpenCC:
    return OpenCC(direction)


@lru_cache(maxsize=20_000)
def _fold_character(character: str) -> str:
    if re.match(f"[{HAN}]", character):
        folded = _converter("t2s").convert(character)
    elif unicodedata.category(character) == "No":  # circled digits number a list
        folded = character
    else:
        folded = unicodedata.normalize("NFKC", character).lower()
    return folded if len(folded) == 1 else character


def fold(text: str) -> str:
    """Lower case, half width and Simplified, character for character, so that positions carry over."""
    return "".join(map(_fold_character, text)).translate(_SAME_MARK)


def in_script_of(sample: str, text: str) -> str:
    """Our own wording, in Traditional characters if the sample uses them."""
    traditional = any(_fold_character(character) != character for character in re.findall(f"[{HAN}]", sample))
    return _converter("s2tw").convert(text) if traditional else text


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

    def split(self, separator: re.Pattern[str]) -> list["Span"]:
        parts = self.between([found.span() for found in separator.finditer(self.surface)])
        return [part.trim(" ") for part in parts if part.trim()]

    def between(self, gaps: list[tuple[int, int]]) -> list["Span"]:
        """What is left around the gaps: one part more than there are gaps, some perhaps empty."""
        starts, ends = [0, *(end for _, end in gaps)], [*(start for start, _ in gaps), len(self)]
        return [self[start:end] for start, end in zip(starts, ends, strict=True)]

    @property
    def is_quoted(self) -> bool:
        return bool(re.fullmatch(f'"{ENCLOSED}+"', self.surface))

    def unquoted(self) -> "Span":
        return Span.of(self.raw[1:-1].strip()) if self.is_quoted else self

    @property
    def size(self) -> float:
        """Roughly how many words it has, outside brackets; a Chinese word is about two characters."""
        return (
            len(re.findall(f"[^\\W{HAN}]+(?:['-]\\w+)*", self.surface)) + len(re.findall(f"[{HAN}]", self.surface)) / 2
        )
