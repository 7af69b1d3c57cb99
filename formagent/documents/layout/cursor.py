"""Takes, from the lines below a question, its notes and its answers."""

import re
from dataclasses import replace
from itertools import takewhile

from formagent.documents import wording
from formagent.documents.layout import answers
from formagent.documents.layout.lines import BOXES, NUMBERS, Item, Line, Role, Steps
from formagent.documents.questionnaire import BLANK, width

LOOKED_AHEAD = 300  # lines; no question has more
MOST_NOTES = 4  # lines between a question and its options


class Cursor:
    def __init__(self, lines: list[Line]) -> None:
        self.lines, self.place = lines, 0
        self.scale: Steps | list[str] | None = None  # given once, for the statements that follow

    @property
    def below(self) -> list[Line]:
        return self.lines[self.place : self.place + LOOKED_AHEAD]

    def take(self, item: Item, count: int, role: Role) -> list[Line]:
        lines = self.lines[self.place : self.place + count]
        item.take(lines, role)
        self.place += count
        return lines

    def find_answers(self, item: Item, stem: Line) -> None:
        below = self.below
        if (found := answers.counted_steps(stem.words)) and found[0]:
            self._own_scale(item, *found)
            return
        notes = list(takewhile(lambda line: _may_be_note(stem, line), below[:MOST_NOTES]))
        plain = list(
            takewhile(
                lambda line: line.is_blank or not (line.style or line.level or line.has_blank), below[: 2 * MOST_NOTES]
            )
        )
        if stem.style in NUMBERS and any(wording.HOW_TO_ANSWER.fullmatch(line.words) for line in plain):
            notes = plain  # Whatever stands above "Mark only one" belongs to the question.
        for skipped in range(min(len(notes) + 1, len(below))):
            told = replace(stem, words=" ".join([stem.words, *(line.words for line in notes[:skipped])]))
            told = told if told.is_question or not stem.is_question else stem
            is_ruled_off = any(note.is_blank for note in notes[:skipped]) and below[skipped].style not in (*BOXES, "A")
            if not is_ruled_off and self._marked_answers(item, told, below[skipped:], skipped):
                return
        item.stem, item.options = answers.options_within(item.stem)
        if item.options and not (stem.asks or stem.style or stem.is_field or re.search("[?？:：]", stem.words[:80])):
            item.stem, item.options = stem.words, []
        if not item.options:
            self._unmarked_answers(item, stem, notes)

    def _unmarked_answers(self, item: Item, stem: Line, notes: list[Line]) -> None:
        below = self.below
        asides = len(list(takewhile(lambda line: line.is_aside, notes)))
        for skipped in dict.fromkeys([0, asides]):
            lines, item.options = answers.unmarked_under(stem, below[skipped:])
            if lines:
                self.take_notes(item, skipped)
                item.is_guess = not wording.is_scale(item.options) and not skipped and len(lines) > 1
                self.take(item, len(lines), "option")
                return

    def _own_scale(self, item: Item, before: str, steps: Steps, after: str) -> None:
        """The steps are on the question's own line."""
        asked = re.fullmatch(r"(.*[?？:：])(.{0,40})", before)
        item.stem, low = (asked[1], asked[2].strip()) if asked else (before, before if after else "")
        item.stem = f"{before} – {after}" if after and not asked else item.stem
        item.steps = replace(steps, names={steps.low: low, steps.high: after} if after else self._names(steps))

    def _names(self, steps: Steps) -> dict[int, str]:
        fits = isinstance(self.scale, Steps) and (self.scale.low, self.scale.high) == (steps.low, steps.high)
        return self.scale.names if fits and isinstance(self.scale, Steps) else {}

    def _marked_answers(self, item: Item, stem: Line, below: list[Line], skipped: int) -> bool:
        first = below[0]
        if is_grid(below) and self._is_grid_stem(stem):
            self.take_notes(item, skipped)
            self.take_grid(item)
        elif (found := answers.counted_steps(first.words)) and self._is_scale_of(stem, below, found[0]):
            self.take_notes(item, skipped)
            self._scale_below(item, *found)
        elif run := answers.listed_under(stem, below, has_scale=bool(self.scale)):
            self.take_notes(item, skipped)
            item.boxes = first.style
            item.options = [" ".join(line.words for line in lines) for lines in run]
            self.take(item, sum(map(len, run)), "option")
            self._rows_to_rate(item, stem)
            self._ends_around(item)
        return item.is_answered

    def _ends_around(self, item: Item) -> None:
        """An upright scale has the name of one end above its numbers, and the other's below."""
        after = self.below[0] if self.below else None
        is_named = item.notes and width(item.notes[-1]) < 45 and not wording.HOW_TO_ANSWER.fullmatch(item.notes[-1])
        is_end = after and not (after.style or after.level or after.asks) and width(after.words) < 45
        if is_named and is_end and all(map(str.isdigit, item.options)):
            item.options[0] += f" {item.notes.pop()}"
            item.options[-1] += f" {self.take(item, 1, 'option')[0].words}"

    def _is_grid_stem(self, stem: Line) -> bool:
        is_passage = width(stem.words) > 400 or wording.PASSAGE.match(stem.words)
        is_section = not stem.asks and wording.SECTION.match(stem.words)
        return not (is_passage or is_section or stem.has_blank or stem.is_field)

    def _is_scale_of(self, stem: Line, below: list[Line], before: str) -> bool:
        """Several rows of steps with words of their own are each a question."""
        first = below[0]
        is_one_of_several = before and len(below) > 1 and (found := answers.counted_steps(below[1].words)) and found[0]
        is_own = first.style in NUMBERS or width(before) > 40 or re.search("[?？:：]", before)
        is_statement = (before and not (found := answers.counted_steps(first.words))) or (
            before and found and not found[2]
        )
        return not (is_one_of_several or is_own or is_statement) and not wording.PASSAGE.match(stem.words)

    def _scale_below(self, item: Item, low: str, steps: Steps, high: str) -> None:
        self.take(item, 1, "option")
        ends = re.split(" {2,}", item.notes[-1]) if item.notes else []
        if len(ends) > 1:
            item.notes.pop()
        elif self.below and not self.below[0].style and not self.below[0].asks and "  " in self.below[0].words:
            ends = re.split(" {2,}", self.take(item, 1, "option")[0].words)
        low, high = (ends[0], ends[-1]) if len(ends) > 1 else (low, high)
        item.steps = replace(steps, names={steps.low: low, steps.high: high} if high else self._names(steps))

    def _rows_to_rate(self, item: Item, stem: Line) -> None:
        """Under a question that gives a scale, a list is what is to be rated."""
        told = " ".join([stem.words, *item.notes])
        is_ranked = re.search(r"(?i)\brank|排序|最高", told)
        if item.boxes in BOXES or is_ranked or wording.is_scale(item.options) or item.options[0][:1].isdigit():
            return
        legend = answers.legend_in(told)
        if not legend and re.search(r"(?i)\brate (?:each|the following)", told):
            legend, item.is_guess = Steps(1, 5), True
        if columns := answers.worded_scale(told) or (legend.labels if legend else []):
            item.rows, item.options = item.options, columns

    def take_notes(self, item: Item, count: int) -> None:
        for line in self.take(item, count, "note"):
            is_finished = re.search(r"[?？.。:：*)）\]】]$", item.stem) or re.match(r"\d+ ?=", line.words)
            if (line.is_aside and line.words[0] in "(（[【*") or not (
                is_finished or line.is_aside or "  " in line.words
            ):
                item.stem = f"{item.stem} {line.words}".strip()
            elif not line.is_blank:
                item.notes.append(line.words)

    def take_grid(self, item: Item) -> None:
        heading = self.take(item, 1, "grid")[0]
        count = len(
            list(takewhile(lambda row: row.style == "row" and row.cells[0] and BLANK not in row.text, self.below))
        )
        item.rows = [row.cells[0] for row in self.take(item, count, "grid")]
        item.options = heading.cells[1:]
        self.scale = answers.legend_in(" ".join([item.stem, *item.notes])) or self.scale
        if (found := answers.counted_steps(" ".join(item.options))) and not found[0] and not found[2]:
            names = self._names(found[1])
            item.options = [f"{step} {names.get(int(step), '')}".strip() for step in item.options]


def is_grid(lines: list[Line]) -> bool:
    if len(lines) < 2 or any(line.style != "row" or BLANK in line.text for line in lines[:2]):
        return False
    return not lines[0].cells[0] and len(set(lines[0].cells)) > 2 and bool(lines[1].cells[0])


def _may_be_note(stem: Line, line: Line) -> bool:
    """Whether a line may stand between a question and its options."""
    if line.is_aside or (line.is_blank and not stem.has_blank and bool(stem.style)):
        return True
    if (
        line.style
        or line.level
        or line.has_blank
        or wording.SECTION.match(line.words)
        or answers.counted_steps(line.words)
    ):
        return False
    is_other_language = line.words.isascii() != stem.words.isascii() and len(stem.words) > 5
    if line.is_question:
        return bool(stem.style in NUMBERS and (is_other_language or not stem.asks) and not stem.is_field)
    is_label = line.is_field or (line.has_colon and line.is_short and not wording.CHOOSING.search(line.words))
    return not is_label and (stem.style in NUMBERS or stem.is_question)
