"""Cuts a message into lines, and takes the bullet or number off each."""

import re
from dataclasses import dataclass
from itertools import pairwise

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.clauses import LONGEST_PIECE
from formagent.planners.builtin.grammar.options import BOXES, STARTS_MARKED, split_options
from formagent.planners.builtin.layout.markup import without_markup
from formagent.planners.builtin.layout.punctuation import punctuated
from formagent.planners.builtin.layout.tables import without_tables
from formagent.planners.builtin.text import ENCLOSED, HAN, Span, fold

_EMOJI = "[\U0001f300-\U0001faff\u2700-\u27bf\u2b50\u260e]\ufe0f?"
_MARKERS = {
    "section": r"#{1,6} ",
    "box": rf"(?:[-*] )?(?:[{BOXES}]|\( ?x? ?\))",
    "enclosed": r"(?:[-*] )?_?\((?:\d{1,2}|[a-z])\)_?",
    "number": (
        r"question \d{1,3}[.:)]|(?:q|[a-h])\d{1,3}(?:[a-h]?[.:)、]|(?= )|$)|\d{1,2}\.\d{1,2}\.? |\d\ufe0f?\u20e3"
        r"|\d{1,3}(?:[.、:](?!\d)|[.、](?=\d+\D)| (?=[^\x00-\x7f]))"
    ),
    "bracket": r"\d{1,3}(?:\)| - (?=[a-z]{2}))",
    "roman": r"(?:i{1,3}|iv|vi{0,3}|ix|x)[.)] ",
    "circle": "[①-⑳]",
    "letter": rf"[a-h](?:[.)、:](?![a-z]\.)| (?=[{HAN}\d]))",
    "bullet": rf"[-*+~] |[-•·▪◦‣–—]|{_EMOJI}|o (?= )",
}
_MARKER = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _MARKERS.items()))
_INLINE_NUMBERS = re.compile(r"(?:(?<![a-z0-9.(-])\(?(\d{1,2})[.)、]|(?<![a-z])q(\d{1,2})[.: ])(?!\d)")
_BLANK = re.compile(r"_{2,}|\.{4,}|…{2,}")
_NEXT_LABEL = re.compile(  # where a second blank starts on one line
    rf"(?:(?<=__) +|(?<=: ) +)(?=[^\s_:]{{1,12}}(?: \w+)?:|[{HAN}]{{2,8}}(?:__| ?[{BOXES}]))"
    rf"|(?<=[{HAN}]) +(?=[{HAN}]{{2,8}}(?::? ?__|: ?[{BOXES}]))"
)
_SPACED_OUT = re.compile(rf"^(\s*[{HAN}])\s+(?=[{HAN}][:：])")
_DIVIDERS = re.compile(r" // | -- |(?<!\.)\.{3} |… | → | -> | \| |(?<=[ ）])/ |\t|(?<=】)(?=【)")
_INLINE_MARKS = [re.compile(r"(?<= )[*•] (?=\w)"), re.compile(_EMOJI), re.compile("[①-⑳]")]
_OPTION_MARKS = [
    re.compile(r"(?<!\S)_{2,4} ?(?=[A-Za-z][^_:]{0,40}(?:_{2,4} ?[A-Za-z]|$))"),
    re.compile(r"(?:^|(?<=  ))\d = (?=[A-Za-z])"),
]
_FORWARDED = re.compile(r'(?::|(?<=says)|(?<=said)|(?<=wrote)) ["“]([^"“”]{10,300}[.?!] [^"“”]{30,600})["”]')
_CHAT_PREFIX = re.compile(r"^\[[\d/.,: ]{4,24}(?:[AaPp][Mm])?\] [^:]{1,30}: ")
_STARRED_NUMBER = re.compile(r"^\* ?(\d{1,3}\. .*)")
_EMPHASIS = re.compile(r"\*\*|^\s*> ?|`")


@dataclass
class Line:
    words: Span
    marker: str = ""  # a name from _MARKERS
    indent: int = 0
    after_gap: bool = False

    @property
    def has_blank(self) -> bool:
        return bool(_BLANK.search(self.words.surface))

    @property
    def style(self) -> tuple[str, int]:
        return self.marker, self.indent


def lines_of(message: str) -> list[Line]:
    lines: list[Line] = []
    after_gap = False
    for written in punctuated(without_tables(without_markup(message).splitlines())):
        text = _as_plain_list(
            _with_boxes(_SPACED_OUT.sub(r"\1", _EMPHASIS.sub("", _FORWARDED.sub(r". \1 ", _without_prefix(written)))))
        )
        if wording.match("boilerplate", Span.open(text.strip()[:LONGEST_PIECE])):
            continue
        if not re.search(r"\w|\*", text.replace("_", "")):
            after_gap = True
            continue
        for part in _unfold(text):
            line = _read_line(part, after_gap)
            if lines and _continues(lines[-1], line):
                lines[-1].words = Span.of(f"{lines[-1].words.raw} {line.words.raw}".strip())
            elif line.words or line.marker == "number":
                lines.append(line)
            after_gap = False
    return lines


def _without_prefix(text: str) -> str:
    """Without the time and speaker of a pasted chat, and with a star that leads a number moved to the end."""
    return _STARRED_NUMBER.sub(r"\1 *", _CHAT_PREFIX.sub("", text))


def _with_boxes(text: str) -> str:
    """With a box for each blank or code that marks an option: "__ Blue __ Grey", "1 = Left  2 = Right"."""
    for mark in _OPTION_MARKS:
        if len(mark.findall(text)) > 1:
            return mark.sub("☐ ", text)
    return text


def _as_plain_list(text: str) -> str:
    """With semicolons for the dividers of a list such as "name // age // phone"."""
    surface = Span.of(text).surface
    dividers = [found for found in _DIVIDERS.finditer(text) if ENCLOSED not in surface[found.start() : found.end()]]
    parts = Span.of(text).between([found.span() for found in dividers])
    if len(parts) < 3 or sum(lexicon.is_familiar(Span.of(part.raw.strip("【】"))) for part in parts[:20]) < 2:
        return text
    return re.sub("【([^【】]{1,20})】", r"\1", "; ".join(part.raw for part in parts))


def _unfold(text: str) -> list[str]:
    """A list written on one line, as the lines that it would have had."""
    folded = Span.of(text).surface if "(1)" not in fold(text) else fold(text)
    starts: list[int] = []
    for found in _INLINE_NUMBERS.finditer(folded):
        if int(found[1] or found[2]) == len(starts) + 1:
            starts.append(found.start())
    if len(starts) < 2:
        starts = _sequence(fold(text))
    if len(starts) < 2 and not re.match(r"\s*\d", folded):
        starts = next(filter(None, (_marks_of_a_list(mark, folded) for mark in _INLINE_MARKS)), [])
    if len(starts) < 2:
        starts = [found.end() for found in _NEXT_LABEL.finditer(folded)]
    if not starts:
        return [text]
    return [text[start:end].strip() for start, end in pairwise([0, *starts, len(text)]) if text[start:end].strip()]


def _sequence(folded: str) -> list[int]:
    """Where the items of "(a) … (b) … (c)" start, in any of the languages' ways of counting."""
    sample = Span.open(folded)
    for shape, signs in wording.table("sequences", sample):
        starts: list[int] = []
        for sign in signs.split():
            position = folded.find(shape.replace("_", sign), starts[-1] if starts else 0)
            if position < 0:
                break
            starts.append(position)
        before = {folded[start - 1 : start] for start in starts}
        is_one_word = len(before) == 1 and before.pop().isalpha()  # the numerals end names, as those of weekdays do
        if len(starts) > 2 and not is_one_word and not folded[: starts[0]].rstrip().endswith("?"):
            return starts
    return []


def _marks_of_a_list(mark: re.Pattern[str], folded: str) -> list[int]:
    starts = [found.start() for found in mark.finditer(folded)]
    is_answers = bool(starts) and folded[starts[0]] == "①" and folded[: starts[0]].strip()[-1:] in ("", "?")
    return starts if len(starts) > 2 and not is_answers else []


def _read_line(text: str, after_gap: bool) -> Line:
    indent = len(text.expandtabs(4)) - len(text.expandtabs(4).lstrip())
    words = Span.open(text.strip())
    if STARTS_MARKED.match(words.surface) and split_options(words):
        return Line(Span.of(words.raw), "options", indent, after_gap)
    if wording.match("page_title", words, "start") and wording.match("section_marker", words, "start"):
        return Line(Span.of(words.raw), "section", indent, after_gap)
    for marker in ("number", "section"):
        if fit := wording.match(f"{marker}_marker", words, "start"):
            return Line(Span.of(fit.after.raw).trim(" ;"), marker, indent, after_gap)
    found = _MARKER.match(words.surface)
    body = words.raw[found.end() if found else 0 :].strip()
    body = re.sub(r"\*(\([^()]{1,40}\))\*", r"\1", body)
    body = re.sub(rf"^_(?=[^_])(.*[^_])_$|{_EMOJI}", lambda emphasis: emphasis[1] or "", body).strip()
    return Line(Span.of(body), (found.lastgroup or "") if found else "", indent, after_gap)


def _continues(previous: Line, line: Line) -> bool:
    """Whether the line is the rest of the one before, broken by a word processor or left after a bare number."""
    if line.marker or line.after_gap or not previous.marker:
        return False
    if not previous.words or re.fullmatch(r"\(\x01+\)", previous.words.surface):
        return True
    is_unfinished = previous.words.raw[-1].isalpha() or previous.words.raw[-1] == ","
    return is_unfinished and previous.words.raw[0].isupper() and line.words.raw[:1].islower()
