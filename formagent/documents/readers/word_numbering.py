"""Word stores no numbers in a list's text: it counts them as it draws the page."""

import re
from collections import defaultdict
from typing import Any

from docx.oxml.ns import qn

from formagent.documents.questionnaire import BOX, INDENT, ROUND, clean
from formagent.documents.wording import ROMAN

HAN_DIGITS = "一二三四五六七八九十"
DEEPEST_LEVEL = 8


def setting(element: Any, path: str) -> str:
    """The value at a path such as "pPr/pStyle", or "" if there is none."""
    found = None if element is None else element.find("/".join(qn(f"w:{step}") for step in path.split("/")))
    return "" if found is None else found.get(qn("w:val"), "on")


class Numbering:
    def __init__(self, definitions: Any) -> None:
        """`definitions` is the root of numbering.xml, or None."""
        self.levels: dict[tuple[str, int], Any] = {}
        self.counts: dict[str, list[int]] = defaultdict(list)
        if definitions is None:
            return
        shapes = {shape.get(qn("w:abstractNumId")): shape for shape in definitions.iterfind(qn("w:abstractNum"))}
        for numbered in definitions.iterfind(qn("w:num")):
            shape = shapes.get(setting(numbered, "abstractNumId"), numbered)
            for level in (*shape.iter(qn("w:lvl")), *numbered.iter(qn("w:lvl"))):
                self.levels[numbered.get(qn("w:numId")), int(level.get(qn("w:ilvl")))] = level

    def next_marker(self, list_id: str, depth: int) -> str:
        level = self.levels.get((list_id, depth))
        style = setting(level, "numFmt")
        if style in ("", "none") or depth > DEEPEST_LEVEL:
            return ""
        counts = self.counts[list_id]
        counts[:] = [*counts, *[0] * DEEPEST_LEVEL, 0][: depth + 1]
        counts[depth] += 1
        number = counts[depth] + int(setting(level, "start") or 1) - 1
        return INDENT * depth + _marker(style, setting(level, "lvlText"), number, counts)


def _marker(style: str, pattern: str, number: int, counts: list[int]) -> str:
    if style == "bullet":
        return f"{clean(pattern)} " if clean(pattern) in (BOX, ROUND) else "- "
    if style.endswith("Letter") and 0 < number <= 26:
        return f"{chr(ord('a' if style.startswith('lower') else 'A') + number - 1)}. "
    if style.endswith(("Counting", "CountingThousand")) and 0 < number <= len(HAN_DIGITS):
        return f"{HAN_DIGITS[number - 1]}、"
    if style.endswith("Roman") and 0 < number <= len(ROMAN):
        return f"{ROMAN[number - 1].upper() if style.startswith('upper') else ROMAN[number - 1]}. "
    if len(re.findall("%", pattern)) > 1:
        return ".".join(map(str, [*counts[:-1], number])) + " "
    return f"({number}) " if pattern.startswith(("(", "（")) else f"{number}{')' if ')' in pattern else '.'} "
