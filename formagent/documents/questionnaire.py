"""Puts the lines of any document into one layout:

# Title
## Section
1. Question * (type)
   - ☐ Option
Label: ____
"""

import re
import unicodedata
from itertools import groupby, pairwise

BOX, BLANK = "☐", "____"
LONG_RULE = 40  # underscores
JOINERS = "\u200c\u200d"  # invisible, but part of emoji and of some scripts
HAN = "\u3400-\u9fff"

# The private-use characters are those of Wingdings and Symbol, in which Word draws boxes and bullets.
_BOXES = re.compile("[☐□☑☒◻◽▢❏❐❑❒⬜○◯⚪❍\uf06d\uf06f-\uf072\uf0a1\uf0a3\uf0a8\uf0fd\uf0fe]|\\[[ xX]?\\]")
_ROUND_BOX = re.compile(r"(?<!\S)\( ?\)(?= *\w)")
_BULLET = re.compile("^( *)[•●▪■◦\uf0a7\uf0b7\uf0d8] *")
_BLANKS = re.compile(r"[_＿]{2,}(?: +_{2,})*|\.{5,}|…{3,}")
_DATE_BLANKS = re.compile(r"(?:____)? *年[ _]+月(?:[ _]+日)?|____ ?/ ?____ ?/ ?(?:20)?____")
_ANSWER_BRACKETS = re.compile(r"[（(] +[)）]")
_SPACED_OUT = re.compile(rf"(?<![^\s_])([{HAN}]) +(?=[{HAN}][:：])")
_NEXT_LABEL = re.compile(
    rf"(?:(?<=____) *|(?<=[^\s{BOX}]) {{2,}}|(?<=[{HAN}：]) (?=[{HAN}]))(?=[^\W\d_][^:：_{BOX}]{{0,30}}(?<! )[:：])"
)
_NEXT_BARE_LABEL = re.compile(rf"(?<=____) *(?=([A-Z][a-z]+( \w+){{0,2}}|[{HAN}]{{2,8}}) *____)")
_LETTER = re.compile(r"(?<![^\s:：?？)）])[(（]?([A-Za-z])(?:[.)）、．](?![a-z]\.)) *")
_STATEMENT = re.compile(
    r"I (agree|consent|confirm|accept|have read|understand|declare|give) \w|(我|本人)(已|同意|确认|承诺).",
    re.IGNORECASE,
)
_DISSENT = re.compile(r"I (do not|don.t|disagree)|(我|本人)?不", re.IGNORECASE)


def tidy(lines: list[str]) -> str:
    pieces = [piece for line in _with_ruled_space(lines) for piece in _fields_on(line)]
    return "\n".join(_with_options_listed([piece for piece in pieces if re.search(r"[^\W_]", piece)]))


def _with_ruled_space(lines: list[str]) -> list[str]:
    """The cleaned lines. A prompt with a whole ruled line below it asks for a long answer."""
    cleaned = []
    for line, below in pairwise([*lines, ""]):
        words = clean(line)
        is_prompt = words.endswith((":", "：")) and BLANK not in words and BOX not in words and words[0] != "#"
        is_ruled = clean(below).strip() == BLANK and len(below.strip()) >= LONG_RULE
        cleaned.append(f"{words.rstrip(':： ')} (long text): {BLANK}" if is_prompt and is_ruled else words)
    return cleaned


def option(label: str) -> str:
    return f"   - {BOX} {label}"


def clean(line: str) -> str:
    """With one kind of space, box, bullet and blank, and no invisible characters."""
    line = re.sub(r"\s", " ", unicodedata.normalize("NFC", line).replace("\t", "  ").replace("\u3000", "  "))
    line = _BULLET.sub(r"\1- ", _ROUND_BOX.sub(BOX, _BOXES.sub(BOX, line)))
    line = "".join(character for character in line if character.isprintable() or character in JOINERS)
    line = _BLANKS.sub(BLANK, re.sub(" {9,}", " " * 8, line))
    return _SPACED_OUT.sub(r"\1", _DATE_BLANKS.sub(f"{BLANK} ", line)).rstrip()


def _fields_on(line: str) -> list[str]:
    """Splits "Name: ____  Class: ____" in two."""
    first_answer = re.search(f"[:：{BOX}]|{BLANK}", line)
    if not first_answer or line.startswith("#"):
        return [line]
    labels = (_NEXT_LABEL, _NEXT_BARE_LABEL)
    starts = sorted({found.end() for label in labels for found in label.finditer(line, first_answer.end())})
    return [line[start:end].rstrip() for start, end in pairwise([0, *starts, len(line)])]


def _with_options_listed(lines: list[str]) -> list[str]:
    """Options get a line each, whether they were boxed or lettered, in a row or one under another."""
    items: list[tuple[str, bool]] = []  # the words, and whether they are an option
    lettered = 0
    for line, following in pairwise([*lines, ""]):
        if BOX in line:
            question, options = _split_at_boxes(line, following)
            lettered = 0
        else:
            question, options, lettered = _split_at_letters(line, lettered, following)
        items += [(question, False)] if question.strip(" -*") else []
        items += [(words.strip(" _:：;；,，、/|"), True) for words in options if words.strip(" _")]
    listed: list[str] = []
    for are_options, group in groupby(items, key=lambda item: item[1]):
        run = [re.sub(r"(?<=\S) {2,}", " ", _ANSWER_BRACKETS.sub("", words)).rstrip() for words, _ in group]
        if not are_options:
            listed += run
        elif len(run) > 1 and listed:
            listed += map(option, run)
        else:
            listed += [f"{BOX} {words}" for words in run]
    return listed


def _split_at_boxes(line: str, following: str) -> tuple[str, list[str]]:
    before, *after = line.split(BOX)
    if len(after) > 1 and not after[-1].strip(" ."):  # "Coming? Yes ☐ No ☐"
        first = re.split(r"(?<=[:：?？])|(?<= {2})", before.rstrip())[-1]
        return before.rstrip().removesuffix(first), [first, *after[:-1]]
    if len(after) == 1 and not after[0].strip():
        before, after = "", [before]
    is_alone = len(after) == 1 and not before.strip(" -*")
    if is_alone and _STATEMENT.match(after[0].strip()) and not _DISSENT.match(following.strip(f" -{BOX}")):
        return f"{BOX} {after[0].strip()}", []
    return before, after


def _split_at_letters(line: str, lettered: int, following: str) -> tuple[str, list[str], int]:
    """Letters count only in their order. `lettered` is how many the lines before have used."""
    marks: list[re.Match[str]] = []
    for mark in _LETTER.finditer(line):
        place = ord(mark[1].lower()) - ord("a")
        if place == lettered or (place == 0 and not marks):
            marks.append(mark)
            lettered = place + 1
    if not marks:
        return line, [], 0
    question = line[: marks[0].start()]
    ends = [mark.start() for mark in marks[1:]] + [len(line)]
    options = [line[mark.end() : end] for mark, end in zip(marks, ends, strict=True)]
    if len(marks) == 1 and (question.strip() or line.endswith(("?", "？"))):
        return line, [], 0
    if lettered == 1 and not re.match(r" *[(（]?[Bb][.)）、．]", following):
        return line, [], 0
    return question, options, lettered
