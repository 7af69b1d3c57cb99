"""Finds the lines, columns and tables of a PDF page from where its pieces stand."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from statistics import median

from formagent.documents.questionnaire import BLANK, BOX, HAN, ROUND, clean
from formagent.documents.readers.pdf_page import SHORTEST_BLANK, Page, Piece

_NUMBERED = re.compile(r"Q?\d{1,3}[.)、．]")
_WIDE = re.compile(f"[{HAN}，。？、：；（）]")


@dataclass
class Row:
    """A printed line, or with `cells` a row of a table."""

    pieces: list[Piece]
    cells: list[list["Row"]] | None = None
    margin: float = 0  # where its column ends on the right

    @property
    def y(self) -> float:
        return median(piece.y for piece in self.pieces)

    @property
    def size(self) -> float:
        words = [piece for piece in self.pieces if any(map(str.isalpha, piece.text))] or self.pieces
        return max(words, key=lambda piece: len(piece.text)).height

    @property
    def text(self) -> str:
        text, size = self.pieces[0].text, self.size
        for before, piece in pairwise(self.pieces):
            gap = (piece.left - before.right) / size
            is_close = gap < 0.1 or (gap < 0.4 and (_WIDE.match(piece.text) or _WIDE.match(before.text[-1])))
            text += " " * (0 if is_close else 1 if gap < 0.85 else 2 if gap < 3 else 8) + piece.text
        return clean(text).strip()


def rows_on(page: Page) -> list[Row]:
    """In reading order."""
    tables, pieces = _ruled_rows(page)
    rows = []
    for column in [pieces] if tables else _columns(pieces):
        found = [*_with_grids(lines_of(column)), *tables]
        grids = [row for row in found if row.cells is not None]
        words = [piece for row in found if row.cells is None for piece in row.pieces]
        blanks = [blank for blank in _blanks(page, tables) if _has_prompt(blank, words, grids)]
        margin = max((piece.right for piece in words), default=0)
        rows += sorted([*lines_of(words + blanks, margin), *grids], key=lambda row: row.y)
    return rows


def lines_of(pieces: list[Piece], margin: float = 0) -> list[Row]:
    lines: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        first = lines[-1][0] if lines else None
        if first and piece.y - first.y < 0.55 * min(max(piece.height, first.height), 14):
            lines[-1].append(piece)
        else:
            lines.append([piece])
    return [Row(sorted(line, key=lambda piece: piece.left), margin=margin) for line in lines]


def _ruled_rows(page: Page) -> tuple[list[Row], list[Piece]]:
    """The rows of tables that are drawn with rules, and the pieces outside them."""
    rows: list[Row] = []
    rest = page.pieces
    for top, bottom in pairwise(_distinct([rule.y for rule in page.across if rule.width > 12], 6)):
        walls = _distinct([rule.x for rule in page.down if rule.top < (top + bottom) / 2 < rule.bottom], 8)
        cells = [Piece("", left, top, right, bottom) for left, right in pairwise(walls)]
        band = [piece for piece in rest if top <= piece.y < bottom]
        inside = [[piece for piece in band if cell.left <= piece.x < cell.right] for cell in cells]
        is_beside = any(piece.right < walls[0] for piece in band if walls)  # Then these are boxes to write in.
        goes_on = rows and abs(rows[-1].pieces[0].bottom - top) < 1
        if cells and not is_beside and (len(cells) > 1 or goes_on) and bottom - top < 400:
            lines = [lines_of(pieces, cell.right - 5) for cell, pieces in zip(cells, inside, strict=True)]
            rows.append(Row(cells, lines))
            rest = [piece for piece in rest if not (top <= piece.y < bottom and piece.x < walls[-1])]
    return rows, rest


def _distinct(values: list[float], gap: float) -> list[float]:
    kept: list[float] = []
    for value in sorted(values):
        kept += [value] if not kept or value - kept[-1] > gap else []
    return kept


def _blanks(page: Page, tables: list[Row]) -> list[Piece]:
    """A rule is there to be written on, unless it underlines words or belongs to a table."""
    blanks: list[Piece] = []
    cells = [cell for row in tables for cell in row.pieces]
    for rule in page.across:
        space = Piece(BLANK, rule.left, rule.y - 11, rule.right, rule.y)
        is_taken = any(space.holds(piece) for piece in page.pieces + blanks) or any(
            cell.holds(rule, 3) for cell in cells
        )
        if rule.width > SHORTEST_BLANK and not is_taken:
            blanks.append(space)
    return blanks


def _has_prompt(blank: Piece, words: list[Piece], grids: list[Row]) -> bool:
    """Rules between options, or between the rows of a grid, only keep them apart."""
    if any(abs(word.y - blank.y) < 6 and blank.x - word.x > 0 and blank.left - word.right < 150 for word in words):
        return True
    above = [word for word in words if 0 < blank.y - word.y < 70]
    last = max((word.y for word in above), default=blank.y)
    is_option = any(clean(word.text)[:1] in (BOX, ROUND) for word in above if last - word.y < 5)
    is_beneath = any(word.left < blank.right and word.right > blank.left for word in above)
    return is_beneath and not is_option and not any(abs(row.y - blank.y) < 40 for row in grids)


def _columns(pieces: list[Piece]) -> list[list[Piece]]:
    """Two columns are read one after the other, if each has questions of its own."""
    lines = lines_of(pieces)
    if len(lines) < 6:
        return [pieces]
    start, end = min(piece.left for piece in pieces), max(piece.right for piece in pieces)

    def crossing(x: float) -> list[Row]:
        return [line for line in lines if any(piece.left - 5 < x < piece.right + 5 for piece in line.pieces)]

    gutter = min((start + (end - start) * share / 100 for share in range(66, 38, -2)), key=lambda x: len(crossing(x)))
    middle = lines[len(lines) // 2].y
    top = max((line.y + 4 for line in crossing(gutter) if line.y < middle), default=-1e9)
    bottom = min((line.y - 4 for line in crossing(gutter) if line.y >= middle), default=1e9)
    body = [piece for piece in pieces if top < piece.y < bottom]
    sides = [[piece for piece in body if piece.x < gutter], [piece for piece in body if piece.x >= gutter]]
    for side in sides:
        texts = [line.text for line in lines_of(side)]
        if sum(bool(_NUMBERED.match(text) and len(text) > 18) or text.endswith(("?", "？")) for text in texts) < 2:
            return [pieces]
    return [[piece for piece in pieces if piece.y <= top], *sides, [piece for piece in pieces if piece.y >= bottom]]


def _boxes_in(line: Row) -> list[Piece]:
    """Boxes side by side with no words between them."""
    places = [
        place for place, piece in enumerate(line.pieces) if clean(piece.text) in (BOX, ROUND) or piece.text == "o"
    ]
    return [line.pieces[place] for place in places] if places[1:] and places[-1] - places[0] < len(places) else []


def _with_grids(lines: list[Row]) -> list[Row]:
    """A grid without rules shows itself by its rows of boxes."""
    start = next((place for place, line in enumerate(lines) if _boxes_in(line)), None)
    if start is None:
        return lines
    columns = [box.x for box in _boxes_in(lines[start])]
    step = (columns[-1] - columns[0]) / (len(columns) - 1)

    def is_label(line: Row) -> bool:
        return line.pieces[-1].right < columns[0]

    end = start
    for place in range(start + 1, len(lines)):
        if len(_boxes_in(lines[place])) == len(columns):
            end = place
        elif not is_label(lines[place]) or place - end > 8:
            break
    above = lines[:start][::-1]
    labels = list(takewhile(is_label, above[:4]))
    heading = list(takewhile(lambda line: line.pieces[0].x > columns[0] - step * 0.7, above[len(labels) :][:5]))
    labels = labels if heading else []
    first, last = start - len(labels), end + 1
    while last < len(lines) and is_label(lines[last]) and lines[last].y - lines[last - 1].y < 1.6 * lines[last].size:
        last += 1
    rows = _grid_rows(lines[first:last], is_centred=bool(labels))
    words = [piece for line in heading for piece in line.pieces]
    nearest = [min(columns, key=lambda x: abs(x - piece.x)) for piece in words]
    names = [lines_of([word for word, near in zip(words, nearest, strict=True) if near == x]) for x in columns]
    head = [Row(words, [[], *names])] if heading else []
    return [*lines[: first - len(heading)], *head, *rows, *_with_grids(lines[last:])]


def _grid_rows(lines: list[Row], is_centred: bool) -> list[Row]:
    """A wrapped label stands around its boxes, or runs on below them."""
    boxed = [line for line in lines if _boxes_in(line)]
    is_centred = is_centred or any(_boxes_in(line)[0] is line.pieces[0] for line in boxed)
    labels: dict[int, list[Piece]] = {id(line): [] for line in boxed}
    for line in lines:
        owners = boxed if is_centred else [other for other in boxed if other.y <= line.y]
        owner = min(owners, key=lambda other: abs(other.y - line.y))
        labels[id(owner)] += [piece for piece in line.pieces if piece.right < _boxes_in(owner)[0].x]
    rows = []
    for line in boxed:
        boxes = _boxes_in(line)
        after = lines_of([piece for piece in line.pieces if piece.left > boxes[-1].x])
        places = [[Row([replace(box, text=BOX)])] for box in boxes]
        rows.append(Row(boxes, [lines_of(labels[id(line)]), *places, *([after] if after else [])]))
    return rows
