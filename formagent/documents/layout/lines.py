"""What can be told of a line by itself, and the items that lines add up to."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Literal

from formagent.documents import wording
from formagent.documents.questionnaire import BLANK, BOX, HAN, ROUND, width

Role = Literal["title", "heading", "prose", "question", "option", "grid", "note", "blank", "key", "left_out"]
KEY = "\0"  # opens a line that gives a right answer or explains it
_SENTENCE_END = re.compile(
    r"(?<=[.!])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!Mrs\.)(?<!Prof\.)(?= +[A-Z])|(?<=[。！])(?=.)"
)
BOXES = ("box", "round")
_MARKERS = {
    "box": rf"(?:- +)?{BOX}",
    "round": rf"(?:- +)?{ROUND}",
    "Q1": r"(?i:question|ques|q|问题)[ .-]{0,2}(\d{1,3})(?:\.\d+|[a-z]\b)?(?!\d)(?: ?[.)、:：．–-]+)?"
    r"|第(\d{1,3})题[.、:：]?",
    "A1": rf"[A-Z]{{1,3}}(\d{{1,2}})(?:\.\d+)?(?:[.)、:：．](?!\d)|(?= [A-Z]| ?[{HAN}].*[?？]))",
    "1.1": rf"\d{{1,2}}(?:\.\d{{1,2}})*\.(\d{{1,2}})(?:[.)、]| ?[–-](?= )|(?= +[A-Z(]| ?[{HAN}]{{3}}))",
    "(1)": r"[(（\[](\d{1,3})[)）\]]",
    "1)": r"(\d{1,3})[a-z]?[)）]",
    "1.": r"(\d{1,3})[a-z]? ?(?:[、．]|\.(?!\d)|\.(?=\d{2,4} ?[-–~年岁])|[:：,](?= +[A-Z])|[-–](?= ?[A-Z][a-z])"
    r"|(?= +[A-Z].*\?))",
    "①": "([①-⑳])",
    "i": r"\(?(ii|iii|iv|vi|vii|viii|ix|xi|xii|xiii|xiv|xv)[.)]",
    "a": r"[(（\[]?([a-z])(?:[)）、．\]]|-(?= )|\.(?![a-z]\.))",
    "A": r"[(（]?([A-Z])(?:[)）、．]|-(?= )|\.(?![A-Za-z]\.))",
    "bullet": "-(?= |[A-Z])",
}
_COMPILED = {style: re.compile(rf"(?:{source})\s*") for style, source in _MARKERS.items()}
NUMBERS = ("Q1", "A1", "1.1", "(1)", "1)", "1.", "①")
LETTERS = ("a", "A", "i")
_STEP = re.compile(r"[ -]*(\d) ?[=–—:：-] ?([^\d?？_]{1,45})")
_ASIDES_AT_END = re.compile(r"(?:\s*(?:[(（\[【][^()（）\[\]【】]*[)）\]】]|\*))+$")
_NAMES_A_TYPE = re.compile(
    r"[(（\[【][^()（）\[\]【】]*(?:[单多必]选|填空|简答|[必选]填|required|optional|量表题|排序题)", re.I
)


@dataclass(eq=False)
class Line:
    text: str
    words: str  # without its marker
    style: str = ""  # of its marker: a key of _MARKERS, "row" in a table, or "key"
    number: int = 0  # the place that its marker gives it
    indent: int = 0
    level: int = 0  # of a heading
    role: Role = "left_out"

    @cached_property
    def bare(self) -> str:
        """Without the notes in brackets at its end."""
        return _ASIDES_AT_END.sub("", re.sub(r"https?://\S+", "link", self.words[-600:])).strip() or self.words

    @property
    def is_blank(self) -> bool:
        """Also a blank with only its unit, such as "____ years"."""
        return not self.style and bool(
            re.fullmatch(rf"{BLANK}[_ /?？]*(?:[a-z]{{1,12}}(?: [a-z]{{1,12}})?|[{HAN}]{{1,2}})?", self.words)
        )

    @property
    def is_short(self) -> bool:
        return width(self.bare) <= 60

    @property
    def is_question(self) -> bool:
        """By its punctuation, or by a note of its type."""
        has_mark = bool(self.style and re.search("[?？]", self.words))
        return self.bare.rstrip("_:： ").endswith(("?", "？")) or has_mark or self.has_type

    @property
    def has_type(self) -> bool:
        is_starred = self.words.endswith("*") and not self.words.startswith("*")
        return is_starred or bool(_NAMES_A_TYPE.search(self.words))

    @property
    def has_blank(self) -> bool:
        return BLANK in self.words

    @property
    def has_colon(self) -> bool:
        return self.bare.rstrip("- ").endswith((":", "："))

    @property
    def asks(self) -> bool:
        if wording.OTHER.fullmatch(self.words) or self.words.endswith(";"):
            return False
        return self.is_question or self.has_blank or self.has_colon or bool(wording.ASKING.search(self.words))

    @property
    def is_field(self) -> bool:
        return bool(wording.FIELD_NAME.fullmatch(re.sub(r"(?i)^your |^您的", "", self.bare.strip("*:：_ "))))

    @property
    def is_aside(self) -> bool:
        """A note on the question above."""
        is_bracketed = _ASIDES_AT_END.fullmatch(self.words[:600].rstrip(".。:： "))
        return self.style in ("", "bullet") and bool(
            is_bracketed or wording.HOW_TO_ANSWER.fullmatch(self.words) or wording.DETAIL.match(self.words)
        )

    @property
    def printed(self) -> str:
        """For people to read."""
        return (
            "   ".join(self.cells).strip()
            if self.style == "row"
            else self.text.strip().removeprefix("#" * self.level).strip()
        )

    @property
    def cells(self) -> list[str]:
        return [cell.strip() for cell in self.text.strip()[1:-1].split("|")]


@dataclass
class Steps:
    """A scale. Its ends or all of its steps may have names."""

    low: int
    high: int
    names: dict[int, str] = field(default_factory=dict)

    @property
    def labels(self) -> list[str]:
        return [self.names.get(step, str(step)) for step in range(self.low, self.high + 1)]


@dataclass(eq=False)
class Item:
    """One part of the form, with the lines that it was read from."""

    kind: Literal["title", "heading", "prose", "question", "group", "left_out"]
    stem: str
    lines: list[Line]
    notes: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    boxes: str = ""  # the style of its options' markers
    rows: list[str] = field(default_factory=list)  # of a grid; or the questions of a group
    steps: Steps | None = None
    room: int = 0  # how much is ruled for its answer: one blank is 1
    is_guess: bool = False  # Nothing but its place says that it is what it was taken for.
    section: str = ""
    key: str = ""  # as it was written
    is_key_unsure: bool = False  # Its key is a star or a word in brackets, which mean other things in a survey.
    points: float | None = None
    explanation: str = ""

    @property
    def number(self) -> int:
        return self.lines[0].number if self.lines[0].style in NUMBERS else 0

    @property
    def is_answered(self) -> bool:
        """Whether the way to answer it has been found."""
        return bool(self.options or self.steps)

    def take(self, lines: list[Line], role: Role) -> None:
        for line in lines:
            line.role = role
        self.lines += [line for line in lines if line not in self.lines]


def lines_in(text: str) -> list[Line]:
    lines = [_line(part) for whole in _whole_lines(text) for part in _paper_sentences_apart(whole)]
    for before, line, after in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        # "i." and "v." are numerals among numerals, and letters among letters.
        is_numeral = (after and after.style == "i") or (before and before.style == "i" and line.number in (22, 24))
        if line.style == "a" and line.number in (9, 22, 24) and is_numeral:
            line.style, line.number = "i", wording.ROMAN.index(chr(96 + line.number)) + 1
    _find_bare_numbers(lines)
    return lines


def _whole_lines(text: str) -> list[str]:
    """Joins a sentence that was wrapped, and the steps of a scale that are given a line each above the questions."""
    lines: list[str] = []
    for is_step, group in groupby(filter(str.strip, text.splitlines()), key=lambda line: bool(_STEP.fullmatch(line))):
        run, above = list(group), _line(lines[-1] if lines else "")
        is_asked = above.style or above.is_question or above.is_field
        if is_step and len(run) > 2 and not is_asked and wording.RATING.search(" ".join(lines[-2:])):
            run = [", ".join(_STEP.sub(r"\1 = \2", step) for step in run)]
        for line in run:
            is_cut = lines and re.fullmatch(r"[^#|].{55,}[a-z,]", lines[-1]) and not re.search(r"\S   ", line)
            if is_cut and re.match(" *[a-z]{2,}[ ,.?]", line) and not _line(line).style:
                lines[-1] += f" {line.strip()}"
            else:
                lines.append(line)
    return lines


def _paper_sentences_apart(text: str) -> list[str]:
    """So that "Please return it to the office" does not take the rest of its paragraph with it."""
    if not wording.FOR_PAPER.fullmatch(text.strip()):
        return [text]
    sentences = _SENTENCE_END.split(text)
    paper = [sentence for sentence in sentences if wording.FOR_PAPER.fullmatch(sentence.strip())]
    rest = "".join(sentence for sentence in sentences if sentence not in paper).strip()
    return [*map(str.strip, paper), rest] if paper and rest else [text]  # The rest may lead in to the line below.


def _find_bare_numbers(lines: list[Line]) -> None:
    """A number with no stop after it counts only in its turn, before enough words for a question."""
    last = 0
    for line in lines:
        found = None if line.style else re.match(rf"(\d{{1,3}})(?: +(?=[A-Z{HAN}])|(?=[你您我请]))", line.words)
        if (
            found
            and int(found[1]) in (1, last + 1)
            and (width(line.words) > (20 if last else 28) or line.asks or "  " in found[0])
        ):
            line.style, line.number, line.words = "1.", int(found[1]), line.words[found.end() :]
        last = line.number if line.style == "1." else last


def _line(text: str) -> Line:
    words = text.strip()
    if words.startswith(KEY):
        return Line(words[1:], words[1:], "key")
    if words.startswith("|") and words.endswith("|"):
        return Line(text, words, "row")
    level = len(words) - len(words.lstrip("#")) if re.match(r"#+ ", words) else 0
    words = words[level:].strip()
    line = Line(text, words, indent=len(text) - len(text.lstrip()), level=level)
    # A blank, a star or a dash may stand before the number.
    lead = re.match(rf"(?:{BLANK}|\*|-) *(?=Q?\d{{1,3}}(?:[.、)](?!\d)))", words)
    words = words[lead.end() :] + " *" * ("*" in lead[0]) if lead else words
    for style, marker in _COMPILED.items():
        if found := marker.match(words):
            line.style, line.words = style, words[found.end() :]
            line.number = _number(style, next(filter(None, found.groups()), "0"))
            if style in NUMBERS and (twice := re.match(rf"Q?{line.number}[.)、](?!\d) *", line.words)):
                line.words = line.words[twice.end() :]
            break
    else:
        if words.startswith(f"{BLANK} ") and not re.search(f"{BLANK}|[?？]", words[4:]) and words[5].isupper():
            line.style, line.words = "box", words[5:]  # a short line to tick
        elif re.search(r"\S  \(\d{1,3}\)[ _]*$", words):  # An export gives each option its code.
            line.style = "round"
    return line


def _number(style: str, marker: str) -> int:
    if style == "i":
        return wording.ROMAN.index(marker) + 1
    return ord(marker.lower()) - 96 if style in LETTERS else int(unicodedata.normalize("NFKC", marker))
