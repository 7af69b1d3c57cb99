"""Options that a message lays out as a list or a table. Their layout says more than their words."""

import re
from itertools import pairwise, product

from formagent.folding import fold
from formagent.planners.builtin import wording
from formagent.planners.builtin.lexicon import concept
from formagent.planners.builtin.marks import Mark
from formagent.planners.builtin.text import Span

Stretch = tuple[int, int]

LONGEST_OPTION = 80
_SERIES = ("abcdefghijklmnopqrst", "①②③④⑤⑥⑦⑧⑨⑩")
_IN_SERIES = re.compile(r"(?<![a-z0-9'/.-])\(?([a-t])[.)、][ \t]*|([①-⑩])")
_BULLET = re.compile(r"^ *(?:[-*•·]|[☐□○◯]|\( ?\)) *(?:[☐□] *|_?\(\d*\)_? *)?|[☐□○◯] *", re.MULTILINE)
_NUMBERED = re.compile(r"(?:^|\s)[#*> ]*(?:\(.{2,5}\))?q?\d{1,2}[.、)][* ]*$")
_ITEM_END = re.compile(r"\n|[。;]| \d{1,2}[.、](?!\d)|$")


def with_laid_out_options(text: str, marks: list[Mark]) -> list[Mark]:
    folded = fold(text)
    for items in _lists(folded):
        start, end = items[0][0], items[-1][1]
        label = next((mark for mark in reversed(marks) if mark.role == "question" and mark.end <= start), None)
        inside = [mark for mark in marks if start <= mark.start < end]
        is_branch = label and any(m.role == "condition" and label.end <= m.start < start for m in marks)
        if label and not is_branch and _are_options(folded, label, items, inside):
            kept = [mark for mark in inside if mark.role in ("price", "seats", "condition")]
            options = [_option(text, item, kept) for item in items]
            marks = [mark for mark in marks if mark not in inside] + kept + [one for one in options if one.text]
            marks.sort(key=lambda mark: mark.start)
    for note in wording.find_all("conditional_note", Span.open(text)):  # "diet (only if dinner)"
        marks = [mark for mark in marks if not note.found.start() <= mark.start < note.found.end()]
        marks.append(Mark("condition", *note.found.span("answer"), note["answer"].raw, kind="yes"))
    marks = _with_long_lists(text, marks)
    return _with_grid(text, _with_offers(text, marks))


def _lists(text: str) -> list[list[Stretch]]:
    """Runs of two or more items, marked A, B, C or with bullets or boxes."""
    runs: list[list[re.Match[str]]] = []
    for found in _IN_SERIES.finditer(text):
        place = max(series.find(found[1] or found[2]) for series in _SERIES)
        if not place:
            runs.append([found])
        elif runs and place == len(runs[-1]):
            runs[-1].append(found)
    bullets: list[list[re.Match[str]]] = []
    for found in _BULLET.finditer(text):
        last = bullets[-1][-1] if bullets else None
        is_next = last and text.count("\n", last.end(), found.end()) <= 1 and found[0][:2] == last[0][:2]
        if not is_next:
            bullets.append([])
        bullets[-1].append(found)
    lists = []
    for run in (run for run in runs + bullets if len(run) > 1):
        stop = _ITEM_END.search(text, run[-1].end())
        lists.append([(a.end(), b.start()) for a, b in pairwise(run)] + [(run[-1].end(), stop.start() if stop else 0)])
    return lists


def _are_options(text: str, label: Mark, items: list[Stretch], inside: list[Mark]) -> bool:
    words = [text[start:end].strip() for start, end in items]
    if text.count("\n", label.end, items[0][0]) > 2 or any(len(one) > LONGEST_OPTION or "?" in one for one in words):
        return False
    roles = [mark.role for mark in inside]
    is_asked = _NUMBERED.search(text[: label.start][-16:]) or "?" in text[label.end - 1 : label.end + 1]
    if is_asked and 2 * sum(bool(concept(one)) for one in words) < len(words):
        return True
    is_nested = any(re.search("[:(]", one) for one in words)  # each item may be a question with options of its own
    return not is_nested and roles.count("option") > roles.count("question")


def _option(text: str, item: Stretch, others: list[Mark]) -> Mark:
    start, end = item
    end = min([end, *(mark.start for mark in others if start < mark.start < end)])
    words = re.sub(r"[\s,，、;；(（£$€¥_*–-]*(\b(or|and)\s*)?$", "", text[start:end])
    return Mark("option", start, start + len(words), words)


def _with_long_lists(text: str, marks: list[Mark]) -> list[Mark]:
    """In a long list that is mostly options, every item between commas is one."""
    for found in re.finditer(r"(?<=[:(])(?:[^,、:;().。\n]{1,40}[,、]){7,}[^,、:;().。\n]{1,40}", fold(text)):
        inside = [mark for mark in marks if found.start() <= mark.start < found.end()]
        items = list(re.finditer(r"[^ ,、][^,、]*", found[0]))
        if 5 * sum(mark.role == "option" for mark in inside) >= 4 * max(len(inside), len(items)):
            stretches = [(found.start() + item.start(), found.start() + item.end()) for item in items[:-1]]
            last = [mark for mark in inside if mark.start >= stretches[-1][1]]
            marks = [m for m in marks if m not in inside] + [_option(text, one, []) for one in stretches] + last
    return sorted(marks, key=lambda mark: mark.start)


def _with_offers(text: str, marks: list[Mark]) -> list[Mark]:
    """Two or more names, each with a price or a number of seats, that follow a label are its options."""
    runs: list[list[wording.Match]] = []
    for fit in wording.find_all("offer", Span.open(text)):
        if not runs or not wording.match("offer_joint", fit.span[runs[-1][-1].found.end() : fit.found.start("name")]):
            runs.append([])
        runs[-1].append(fit)
    for run in (run for run in runs if len(run) > 1):
        start, end = run[0].found.start("name"), run[-1].found.end()
        if any(m.role == "question" and re.fullmatch(r"[^.。]{1,25}", text[m.end : start]) for m in marks):
            marks = [mark for mark in marks if mark.end <= start or mark.start >= end]
            for fit, (slot, role) in product(run, {"name": "option", "price": "price", "seats": "seats"}.items()):
                marks += [Mark(role, *fit.found.span(slot), fit[slot].raw)] if fit[slot] else []
    return sorted(marks, key=lambda mark: mark.start)


def _with_grid(text: str, marks: list[Mark]) -> list[Mark]:
    """A table whose first cell and whose body are empty is a grid. The line above it is its question."""
    table = re.search(r"([^\n]+)\n+(\| *\|[^\n]+)\n\|[-:| ]+((?:\n\|[^|\n]+\|[|☐○ ]*(?=\n|$))+)", text)
    if not table or not (label := re.search(r"[^\W\d_].*[\w?？]", table[1])):
        return marks
    grid = [Mark("question", table.start() + label.start(), table.start() + label.end(), label[0])]
    for role, group in (("option", 2), ("row", 3)):
        for cell in re.finditer(r"\| *([^|\n☐○ ][^|\n]*?) *(?=\|)", table[group]):
            grid.append(Mark(role, table.start(group) + cell.start(1), table.start(group) + cell.end(1), cell[1]))
    outside = [mark for mark in marks if not table.start() <= mark.start < table.end()]
    return sorted(outside + grid, key=lambda mark: mark.start)
