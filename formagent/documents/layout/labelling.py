"""Goes down the lines and decides what each one is: title, prose, question, option, grid, note or blank."""

import re
from dataclasses import replace
from itertools import takewhile

from formagent.documents import wording
from formagent.documents.layout import answers
from formagent.documents.layout.conditions import is_instruction
from formagent.documents.layout.cursor import MOST_NOTES, Cursor, is_grid
from formagent.documents.layout.lines import BOXES, LETTERS, NUMBERS, Item, Line, Role, Steps
from formagent.documents.layout.regrouping import demote_instructions, with_follow_ups_last, with_passages_inside
from formagent.documents.questionnaire import BLANK, RULE, width


def items_in(lines: list[Line], is_exam: bool = False) -> list[Item]:
    reader = _Reader(with_follow_ups_last(lines), is_exam)
    while reader.place < len(lines):
        reader.read_item()
    demote_instructions(reader.items)
    return with_passages_inside(reader.items)


def _is_an_option(line: Line) -> bool:
    is_step = line.style == "bullet" and (wording.STEP.fullmatch(line.words) or re.match(r"\d+\b(?![.)])", line.words))
    return bool(line.style in BOXES or (is_step and line.indent)) and not line.is_question


class _Reader(Cursor):
    def __init__(self, lines: list[Line], is_exam: bool) -> None:
        super().__init__(lines)
        self.is_exam = is_exam
        self.items: list[Item] = []
        self.section = ""
        self.is_for_office = False
        # Among numbered questions or ruled blanks, a few bare words are a heading. In a bare list they are a question.
        self.is_bare_list = sum(line.style in NUMBERS or line.has_blank for line in lines) <= len(lines) / 15

    def read_item(self) -> None:
        line = self.lines[self.place]
        self.is_for_office &= not line.level
        self.is_for_office |= bool(self.items and wording.OFFICE_PART.fullmatch(line.words.strip("-:：()（） ")))
        is_unwanted = any(kind.fullmatch(line.words) for kind in (wording.FOR_PAPER, wording.FURNITURE))
        if self.is_for_office or is_unwanted or (not line.style and wording.OTHER_LOGIC.fullmatch(line.words)):
            self._add("left_out", "left_out")
        elif line.style == "row":
            self._table()
        elif self.items and (line.is_blank or line.style == "key" or self._is_late_note(line)):
            self._after(self.items[-1])
        elif not self._stray_options():
            self._line()

    def _stray_options(self) -> bool:
        """Boxes that no question took belong to the last one without answers, or else to the line above them."""
        boxes = list(takewhile(_is_an_option, self.below))
        if len(boxes) < 2 or not self.items or any(wording.AGREEING.match(line.words) for line in boxes):
            return False
        recent = list(takewhile(lambda item: item.kind in ("question", "prose", "heading"), self.items[:-4:-1]))
        asked = [item for item in recent if item.kind == "question"][:1]
        if not (item := next((item for item in [*asked, *recent[:1]] if not item.options), None)):
            return False
        item.kind, item.is_guess, item.boxes = "question", True, boxes[0].style
        item.take(item.lines[:1], "question")
        item.options = [line.words for line in self.take(item, len(boxes), "option")]
        return True

    def _is_late_note(self, line: Line) -> bool:
        is_caption = line.is_aside and not line.style and self.items[-1].kind == "question"
        # "From 1 for poor to 5 for good, your score: ____" is where the question above is answered.
        is_score = self.items[-1].steps and not line.style and line.words[0].isdigit() and answers.legend_in(line.words)
        return is_instruction(line.words) or bool(is_score) or (is_caption and not line.has_blank)

    def _add(self, kind: str, role: Role) -> Item:
        line = self.lines[self.place]
        item = Item(kind, line.words, [line], section=self.section)  # type: ignore[arg-type]
        self.items.append(item)
        self.take(item, 1, role)
        return item

    def _after(self, item: Item) -> None:
        """A ruled line, a key or an instruction about the item above."""
        line = self.lines[self.place]
        if line.is_blank:
            item.room += 2 if line.text == RULE else 1
        elif line.style != "key":
            item.notes.append(line.words)
        self.take(item, 1, "blank" if line.is_blank else "key" if line.style == "key" else "note")

    def _line(self) -> None:
        is_first = all(item.kind == "left_out" for item in self.items)
        item = self._add("question", "question")
        line = item.lines[0]
        if not line.words and self.below and not self.below[0].style:  # "Question 1" on a line of its own
            line = self._joined(item, line)
        is_title = (is_first and line.level == 1) or (line.words.isascii() and wording.SECTION.match(line.words))
        if line.style not in BOXES and (line.is_question or not is_title):
            self.find_answers(item, line)
        if item.is_answered and not self._is_legend(item, line):
            self.scale = None if line.style else self.scale
        elif item.is_answered or not self._is_question(item, line, is_first):
            self._no_question(item, line, is_first)
        else:
            self._open_question(item, line)

    def _joined(self, item: Item, line: Line) -> Line:
        item.stem = self.take(item, 1, "question")[0].words
        return replace(line, words=item.stem)

    def _table(self) -> None:
        above = self.items[-1] if self.items else None
        line = self.lines[self.place]
        rows = list(takewhile(lambda row: row.style == "row" and BLANK in row.text, self.below[1:]))
        if not is_grid(self.below) and (not rows or BLANK in line.text or not all(line.cells)):
            self._add("left_out", "left_out")
        elif line.cells[0]:  # Labels, then the rows to write in.
            is_titled = above and above.kind != "title" and not above.is_answered and len(above.lines) == 1
            if above and is_titled and width(above.stem) <= 150 and not above.lines[0].has_blank:
                item = above
                item.take(item.lines, "question")
                self.take(item, 1, "grid")
            else:
                item = self._add("group", "grid")
                item.stem = ""
            item.kind, item.rows, item.room, item.is_guess = "group", line.cells, len(rows), False
            self.take(item, len(rows), "grid")
        else:
            item = Item("question", "", [], section=self.section)
            self.items.append(item)
            self.take_grid(item)

    def _is_legend(self, item: Item, line: Line) -> bool:
        """Stock answers that are given once, above the statements that they are for."""
        labels = [re.sub(r"^\d+\W+", "", label) for label in item.options]
        is_given = re.search(r"(?i)following|below|\bscale\b|statements|以下|下列|下面|标准|说明", line.words)
        if line.style or line.is_question or item.rows or not labels:
            return False
        if not (wording.LEGEND.fullmatch(line.bare) or (is_given and wording.is_scale(labels))):
            return False
        following = [other for other in self.below[:4] if not other.level][:2]
        if (
            len(following) < 2
            or (following[0].is_question and not following[0].style)
            or following[1].style in (*BOXES, *LETTERS)
        ):
            return False
        self.scale, item.options, item.stem = labels, [], f"{item.stem} {', '.join(item.options)}"
        item.steps = Steps(0, 0)  # so that it is not taken for an open question
        return True

    def _is_question(self, item: Item, line: Line, is_first: bool) -> bool:
        after = self.below[0] if self.below else None
        if line.style in BOXES or (self.is_exam and line.style in NUMBERS) or (after and after.style == "key"):
            return True
        if (wording.SIGN_OFF.match(line.words) and "?" not in line.words) or (line.is_aside and not line.style):
            return False
        if wording.PASSAGE.match(line.words) and not (line.style in NUMBERS and line.is_question):
            return line.has_blank and line.is_short
        is_title = line.level == 1 or not (line.asks or line.is_field) or _is_in_title_case(line)
        if is_first and is_title and not line.style and not line.has_blank:
            return False
        if line.has_blank:
            return width(line.words) < 400
        if after and self._opens_list(line, after):
            return False
        if line.style:
            return self._is_listed_question(item, line)
        return self._is_plain_question(item, line, after)

    def _opens_list(self, line: Line, after: Line) -> bool:
        """Whether the lines below are the questions, and this one only leads in to them."""
        if line.is_question and line.style and line.style != "bullet" and not after.has_blank:
            return False
        is_deeper = after.style != line.style or after.indent > line.indent or line.style in NUMBERS
        if after.style == "bullet":
            is_list = not after.is_aside and len(self.below) > 1 and self.below[1].style == "bullet"
            return is_list and is_deeper and not line.is_question and (after.asks or after.is_field or not line.asks)
        if after.style not in (*NUMBERS, *LETTERS) or after.number != 1 or not is_deeper or line.is_field:
            return False
        is_repeated = after.style == line.style and line.number == 1 and after.indent <= line.indent
        is_inner = after.indent > line.indent or after.style in ("1.1", "(1)", *LETTERS) or after.style == line.style
        return not is_repeated and ((bool(line.style) and is_inner) or (not line.style and not line.is_question))

    def _is_listed_question(self, item: Item, line: Line) -> bool:
        if self._is_among_instructions(line):
            return False
        if line.asks or line.is_field:
            return True
        after = self.below[0] if self.below else None
        if line.level or (after and after.has_blank and not after.style and _is_phrase(line) and not after.is_blank):
            return False
        if (after and after.is_blank) or (self.scale and line.style != "bullet"):
            return True
        is_sentence = line.words.endswith((".", "。", ";", "；", "!", "and")) or width(line.words) > 110
        is_sentence |= line.style == "bullet" and line.words[:1].islower() and width(line.words) > 45
        item.is_guess = is_sentence or width(line.words) > 45
        above = self.items[-2] if len(self.items) > 1 else None
        if above and above.lines[0].style == line.style and line.number != 1 and above.kind in ("question", "prose"):
            return above.kind == "question" and (line.style != "bullet" or not is_sentence)
        siblings = [other for other in self.below[:6] if other.style == line.style and other.number > line.number]
        lead_in = above.stem if above and above.kind == "prose" else ""
        if line.style == "bullet":
            return not is_sentence and (
                self.is_bare_list or not lead_in or bool(re.search("(?i)ask|field|问", lead_in))
            )
        if any(other.is_question or other.has_blank for other in siblings) or wording.RATING.search(lead_in):
            item.is_guess = False
            return True
        is_about_you = re.search(r"\b(?:I|[Mm]y|me)\b|我", line.words)
        return bool(not wording.PASSAGE.match(lead_in) and (is_about_you or not is_sentence))

    def _is_among_instructions(self, line: Line) -> bool:
        """A list under "Instructions:" or "Terms" asks nothing, however it is worded."""
        above = self.items[max(0, len(self.items) - max(line.number, 1) - 1) : -1]
        is_unbroken = above and all(item.kind in ("prose", "heading", "title") for item in above)
        return bool(
            is_unbroken and wording.RULES.fullmatch(above[0].stem) and not line.is_question and not line.is_field
        )

    def _is_plain_question(self, item: Item, line: Line, after: Line | None) -> bool:
        scales = [answers.counted_steps(other.words) for other in self.below[:2] if not other.style]
        if wording.LEGEND.fullmatch(line.words) or (len(scales) > 1 and all(found and found[0] for found in scales)):
            return False
        if line.is_question and width(line.bare) < 320:
            return True
        if line.is_field and not (line.level and after and after.has_blank and not after.is_blank):
            return True
        if wording.SECTION.match(line.words) or (line.level and not line.asks and not (after and after.text == RULE)):
            return False
        is_above_question = after and after.style in NUMBERS and after.asks and self._follows_a_number()
        is_above_field = (
            after and not after.is_blank and (after.has_blank or (after.has_colon and line.words.isupper()))
        )
        is_above_fields = is_above_field and wording.TOPIC.search(line.bare)
        if line.has_colon and (is_above_question or is_above_fields or (line.level and after and after.has_colon)):
            return False
        if line.is_short and line.has_colon and answers.legend_in(line.words):
            return not wording.LEGEND.fullmatch(line.bare) and not _leads_in(replace(line, words=line.bare), after)
        if after and after.is_blank:
            return width(line.words) < 200
        if line.has_colon:
            is_lead_in = re.search(r"(?i)following|below|follows|如下|以下|下列", line.words) or answers.legend_in(
                line.words
            )
            is_above_prose = after and not after.style and not after.asks and width(after.words) > 100
            return line.is_short and not (is_lead_in or is_above_prose or (after and after.style == "bullet"))
        if wording.ASKING.search(line.words):
            return width(line.words) < 200 and not _leads_in(line, after)
        is_label = line.is_short and not re.search(r"[.。!！,，]$|[:：]|@|\d{4}", line.bare)
        if is_label and self.is_bare_list:
            item.is_guess = True
            return not (after and after.style)
        is_statement = self.scale and width(line.words) < 200 and not _leads_in(line, None)
        return bool(is_statement and line.words.endswith((".", "。")) and not wording.SIGN_OFF.match(line.words))

    def _follows_a_number(self) -> bool:
        return len(self.items) > 1 and self.items[-2].is_answered and bool(self.items[-2].number)

    def _open_question(self, item: Item, line: Line) -> None:
        """One with no answers of its own. It may be a statement to rate."""
        is_lone = all(other.style != "bullet" for other in self.below[1:2])
        notes = list(takewhile(lambda other: _is_help(line, other, is_lone), self.below[:MOST_NOTES]))
        self.take_notes(item, len(notes))
        told = " ".join([item.stem, *item.notes])
        item.steps = None if line.style in BOXES else answers.legend_in(told)
        if item.steps and line.has_blank and (named := re.match(r"([^\d:：]{1,30})[:：] ?\d", item.stem)):
            item.stem = named[1]
        is_open = (
            line.style in BOXES
            or (line.has_colon and not line.has_blank)
            or (line.has_blank and not (line.style in NUMBERS and width(line.words) > 25))
            or line.is_field
            or re.search(r"(?i)^(?:what|why|any\w*|which|who)\b|什么|哪|建议", told)
        )
        if self.scale and not item.steps and not is_open and not wording.ASKING.match(line.words[:12]):
            item.is_guess = False
            item.steps, item.options = (self.scale, []) if isinstance(self.scale, Steps) else (None, self.scale)

    def _no_question(self, item: Item, line: Line, is_first: bool) -> None:
        after = self.below[0] if self.below else None
        item.steps = None
        legend = answers.legend_in(line.words) or answers.worded_scale(line.words)
        self.scale = legend or self.scale
        is_greeting = wording.PASSAGE.match(line.words) and not (line.level and not line.has_colon and line.is_short)
        is_long = width(line.words) > (200 if line.level or is_first else 110)
        opens_bullets = line.has_colon and after and after.style == "bullet" and not after.asks
        is_sentence = re.search(r"[.。!！;；,，]$", line.words) or is_long or opens_bullets
        is_sentence = is_sentence or bool(line.number and not line.level and self._is_among_instructions(line))
        if is_first and not is_greeting and not line.style and (line.level == 1 or not is_sentence) and line.level < 2:
            item.kind = "title"
        elif (
            is_greeting
            or is_sentence
            or line.is_aside
            or legend
            or (line.style == "bullet" and not (after and after.style))
        ):
            item.kind = "prose"
        elif (
            line.level or wording.SECTION.match(line.words) or (line.is_short and after and (after.style or after.asks))
        ):
            item.kind = (
                "heading"
                if line.level or not re.search(r"[:：] *\S|\d{4}", line.words) or wording.SECTION.match(line.words)
                else "prose"
            )
        else:
            item.kind = "prose"
        if item.kind == "heading":
            self.section = line.words
        elif item.kind == "prose" and line.style:
            item.stem = line.text.strip(" #")
        item.take(item.lines, item.kind)


def _is_in_title_case(line: Line) -> bool:
    words = re.findall("[A-Za-z]{4,}", line.words)
    return len(words) > 2 and all(word[0].isupper() for word in words) and not (line.is_question or line.has_colon)


def _is_phrase(line: Line) -> bool:
    return line.is_short and not line.words.endswith((".", "。"))


def _is_help(stem: Line, line: Line, is_lone: bool) -> bool:
    if line.is_aside or (is_lone and line.style == "bullet" and stem.style in NUMBERS and not line.asks):
        return True
    is_plain = not (line.style or line.level or line.asks or line.is_blank)
    is_wrapped = line.words[:1].islower() and not line.style and not stem.asks
    return is_wrapped or bool(
        is_plain and stem.style in NUMBERS and line.indent > stem.indent + 1 and not line.is_field
    )


def _leads_in(line: Line, after: Line | None) -> bool:
    is_instruction = re.search(
        r"(?i)\bplease\b|following|below|\bthis (?:section|survey|part)\b|请|以下|下列", line.words
    )
    return bool(answers.legend_in(line.words) or is_instruction) and (after is None or bool(after.style))
