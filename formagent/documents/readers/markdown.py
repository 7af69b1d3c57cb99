import re
from itertools import groupby, pairwise

from formagent.documents import refusals, tables
from formagent.documents.decoding import decode
from formagent.documents.limits import MAX_CHARACTERS
from formagent.documents.questionnaire import TIMES

_FRONT_MATTER = re.compile(r"\A--- *\n(?:[\w-]+:.*\n|[ -] .*\n)+--- *\n")
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)|^```[^\n]*", re.DOTALL | re.MULTILINE)
_LINK = re.compile(r"\[([^\]\n]{2,200})\]\([^)\n]{0,500}\)")
_EMPHASIS = re.compile(
    r"(?<![\w_\\])__?(?=[^\s_])([^_\n]+)(?<![\s\\])__?(?!\w)|(?<![\w*\\])\*(?=[^\s*])([^*\n]+)(?<![\s\\])\*"
)
_MARKUP = re.compile(r"\\([^\w\s]|_)|\*\*|`|^ *> ?|</?(?:b|i|u|br|em|strong) ?/?>", re.MULTILINE)
_LITERAL = re.compile(rf"`([^`\n]+)`|{TIMES}")


def read(content: bytes) -> list[str]:
    return lines_of(decode(content))


def lines_of(source: str) -> list[str]:
    text = _UNSEEN.sub("", _FRONT_MATTER.sub("", source))
    if len(text) > 10 * MAX_CHARACTERS:
        raise refusals.too_long()
    text = _LINK.sub(r"\1", _LITERAL.sub(_escaped, text))
    text = _MARKUP.sub(r"\1", _EMPHASIS.sub(lambda found: found[1] or found[2], text))
    lines: list[str] = []
    for is_table, group in groupby(_with_hashed_headings(text.splitlines()), key=lambda line: "|" in line):
        block = list(group)
        has_rule = is_table and len(block) > 1 and re.fullmatch(r"[ |:-]+", block[1])
        lines += tables.of_document([_cells(line) for line in (block[0], *block[2:])]) if has_rule else block
    return lines


def _escaped(literal: re.Match[str]) -> str:
    """Code and sums keep the signs that would otherwise be markup."""
    return re.sub(r"[\\*_<>\[]", r"\\\g<0>", literal[1]) if literal[1] else literal[0].replace("*", r"\*")


def _with_hashed_headings(lines: list[str]) -> list[str]:
    """A heading may also be written with a rule under it."""
    return [
        f"# {line}" if line[:1].isalpha() and re.fullmatch(r"(={3,}|-{3,}) *", below) else line
        for line, below in pairwise([*lines, ""])
    ]


def _cells(line: str) -> list[str]:
    return line.strip().removeprefix("|").removesuffix("|").split("|")
