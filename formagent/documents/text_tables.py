"""Finds the grids that are laid out with tabs or spaces."""

import re
from itertools import groupby

from formagent.documents import tables
from formagent.documents.questionnaire import BOX, ROUND, clean
from formagent.documents.wording import is_scale

_PLACES = re.compile(rf"(?:(?: *[{BOX}{ROUND}]){{2,}}|(?: +[oO]\b){{2,}}|(?: +\d{{1,2}}\b){{3,}})$")
LONGEST_ROW = 600  # characters


def with_grids(lines: list[str]) -> list[str]:
    found: list[str] = []
    for count, group in groupby((line for line in lines if line.strip()), key=_places_in):
        run = list(group)
        names = _names(found[-1], count) if count and found else []
        if names or (count and len(run) > 1 and _PLACES.search(clean(run[0]))):
            found = found[: -1 if names else None] + tables.of_document(
                [*names, *(_cells(line, count) for line in run)]
            )
        else:
            found += run
    return found


def _places_in(line: str) -> int:
    """How many places to tick follow a statement: boxes, the numbers of a scale, or the tabs of empty cells."""
    text = clean(line) if len(line) < LONGEST_ROW and not line.startswith("|") else ""
    if not (found := _PLACES.search(text)):
        tabs = len(line) - len(line.rstrip("\t"))
        return tabs if text and tabs > 1 else 0
    steps = [int(step) for step in re.findall(r"\d+", found[0])]
    is_counted = not steps or (min(steps) <= 1 and sorted(steps) == list(range(min(steps), min(steps) + len(steps))))
    has_words = any(map(str.isalpha, text[: found.start()])) and not re.search(f"[{BOX}{ROUND}]", text[: found.start()])
    return len(re.findall(r"\d+|\S", found[0])) if is_counted and has_words else 0


def _names(line: str, count: int) -> list[list[str]]:
    """The line above as a heading row, if it has a name for each column."""
    for gap in (r" {2,}", " "):
        names = re.split(gap, clean(line).strip())
        if len(names) in (count, count + 1) and (is_scale(names[-count:]) or (gap != " " and len(names) > 2)):
            return [["", *names][-count - 1 :]]
    return []


def _cells(line: str, count: int) -> list[str]:
    text = clean(line)
    if not (found := _PLACES.search(text)):
        return [text, *[""] * count]
    return [text[: found.start()], *re.findall(r"\d+|\S", found[0])]
