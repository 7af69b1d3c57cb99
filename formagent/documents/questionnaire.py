"""Puts the lines of any document into one plain layout, with one thing on each line:

# Title
## Section
1. Question * (type)
   ☐ Option
Label: ____
| | Column | Column |
| Row of a grid | ☐ | ☐ |
"""

import re
import unicodedata
from itertools import pairwise

from formagent.documents.wording import FIELD_NAME, ROMAN

BOX, ROUND, BLANK = "☐", "○", "____"
RULE = BLANK * 10  # a whole line to write on
JOINERS = "\u200c\u200d"  # invisible, but part of emoji and of some scripts
HAN = "\u3400-\u9fff"
INDENT = "   "
# A sign between two terms, as in "6 * 7" or "x**2". It marks neither a required question nor bold type.
TIMES = (
    r"(?:[\d)_]|(?<![A-Za-z])[A-Za-z])(?:\*| \*\*? |\*\*(?!\())"
    r"(?=\(*-?(?:\d|[A-Za-z](?![A-Za-z'’-]|\.\w))|_+ ?=)"
)

# The private-use characters are those of Wingdings and Symbol, in which Word draws boxes and bullets.
_BOXES = re.compile(
    "[☐□☑☒◻◽▢❏❐❑❒⬜▫🔲\uf06f-\uf072\uf0a3\uf0a8\uf0fd\uf0fe\uf07f\uf052\uf02a\uf031\uf063\uf0f0]\ufe0f?"
    r"|\[ {0,3}[xX_]? {0,3}\]|［ *］"
)
_ROUNDS = re.compile(rf"[◯⚪❍⭕🔘◎\uf06d\uf0a1\uf0a2\uf081\uf099]|(?<![{HAN}])〇|(?<!\S)\( {{0,3}}\)(?= *[^\s.?,(（])")
_STAND_INS = (
    (re.compile(r"(?<![^\s:：?？)）])口(?! *[:：])"), BOX),
    (re.compile(r"(?<=\w) ?[(（] {0,8}[)）](?=\s|$)(?<![A-Za-z]\(\))"), f" {ROUND}"),
)
_LETTER_AS_BOX = re.compile(rf"(?:^ *|(?<=  ))(?:[oO] +(?!O\b)|o(?=[^a-z].*\(\d+\)\s*$)|_ *)(?=[A-Z\d<>$£{HAN}])")
_BULLET = re.compile("^( *)(?:[•●▪■◦‣➢➤►◆❖·\uf0a7\uf0b7\uf0d8\uf076\uf06c\uf06e\uf0fc] *|[*+–] +)")
_BLANKS = re.compile(r"[_＿]{2,}(?: +_{2,})*|[.…]*(?:\.{5}|…{3}|…\.{2}|……(?= *$))[.…]*|(?<=[^-\s])  ?-{5,}|(?: \.){5,}")
_DATE_BLANKS = re.compile(r"(?:(?:20)?____)? *年[ _]+月(?:[ _]+日)?|____ ?/ ?____ ?/ ?(?:20)?____")
_ANSWER_BRACKETS = re.compile(r"[（(] *[)）](?=[ 。.?？:：]*(?:$|[（(]))")
_SPACED_OUT = re.compile(rf"(?<![^\s_])([{HAN}]) +(?=[{HAN}][:：])")
_WIDE_LETTERS = {code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()}
_NEXT_LABEL = re.compile(
    rf"(?:(?<=____)[ ,，;；]*|(?<=[^\s{BOX}{ROUND}.、)]) {{2,}}|(?<=[{HAN}：]) (?=[{HAN}]))"
    rf"(?=[^\W\d_](?:(?!  )[^:：_{BOX}{ROUND}]){{0,30}}(?<! ) ?[:：])(?![A-Za-z][.、)．]|(?i:other)|其[他它])"
)
_NEXT_BARE_LABEL = re.compile(rf"(?<=____) *(?=([A-Z][\w.-]+( [\w.&]+){{0,3}}|[{HAN}]{{2,8}}) *____)")
_ANY_BOX = re.compile(f"([{BOX}{ROUND}])")
_STOPPED_LETTER = re.compile(r"(?:[(（\[]|(?<![A-Za-z/'’.&-]))([A-Za-z])(?: ?[)）、．\]]|[.:：](?![a-zA-Z]\.)) *")
_BARE_LETTER = re.compile(r"(?<![^\s:：?？)）】\]])([A-Z])(?![A-Za-z]|\d[.、．]\D) *(?=\S)")
_NUMBERS = (
    re.compile(r"(?<![^\s:：?？;；。])(\d{1,2})(?:[)）、．]|\.(?!\d))"),
    re.compile(r"[(（](\d{1,2})[)）]"),
    re.compile("([①-⑳])"),
    re.compile(r"(?<!\S)\(?(i{1,3}|iv|vi{0,3})[.)]"),
)


def without_stars(stars: str, text: str) -> str:
    """Takes out what the pattern matches, but for the signs in a sum."""
    return re.sub(f"({TIMES})|{stars}", lambda found: found[1] or "", text)


def tidy(lines: list[str]) -> str:
    pieces = [piece for line in lines for part in _numbered_parts(clean(line)) for piece in _fields_on(part)]
    listed = [_ANSWER_BRACKETS.sub("", line).rstrip() for line in _with_options_listed(pieces)]
    return "\n".join(line for line in listed if re.search(rf"[^\W_]|{BLANK}|^\|", line))


def option(label: str) -> str:
    return f"{INDENT}- {label}"


def width(text: str) -> int:
    """A Chinese character says as much as two letters, at least."""
    return len(text) + len(re.findall(f"[{HAN}]", text))


def clean(line: str) -> str:
    """With two kinds of box, one kind of space, bullet and blank, and no invisible characters."""
    line = unicodedata.normalize("NFC", line).translate(_WIDE_LETTERS)
    line = re.sub(r"\s", " ", line.replace("\t", INDENT).replace("\u3000", "  "))
    for stand_in, box in _STAND_INS:
        line = stand_in.sub(box, line) if len(stand_in.findall(line)) > 1 else line
    line = _ROUNDS.sub(ROUND, _LETTER_AS_BOX.sub(f"{ROUND} ", _BOXES.sub(BOX, line)))
    line = re.sub("[\ue000-\uf8ff]", BOX, _BULLET.sub(r"\1- ", line))
    line = "".join(character for character in line if character.isprintable() or character in JOINERS)
    if _BLANKS.fullmatch(line.strip()) and len(line.strip()) >= len(RULE):
        return RULE
    line = _BLANKS.sub(BLANK, re.sub(" {9,}", " " * 8, line))
    return _SPACED_OUT.sub(r"\1", _DATE_BLANKS.sub(f"{BLANK} ", line)).rstrip()


def _numbered_parts(line: str) -> list[str]:
    """Splits "1. Yes  2. No" in two."""
    for pattern in () if line.startswith(("|", "#")) else _NUMBERS:
        marks: list[re.Match[str]] = []
        for mark in pattern.finditer(line):
            if marks and _value(mark) == _value(marks[-1]) + 1:
                marks.append(mark)
            elif len(marks) < 2 and (_value(mark) <= 1 or not line[: mark.start()].strip()):
                marks = [mark]
        parts = [line[start:end] for start, end in pairwise([0, *(mark.start() for mark in marks), len(line)])]
        is_apart = all(re.search(r"(  |[?？;；。_])\s*$", part) or width(part) < 24 for part in parts[1:-1])
        is_aside = parts[0].count("(") + parts[0].count("（") > parts[0].count(")") + parts[0].count("）")
        has_words = all(part[len(mark[0]) :].strip(" ,，") for mark, part in zip(marks, parts[1:], strict=True))
        if len(marks) > 1 and has_words and not is_aside and (is_apart or len(marks) > 2) and BOX not in line:
            indent = INDENT if parts[0].strip() else parts[0]
            return [parts[0], *(indent + part.rstrip() for part in parts[1:])]
    return [line]


def _value(mark: re.Match[str]) -> int:
    return ROMAN.index(mark[1]) + 1 if mark[1] in ROMAN else int(unicodedata.normalize("NFKC", mark[1]))


def _fields_on(line: str) -> list[str]:
    """Splits "Name: ____  Class: ____" in two."""
    if len(cells := re.split(" {3,}", line.strip())) > 1 and all(map(FIELD_NAME.fullmatch, cells)) and line[0] != " ":
        return cells
    first_answer = re.search(f"[:：{BOX}{ROUND}]|{BLANK}", line)
    if not first_answer or line.startswith(("#", "|")):
        return [line]
    labels = (_NEXT_LABEL, _NEXT_BARE_LABEL)
    starts = sorted({found.end() for label in labels for found in label.finditer(line, first_answer.end())})
    starts = [start for start in starts if not re.search(r"[(（][^)）]*$", line[max(0, start - 200) : start])]
    return [line[start:end].rstrip() for start, end in pairwise([0, *starts, len(line)])]


def _with_options_listed(lines: list[str]) -> list[str]:
    """Options get a line each, whether they were boxed or lettered, in a row or one under another."""
    listed: list[str] = []
    options: list[str]
    lettered = 0
    for line, following in pairwise([*filter(str.strip, lines), ""]):
        if line.startswith("|"):
            question, options, lettered = line, [], 0
        elif _ANY_BOX.search(line):
            (question, options), lettered = _split_at_boxes(line), 0
        else:
            question, options, lettered = _split_at_letters(line, lettered, following)
        listed += [question] if question.strip(" -*#") else []
        indent = INDENT if len(options) > 1 or question.strip() else line[: len(line) - len(line.lstrip())]
        listed += [indent + words.strip(" ;；,，、/|") for words in options]
    return listed


def _split_at_boxes(line: str) -> tuple[str, list[str]]:
    before, *rest = _ANY_BOX.split(line)
    boxes, labels = rest[::2], [label.strip() for label in rest[1::2]]
    if before.endswith(("“", '"', "‘")):  # It is only spoken of.
        return line, []
    if not any(labels[:-1]) and len(boxes) > 1 + bool(labels[-1]):  # Bare boxes are the steps of a scale.
        return f"{before.rstrip()}  " + "  ".join([*map(str, range(1, len(boxes) + 1)), labels[-1]]), []
    if not labels[-1].strip(" .") and before.strip(" -*"):  # "Coming? Yes ☐ No ☐"
        first = re.split(r"(?<=[:：?？])|(?<= {2})", before.rstrip())[-1] or before
        first = first.split()[-1] if len(boxes) > 1 and width(first) > 30 else first
        before, labels = before.rstrip().removesuffix(first.rstrip()), [first.strip(), *labels[:-1]]
    if re.fullmatch(r" *[(（]?[A-Za-z][.)）、] *", before):
        before = ""
    return before, [f"{box} {label}" for box, label in zip(boxes, labels, strict=True) if label.strip("_")]


def _split_at_letters(line: str, lettered: int, following: str) -> tuple[str, list[str], int]:
    """Letters count only in their order. `lettered` is how many the lines before have used."""
    for pattern in (_STOPPED_LETTER, _BARE_LETTER):
        marks = _letters_in_order(pattern, line, lettered)
        if not marks:
            continue
        question, last = line[: marks[0].start()], _place(marks[-1])
        ends = [mark.start() for mark in marks[1:]] + [len(line)]
        labels = [line[mark.end() : end] for mark, end in zip(marks, ends, strict=True)]
        if len(marks) == 1:
            next_mark = pattern.match(following.strip())
            is_clear = not question.strip(" -") and (last or (next_mark and _place(next_mark) == 1))
        else:
            is_apart = all(label.endswith("  ") or not label.isascii() for label in labels[:-1])
            is_clear = is_apart or pattern is _STOPPED_LETTER or (len(marks) > 2 and not question.strip())
        if is_clear and all(label.strip(" ,，、/") not in ("", "and", "or", "和", "或") for label in labels):
            return question, [f"{mark[1]}. {label}" for mark, label in zip(marks, labels, strict=True)], last + 1
    return line, [], 0


def _letters_in_order(pattern: re.Pattern[str], line: str, lettered: int) -> list[re.Match[str]]:
    marks: list[re.Match[str]] = []
    for mark in pattern.finditer(line):
        place, before = _place(mark), line[: mark.start()]
        # People skip a letter, or use one twice. A wide gap or the start of the line still shows an option.
        is_slip = pattern is _STOPPED_LETTER and (before.endswith("  ") or not before.strip()) and place < 14
        if place == 0 and len(marks) < 2:
            marks = [mark]
        elif marks and mark[1].isupper() != marks[0][1].isupper():
            continue
        elif (place == lettered and (marks or not before.strip(" -"))) or (is_slip and (marks or "  " in line.strip())):
            marks.append(mark)
        else:
            continue
        lettered = place + 1
    return marks


def _place(mark: re.Match[str]) -> int:
    return ord(mark[1].lower()) - ord("a")
