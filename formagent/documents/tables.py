"""Works out what a table is for, and gives the lines that it stands for."""

import re
from itertools import pairwise

from formagent.documents import question_table, refusals
from formagent.documents.limits import MAX_COLUMNS
from formagent.documents.question_table import HEADING_ROWS, Row, one_line, title_above
from formagent.documents.questionnaire import BLANK, BOX, HAN, clean, option

LONGEST_LABEL = 60
_ROW_NUMBER = re.compile(r"#|no\.?|s/n|序[号號]|\d{1,3}\.?", re.IGNORECASE)
_GAP_IN_HAN = re.compile(rf"(?<=[{HAN}]) (?=[{HAN}])")
_LEAD_IN = re.compile("the following|below|以下|下列")
_HINT = re.compile(r"[(（].*[)）]")
_PROMPT_ENDS = (":", "：", "?", "？", "*")
_CORNER = re.compile(
    r"|(statement|item|question|aspect|area|topic|rating)s?|criteri\w+|.{0,2}([项項]目|[内內]容|指[标標]|[问問][题題])"
)
_SENTENCE = re.compile(rf"\S+ \S+ \S+|[{HAN}]{{6}}|[?？]")
_ANSWER_PLACE = re.compile(f"{BOX}|{BLANK}")


def of_document(cells: list[Row]) -> list[str]:
    rows = _cleaned(cells)
    # Labels beside cells to write in may be the very words that head a list of questions, and may stand above one.
    for index, row in enumerate(rows[:HEADING_ROWS]):
        has_gap = any(after and not cell for cell, after in pairwise(row[1:]))
        if not has_gap and question_table.is_heading(row) and (questions := question_table.lines_of(rows[index:])):
            return _paper_form(rows[:index]) + questions
    return _repeated_answers(rows) or _grid(rows) or _paper_form(rows)


def with_lead_in(before: list[str], table: list[str]) -> list[str]:
    """Above a table of questions, "Please rate the following:" is a heading and asks nothing itself."""
    if before and table and table[0].startswith("- ") and _LEAD_IN.search(before[-1]) and "?" not in before[-1]:
        return [*before[:-1], f"## {before[-1].lstrip('#0123456789.、 ').rstrip(':： ')}", *table]
    return before + table


def of_sheet(cells: list[Row]) -> list[str]:
    if any(any(row[MAX_COLUMNS:]) for row in cells):
        raise refusals.too_many_columns()
    rows = [row for row in _cleaned(cells) if any(row)]
    used = sorted({index for row in rows for index, cell in enumerate(row) if cell})
    rows = [[row[index] if index < len(row) else "" for index in used] for row in rows]
    last = [cell for row in rows[-1:] for cell in row if cell and not _ROW_NUMBER.fullmatch(cell)]
    if question_table.is_only_headings(last) and not question_table.lines_of(rows):
        raise refusals.no_questions()
    if len(used) == 1:
        return question_table.lines_of(rows) or [line for row in rows for line in row[0].splitlines()]
    return question_table.lines_of(rows) or _header_row(rows) or _paper_sheet(rows)


def _paper_sheet(rows: list[Row]) -> list[str]:
    """A sheet does not say which cells are merged, so a lone cell above a row of labels is taken for its title."""
    if len(rows) > 1 and len(rows[0]) > 2 and sum(map(bool, rows[0])) == 1 and sum(map(bool, rows[1])) > 1:
        words = "".join(rows[0])
        if not (words.endswith(_PROMPT_ENDS) or _ANSWER_PLACE.search(words)):
            return title_above(rows[:1]) + _paper_form(rows[1:])
    return _paper_form(rows)


def _cleaned(cells: list[Row]) -> list[Row]:
    return [["\n".join(map(clean, cell.splitlines())).strip() if cell else "" for cell in row] for row in cells]


def _header_row(rows: list[Row]) -> list[str]:
    """A sheet to be filled in asks for its columns. What has been filled in so far is left out."""
    counts = [sum(map(bool, row)) for row in rows[:HEADING_ROWS]]
    for index, count in enumerate(counts):
        if count > max(counts) * 2 / 3:
            row = rows[index]
            has_gaps = count <= len(row) * 2 / 3
            is_form = any(_ANSWER_PLACE.search(cell) or cell.endswith((":", "：")) for cell in row)
            return [] if has_gaps or is_form else [*title_above(rows[:index]), *_fields(row)]
    return []


def _fields(headings: Row) -> list[str]:
    return [_field(cell) for cell in headings if cell and not _ROW_NUMBER.fullmatch(cell)]


def _field(cell: str) -> str:
    return f"- {_label(cell)}"


def _label(cell: str) -> str:
    """Narrow cells break a label over lines, and wide ones space its characters out."""
    return _GAP_IN_HAN.sub("", one_line(cell)).rstrip(" :：")


def _repeated_answers(rows: list[Row]) -> list[str]:
    """Every row has a statement and the same answers to circle, so the first need not be a heading."""
    answers = rows[0][1:] if len(rows) > 1 else []
    if len(set(answers)) < 2 or not all(map(_is_label, answers)) or any(row[1:] != answers for row in rows):
        return []
    corner = rows[0][0].lower()
    is_heading = _CORNER.fullmatch(corner) or _LEAD_IN.search(corner) or corner.endswith((":", "："))
    return _with_options(rows[0][0], rows[1:], answers) if is_heading else _with_options("", rows, answers)


def _with_options(corner: str, rows: list[Row], answers: Row) -> list[str]:
    lines = [f"## {_label(corner)}"] if _SENTENCE.search(corner) else []
    return lines + [line for row in rows for line in (_field(row[0]), *(option(_label(cell)) for cell in answers))]


def _grid(rows: list[Row]) -> list[str]:
    """Statements down the side and answers along the top: each statement is a question with those options."""
    if len(rows) < 2 or len(rows[0]) < 3 or not all(rows[0][1:]) or _ANSWER_PLACE.search("".join(rows[0])):
        return []
    for statement, *places in rows[1:]:
        is_to_tick = all(place in ("", BOX) or place.isdigit() for place in places)
        if not statement or _ROW_NUMBER.fullmatch(statement) or len(places) != len(rows[0]) - 1 or not is_to_tick:
            return []
    answers = [_label(cell) for cell in rows[0][1:]]
    stems = {answer.rstrip("0123456789 ") for answer in answers}
    if len(stems) == 1 and all(stems):  # "Referee 1, Referee 2" are columns to write in.
        return [_field(f"{answer} {row[0]}") for answer in answers for row in rows[1:]]
    return _with_options(rows[0][0], rows[1:], answers)


def _paper_form(rows: list[Row]) -> list[str]:
    """Labels beside or above the cells to write in."""
    lines: list[str] = []
    for row, below in pairwise([*rows, ["end"]]):
        filled = [cell for cell in row if cell]
        if len(row) == 1 and filled:
            lines += _whole_row(row[0], has_space_below=not any(below))
        else:
            lines += _labels_and_answers([cell for cell in row if not _ROW_NUMBER.fullmatch(cell)])
    return lines


def _whole_row(cell: str, has_space_below: bool) -> list[str]:
    if not _is_label(cell):
        return cell.splitlines()
    if has_space_below:
        return [f"{_field(cell)} (long text)"]
    return [_field(cell) if cell.endswith(_PROMPT_ENDS) else f"## {_label(cell)}"]


def _labels_and_answers(row: Row) -> list[str]:
    lines: list[str] = []
    for before, cell in pairwise(["", *row]):
        if _is_label(before) and _HINT.fullmatch(cell):
            lines[-1] += f" {cell}"
        elif _is_label(cell):
            lines.append(_field(cell))
        elif cell.strip(" _"):
            lines += cell.splitlines()
    return lines


def _is_label(cell: str) -> bool:
    is_short = len(cell) <= LONGEST_LABEL or cell.endswith(("?", "？"))
    return bool(cell) and is_short and not _ANSWER_PLACE.search(cell) and not re.search(r"[:：]\s+\S.*[:：]", cell)
