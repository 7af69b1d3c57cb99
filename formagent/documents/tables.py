"""Works out what each part of a table is for, and gives the lines that it stands for."""

import re
from itertools import pairwise, takewhile

from formagent.documents import question_table, refusals
from formagent.documents.limits import MAX_COLUMNS
from formagent.documents.question_table import HEADING_ROWS, Row, one_line, title_above
from formagent.documents.questionnaire import BLANK, BOX, HAN, ROUND, RULE, clean, option, width
from formagent.documents.wording import ASKING, FIELD_NAME, OTHER, STEP, is_scale
from forms_backend.limits import MAX_MATRIX_ROWS

LONGEST_LABEL = 60
MERGED = "〃"  # a cell that goes on from the one above
_ROW_NUMBER = re.compile(
    r"#|no\.?|s/n|s[lr]?\.?\s?no\.?|[序编題题][号號]|[A-Z]{0,4}\d{1,3}(\.\d{1,2})?[.)、]?|\(?[a-z][.)]|\(?[ivx]{1,4}[.)]?",
    re.IGNORECASE,
)
_GAP_IN_HAN = re.compile(rf"(?<=[{HAN}]) (?=[{HAN}])")
_HINT = re.compile(r"[(（].*[)）]", re.DOTALL)
_PROMPT_ENDS = (":", "：", "?", "？", "*")
_CORNER = re.compile(
    r"|(statement|item|question|aspect|area|topic|rating|factor|activit(y|ie))s?|criteri\w+"
    r"|.{0,2}([项項]目|[内內]容|指[标標]|[问問][题題]|题[目项]).{0,3}",
    re.IGNORECASE,
)
_ANSWER_HEADING = re.compile(
    r"(your )?(response|answer|option|choice|detail|code)s?|回答|答案|选项|填写.*", re.IGNORECASE
)
_REMARKS = re.compile(r"(comment|remark|note)s?|[备備][注註]", re.IGNORECASE)
_ANSWER_PLACE = re.compile(f"{BOX}|{ROUND}|{BLANK}")
_TICK_PLACE = re.compile(rf"[{BOX}{ROUND}oOxX√✓〃_()（） ]*|[{BOX}{ROUND}(]? ?-?\d{{1,2}}\)? ?[{BOX}{ROUND}]?|[①-⑩]")
_PHOTO = re.compile(r"(?is).{0,12}(照\s*片|相\s*片|近\s*照|寸.{0,6}照|(affix|paste|passport).{0,30}photo).{0,12}")


def of_document(cells: list[Row]) -> list[str]:
    rows = _cleaned(cells)
    # Labels beside cells to write in may be the very words that head a list of questions, and may stand above one.
    for index, row in enumerate(rows[:HEADING_ROWS]):
        has_gap = any(after and not cell for cell, after in pairwise(row[1:]))
        if not has_gap and question_table.is_heading(row) and (questions := question_table.lines_of(rows[index:])):
            return _paper_form(rows[:index]) + questions
    return _paper_form(rows)


def of_sheet(cells: list[Row]) -> list[str]:
    if any(any(row[MAX_COLUMNS:]) for row in cells):
        raise refusals.too_many_columns()
    rows = [row for row in _cleaned(cells) if any(row)]
    used = sorted({index for row in rows for index, cell in enumerate(row) if cell})
    rows = [[row[index] if index < len(row) else "" for index in used] for row in rows]
    named = ([cell for cell in row if cell and not _ROW_NUMBER.fullmatch(cell)] for row in rows[:HEADING_ROWS])
    if any(map(question_table.is_only_headings, named)) and not question_table.lines_of(rows):
        raise refusals.no_questions()
    if len(used) == 1:
        return question_table.lines_of(rows) or [line for row in rows for line in row[0].splitlines()]
    has_grid = any(
        is_scale([cell for cell in row[1:] if cell][-3:]) and _places(below) > 1 for row, below in pairwise(rows)
    )
    if has_grid and not any(map(question_table.is_heading, rows[:HEADING_ROWS])):
        return _paper_sheet(rows)
    return question_table.lines_of(rows) or ([] if has_questions(rows) else _header_row(rows)) or _paper_sheet(rows)


def has_questions(rows: list[Row]) -> bool:
    """Whether questions stand one below another, and not along a row of headings."""
    asked = {cell for row in rows[1:] for cell in row[:3] if cell.rstrip().endswith(("?", "？"))}
    return sum(not asked.isdisjoint(row) for row in rows) >= max(2, len(rows) / 10)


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
    counts = [sum(bool(cell) and not cell[0].isdigit() for cell in row) for row in rows[:HEADING_ROWS]]
    for index, count in enumerate(counts):
        if count > max(counts) * 2 / 3:
            row = rows[index]
            has_gaps = count <= len(row) * 2 / 3
            is_form = any(_ANSWER_PLACE.search(cell) or cell.endswith((":", "：")) for cell in row)
            has_gaps &= len(rows) < index + 6 or sum(map(bool, rows[-1])) <= count  # Else it spans columns of data.
            return [] if has_gaps or is_form else [*title_above(rows[:index]), *_fields(row)]
    return []


def _fields(headings: Row) -> list[str]:
    return [_field(cell) for cell in headings if cell and not (_ROW_NUMBER.fullmatch(cell) or cell == "Timestamp")]


def _field(cell: str) -> str:
    label = _label(cell)
    return f"{label}{':' * (not label.endswith(('?', '？')))} {BLANK}"


def _label(cell: str) -> str:
    """Narrow cells break a label over lines, and wide ones space its characters out."""
    return _GAP_IN_HAN.sub("", one_line(cell)).lstrip("# ").rstrip(" :：")


def _table_line(cells: Row) -> str:
    return "| " + " | ".join(_label(cell).replace("|", "/") for cell in cells) + " |"


def _paper_form(rows: list[Row]) -> list[str]:
    """One table may hold labels, grids and repeated rows, one below another."""
    lines: list[str] = []
    columns: Row = []  # of the grid under way
    place = 0
    while place < len(rows):
        row, below = rows[place] or [""], rows[place + 1 : place + 50]
        blank_rows = list(takewhile(_is_blank, below))
        if below and len(row) > 1 and (names := _grid_heading(below[0], below[1:])) and _is_upper_heading(row, names):
            lines += _upper_heading(row, names)
        elif below and not row[0] and len(_filled(row)) == 1 and _places(below[0]) > max(2, len(row)):
            pass  # One word over all the columns of a grid.
        elif heading := _grid_heading(row, below):
            columns, corner = heading, _statement(row[: -len(heading)])
            lines += [corner] * (not _CORNER.fullmatch(corner) and (width(corner) > 25 or corner[-1] in "?？"))
        elif grid := _grid_row(row, columns, lines):
            lines += grid
        elif ticked := _options_to_tick([row, *below]) or _options_with_codes([row, *below]):
            lines, place = lines + ticked, place + len(ticked) - 1
        elif legend := _legend(row, below):
            lines, place = [*lines, legend], place + 1
        elif blank_rows and _is_labels(row):
            lines += _repeated(row, blank_rows)
            place += len(blank_rows)
        elif not _is_blank(row):
            columns = columns if len(_filled(row)) == 1 and not _places(row) < len(columns) < len(row) else []
            lines += _plain_row(row, below[0] if below else None, has_grid=bool(columns))
        place += 1
    return lines


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell not in ("", MERGED)]


def _is_blank(row: Row) -> bool:
    return all(cell.strip("_ ") in ("", MERGED, BOX) for cell in row[bool(row and _ROW_NUMBER.fullmatch(row[0])) :])


def _is_labels(row: Row) -> bool:
    return len(row) > 1 and all(map(_is_label, row[1:])) and not any(map(_HINT.fullmatch, row))


def _places(row: Row) -> int:
    """How many cells at the end of a row are there to be ticked."""
    return len(list(takewhile(_TICK_PLACE.fullmatch, reversed(row))))


def _statement(cells: Row) -> str:
    """Beside a statement may stand its number, its topic and a definition."""
    words = [cell for cell in _filled(cells) if not _ROW_NUMBER.fullmatch(cell)]
    return _label(max(words, key=len)) if words else ""


def _grid_heading(row: Row, below: list[Row]) -> Row:
    """The answers along the top. Merged cells shift a row, so cells are counted from its end."""
    first = next((other for other in below[:4] if len(other) > 2 and not _is_blank(other)), [])
    is_paired = len(first) > 4 and bool(first[0]) and _places(first[:-1]) == len(first) - 2 > 0 == _places(first)
    if is_paired and len(_filled(row)) == len(first) - 2:
        return _filled(row)
    count = min(_places(first), len(list(takewhile(bool, reversed(row)))))
    names = row[-count:] if count > 1 else []
    if not names or not _statement(first[:-count]) or not all(map(_is_label, names)) or any(map(_HINT.match, names)):
        return []
    corner = _statement(row[:-count])
    if corner.endswith(("?", "？")) and not is_scale(names) and BOX not in first and first[0].endswith(("?", "？")):
        return []  # one of several questions, with its own options
    if all(map(_TICK_PLACE.fullmatch, names)):
        return names if _CORNER.fullmatch(corner) or not any(first[-count:]) or BOX in first else []
    if _ROW_NUMBER.fullmatch(first[0]) and len(row) == count + 1 and not _statement(first[:2]):
        return []
    return names if _places(first) - count < 2 or is_scale(names) else []


def _is_upper_heading(row: Row, names: Row) -> bool:
    return (
        len(_filled(row)) > 1
        and not _ANSWER_PLACE.search("".join(row))
        and (len(row) <= len(names) or names[0].isdigit())
    )


def _upper_heading(row: Row, names: Row) -> list[str]:
    """Above a row of numbers may stand what they mean."""
    words = [_label(cell) for cell in _filled(row)]
    meanings = list(takewhile(STEP.fullmatch, reversed(words)))[::-1]
    steps = names if len(meanings) == len(names) else [names[0], names[-1]]
    corner = [words[0]] if width(words[0]) > 25 else []
    if len(meanings) < 2 or not names[0].isdigit():
        return corner
    meanings = meanings if len(meanings) == len(steps) else [meanings[0], meanings[-1]]
    return [*corner, ", ".join(f"{step} = {meaning}" for step, meaning in zip(steps, meanings, strict=True))]


def _grid_row(row: Row, columns: Row, lines: list[str]) -> list[str]:
    """The line of one statement, after that of the columns if it is the first."""
    if row[0].startswith((BOX, ROUND)) and len(row[0]) > 1:  # Each cell is an option.
        return []
    if len(row) > 4 and row[0] and _places(row[:-1]) == len(row) - 2 and not _places(row):  # "Cold ☐ ☐ ☐ Warm"
        steps = columns if len(columns) == len(row) - 2 else [str(step + 1) for step in range(len(row) - 2)]
        return ["   ".join(map(_label, [row[0], *steps, row[-1]]))] if columns or any(row[1:-1]) else []
    digits = [re.sub(r"[^\d-]", "", cell) for cell in row[len(row) - _places(row) :] if re.search(r"\d", cell)]
    is_counted = len(digits) > 2 and all(abs(int(a) - int(b)) == 1 for a, b in pairwise(digits))
    if is_counted and len(digits) != len(columns):
        columns = digits
    statement = _statement(row[: -len(columns)]) if columns and _places(row) >= len(columns) else ""
    if not statement:
        return ["   ".join(digits)] if is_counted else []
    columns = [name for name in columns if not _REMARKS.fullmatch(name)]
    stems = {name.rstrip("0123456789 ") for name in columns}
    is_written = len(stems) == 1 and all(stems)  # "Referee 1, Referee 2"
    if BOX not in row and (is_written or 2 * sum(bool(FIELD_NAME.search(name)) for name in columns) >= len(columns)):
        return [_field(f"{name} {statement}" if is_written else f"{statement} – {name}") for name in columns]
    heading = _table_line(["", *columns])
    is_under_way = heading in takewhile(lambda line: line.startswith("|"), lines[: -MAX_MATRIX_ROWS - 1 : -1])
    return [heading] * (not is_under_way) + [_table_line([statement, *[BOX] * len(columns)])]


def _options_to_tick(rows: list[Row]) -> list[str]:
    """Rows of one stock answer each, beside a cell for the tick."""
    labels = ["".join(row) for row in takewhile(lambda row: len(row) == 2 and len(_filled(row)) == 1, rows)]
    is_choice = is_scale(labels) or (
        len(labels) > 2 and OTHER.fullmatch(labels[-1]) and not FIELD_NAME.search(labels[0])
    )
    return [option(_label(label)) for label in labels] if is_choice else []


def _options_with_codes(rows: list[Row]) -> list[str]:
    """Rows that each have an option, then its box or its number. An instruction may follow the number."""
    if len(boxed := list(takewhile(lambda row: len(row) > 2 and row[-1] == BOX and _places(row) == 1, rows))) > 1:
        return [f"{BOX} {' – '.join(map(_label, _filled(row[:-1])))}" for row in boxed]
    coded = list(takewhile(lambda row: 1 < len(row) < 4 and row[1].isdigit() and not row[0].isdigit(), rows))
    if len(coded) < 2 or [int(row[1]) - place for place, row in enumerate(coded)] not in (
        [0] * len(coded),
        [1] * len(coded),
    ):
        return []
    is_scaled = not all(row[0] for row in coded)
    return [option(one_line(f"{row[1] * is_scaled} {row[0]} {''.join(row[2:])}")) for row in coded]


def _with_boxes_joined(row: Row) -> Row:
    """A box, or an empty cell after a stock answer, belongs with the words beside it."""
    boxes = [place for place, cell in enumerate(row) if cell in (BOX, ROUND)]
    stock = [place + 1 for place, (cell, after) in enumerate(pairwise(row)) if STEP.fullmatch(cell) and not after]
    places = boxes or (stock if len(stock) > 1 else [])
    step = 1 if boxes and places[-1] + 1 < len(row) and row[places[-1] + 1] else -1
    cells = list(row)
    for place in (place for place in places if place + step >= 0):
        if cells[place + step] and not _ANSWER_PLACE.match(cells[place + step]):
            cells[place + step], cells[place] = f"{row[place] or BOX} {_label(row[place + step])}", MERGED
    return cells


def _legend(row: Row, below: list[Row]) -> str:
    """Two rows that say what the numbers of a scale mean."""
    for numbers, names in ((row, below[0]), (below[0], row)) if below else ():
        if len(names) == len(numbers) > 2 and all(map(str.isdigit, numbers)) and names[0] and names[-1]:
            pairs = [f"{number} = {_label(name)}" for number, name in zip(numbers, names, strict=True) if name]
            return "" if any(map(str.isdigit, names)) else ", ".join(pairs)
    return ""


def _repeated(row: Row, blank_rows: list[Row]) -> list[str]:
    """Labels above rows to write in. A first cell that runs down beside them all is their title."""
    has_title = blank_rows[0][:1] == [MERGED] and len(row) > 2
    labels = [cell for cell in _filled(row[has_title:]) if not _ROW_NUMBER.fullmatch(cell)]
    title = [f"## {_label(row[0])}"] if has_title else []
    if len(blank_rows) == 1 or len(labels) < 2:
        return title + _fields(labels)
    return [*title, _table_line(labels), *["| " + f"{BLANK} | " * len(labels)] * len(blank_rows)]


def _plain_row(row: Row, below: Row | None, has_grid: bool) -> list[str]:
    filled = _filled(row)
    if len(row) == 1 or (has_grid and len(filled) == 1):
        has_space = below is not None and _is_blank(below) and not has_grid
        return _whole_row(filled[0], has_space) if filled else []
    cells = [
        cell for cell in _with_boxes_joined(row) if cell != MERGED and not (len(row) > 3 and _PHOTO.fullmatch(cell))
    ]
    if len(cells) > 2 and _ROW_NUMBER.fullmatch(cells[1]) and width(cells[2]) > 20:  # A topic stands before the number.
        cells = cells[1:]
    if len(cells) > 1 and _ROW_NUMBER.fullmatch(cells[0]) and cells[1] and not STEP.fullmatch(cells[0]):
        number, cells = re.sub(r"\W+$", "", cells[0]), cells[1:]
        lines = _labels_and_answers(cells + [""] * (len(cells) == 1 and "\n" not in cells[0]))
        return [f"{number}. {line}" if number[-1:].isdigit() else line for line in lines[:1]] + lines[1:]
    return _labels_and_answers(cells)


def _whole_row(cell: str, has_space_below: bool) -> list[str]:
    if not any(map(str.isalpha, cell)):
        return []
    if not _is_label(cell) or "\n" in cell:
        return cell.splitlines()
    if has_space_below:
        return [cell, RULE]
    return [
        cell
        if cell.endswith((*_PROMPT_ENDS, ".", "。")) or cell[0] in "#-" or ASKING.search(cell)
        else f"## {_label(cell)}"
    ]


def _labels_and_answers(row: Row) -> list[str]:
    """Labels beside the cells to write in, which may hold a hint, the options, or someone's answer."""
    row = [cell for cell in row if not _ROW_NUMBER.fullmatch(cell) or cell.lower() == "no"]
    filled = _filled(row)
    is_heading = len(filled) > 1 and (_CORNER.fullmatch(filled[0]) or filled[-1] == "Code" == row[-1])
    if is_heading and (_ANSWER_HEADING.fullmatch(filled[-1]) or len(filled) > 2):
        return []
    if filled and len(filled) == len(row) and _CORNER.fullmatch(filled[-1].removesuffix(" Item")):
        return []
    are_offered = row[1:3] == filled[1:3] and "".join(filled[:1]).endswith(("?", "？"))
    are_offered &= all(_is_label(cell) and not cell.endswith(_PROMPT_ENDS) for cell in filled[1:])
    has_boxes = any(len(_ANSWER_PLACE.findall(cell)) > 1 for cell in filled)
    if len(filled) > 2 and not has_boxes and (are_offered or is_scale(filled[1:])) and not STEP.fullmatch(filled[0]):
        return [_field(filled[0]), *(option(_label(cell).strip(f" {BOX}{ROUND}")) for cell in filled[1:])]
    if is_scale(filled) and len(filled) == len(row) and not has_boxes:
        return [option(_label(cell).strip(f" {BOX}{ROUND}")) for cell in filled]
    lines: list[str] = []
    is_waiting = False  # The last line is a label whose answer may be in this cell.
    for cell, after in zip(row, [*row[1:], None], strict=False):
        is_prompt = _is_label(cell) and (after == "" or cell.endswith(_PROMPT_ENDS)) and not STEP.fullmatch(cell)
        if is_waiting and _HINT.fullmatch(cell):
            lines[-1] = f"{lines[-1].removesuffix(BLANK).rstrip(': ')} {one_line(cell)}: {BLANK}"
        elif is_waiting and cell and not is_prompt and not (_is_label(cell) and FIELD_NAME.fullmatch(_label(cell))):
            lines += _answers(cell)
        elif cell.strip("_ ") and (_is_label(cell) or (after is not None and not _ANSWER_PLACE.search(cell))):
            lines.append(_field(cell))
            is_waiting = True
            continue
        elif cell.strip("_ "):
            lines += cell.splitlines()
        is_waiting = False
    return lines


def _answers(cell: str) -> list[str]:
    parts = cell.splitlines()
    listed = list(takewhile(lambda part: width(part) < 45 and not re.search(f"[:：{BOX}{ROUND}]|^- ", part), parts))
    if len(listed) > 1 and not re.match(r"\W*\w[.)、]", cell):
        return [*map(option, listed), *parts[len(listed) :]]
    is_offered = re.search(rf"[{BOX}{ROUND}/]|{BLANK}|\S  +\S|^\W*[A1a][.)、]|^- |[:：?？]$", cell, re.MULTILINE)
    return parts if is_offered else []


def _is_label(cell: str) -> bool:
    is_short = len(cell) <= LONGEST_LABEL or cell.endswith(("?", "？"))
    has_several = re.search(r"[:：]\s+\S.*[:：]|^\W*A[.)、]", cell, re.DOTALL)
    return cell not in ("", MERGED) and is_short and not _ANSWER_PLACE.search(cell) and not has_several
