"""What cannot be seen while going down the lines one by one."""

import re
from dataclasses import replace
from itertools import takewhile

from formagent.documents.layout.lines import BOXES, LETTERS, Item, Line


def with_follow_ups_last(lines: list[Line]) -> list[Line]:
    """A question that stands between Yes and No is read after them both."""
    lines = list(lines)
    for place, line in enumerate(lines):
        if line.style and re.match(r"(?i)yes\b|是$", line.words):
            between = list(
                takewhile(lambda other: not re.match(r"(?i)no\W*$|否$", other.words), lines[place + 1 : place + 5])
            )
            no = lines[place + 1 + len(between) :][:1]
            if (
                between
                and between[0].asks
                and len(between) < 4
                and no
                and (no[0].style, no[0].indent) == (line.style, line.indent)
            ):
                is_inner = all(not other.style or other.indent > line.indent for other in between)
                lines[place + 1 : place + 2 + len(between)] = no + between if is_inner else between + no
    return lines


def demote_instructions(items: list[Item]) -> None:
    """Numbered steps above a form ask nothing, and its own numbers or sections start after them."""
    first = next(
        (
            place
            for place, item in enumerate(items)
            if item.kind == "question" and not (item.is_guess and _is_filler(item))
        ),
        0,
    )
    has_restart = first and (items[first].number <= 1 or items[first - 1].kind == "heading")
    for item in items[:first] if has_restart else []:
        if item.kind == "question" and item.lines[0].style:
            item.kind, item.stem = "prose", " ".join(line.text.strip() for line in item.lines)
            item.take(item.lines, "prose")


def with_passages_inside(items: list[Item]) -> list[Item]:
    """A passage or a listing may stand between a numbered question and its options."""
    kept: list[Item] = []
    for item in items:
        between = list(takewhile(lambda other: not other.number and _is_filler(other), reversed(kept[-30:])))[::-1]
        asked = kept[-len(between) - 1] if len(kept) > len(between) else item
        is_waiting = asked.kind == "question" and asked.number and not (asked.is_answered or asked.room)
        if (
            is_waiting
            and item.boxes in (*BOXES, *LETTERS)
            and not item.lines[0].style
            and _is_filler(replace(item, options=[]))
        ):
            passage = [line for other in between for line in other.lines] + [
                line for line in item.lines if line.role != "option"
            ]
            if len(passage) > 1:
                asked.take(passage, "note")
                asked.take([line for line in item.lines if line.role == "option"], "option")
                asked.notes += [line.text for line in passage]
                asked.options, asked.boxes, asked.is_guess = item.options, item.boxes, True
                del kept[len(kept) - len(between) :]
                continue
        kept.append(item)
    return kept


def _is_filler(item: Item) -> bool:
    line = item.lines[0]
    return not (item.is_answered or line.is_question or line.has_blank or line.is_field or item.kind == "group")
