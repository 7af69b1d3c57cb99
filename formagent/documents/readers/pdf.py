"""PDF with text in it. A PDF knows only where things are printed, so margins are taken off and wrapped lines joined."""

import re
from collections import Counter
from itertools import groupby, pairwise
from statistics import median

import pypdfium2

from formagent.documents import refusals, tables
from formagent.documents.limits import MAX_PAGES
from formagent.documents.questionnaire import BLANK, BOX, HAN, ROUND, width
from formagent.documents.readers.pdf_page import read_page
from formagent.documents.readers.pdf_tables import Row, rows_on
from formagent.documents.wording import STEP

MARGIN_LINES = 2
FEWEST_LETTERS = 12  # on an average page; a scanner's app stamps a few on each
FULL_LINE = 50  # Outside a table, no narrower line has been wrapped.

_PAGE_NUMBER = re.compile(r"[-–— ]*(page )?\d+( ?(of|/) ?\d+)?[-–— ]*|第 ?\d+ ?[页頁].{0,10}", re.IGNORECASE)
_PRINTED_ADDRESS = re.compile(r"(https?|file)://\S+ +\d+/\d+")
_STARTS_ITEM = re.compile(
    rf"[-–{BOX}{ROUND}①-⑳]|\* ?\w|{BLANK}|[(（]?(\d{{1,3}}|[A-Za-z]|[ivx]+|[一二三四五六七八九十]+)[.)）、．](?!\d)"
    rf"|Q(uestion )?\d|\d+\.\d+\W+[A-Z{HAN}]|[A-H] ?[{HAN}]"
)
_GOES_ON = re.compile(r"(?:,|\b(?:the|an?|of|to|in|on|for|and|or|with|your?|is|that))\n|[?*]$")
_ENDS_ITEM = re.compile(r"[?:？：_*\]】]$")


def read(content: bytes) -> list[str]:
    try:
        document = pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        raise (refusals.encrypted() if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD else error) from None
    with document:
        if len(document) > MAX_PAGES:
            raise refusals.too_many_pages()
        document.init_forms()
        pages = [read_page(page) for page in document]
    letters = [piece for page in pages for piece in page.pieces for letter in piece.text if letter.isalpha()]
    rows = _without_margins([rows_on(page) for page in pages])
    printed = "".join(letter for page in pages for piece in page.pieces for letter in piece.text if letter.isalpha())
    if width(printed) < FEWEST_LETTERS * len(pages) or (len(rows) < 2 and not any(row.cells for row in rows)):
        raise refusals.scan()
    body_size = median(piece.height for piece in letters)
    lines: list[str] = []
    for is_table, group in groupby(rows, key=lambda row: row.cells is not None):
        if is_table:
            lines += tables.of_document([[_cell(cell) for cell in row.cells or []] for row in group])
        else:
            lines += [_marked(text, row, body_size) for text, row in _unwrapped(list(group), FULL_LINE)]
    if lines and lines[0].startswith("## "):
        lines[0] = lines[0][1:]  # A heading at the very top is the title.
    return lines


def _without_margins(pages: list[list[Row]]) -> list[Row]:
    """Drops page numbers, and lines that come back at the top or the bottom of most pages."""
    margins = [{_gist(row) for row in page[:MARGIN_LINES] + page[-MARGIN_LINES:]} for page in pages]
    seen = Counter(gist for margin in margins for gist in margin)
    rows = []
    for page in pages:
        for index, row in enumerate(page):
            text = " ".join(row.text.split())
            in_margin = min(index, len(page) - 1 - index) < MARGIN_LINES and row.cells is None
            recurs = seen[_gist(row)] > max(1, len(pages) / 2) and not _STARTS_ITEM.match(text) and BOX not in text
            is_furniture = recurs or _PAGE_NUMBER.fullmatch(text) or _PRINTED_ADDRESS.fullmatch(text)
            if row.cells is not None or (text and not (in_margin and is_furniture)):
                rows.append(row)
    return rows


def _gist(row: Row) -> tuple[str, int]:
    return re.sub(r"[\d\s]", "", row.text), round(row.y / 20)


def _cell(lines: list[Row]) -> str:
    return "\n".join(text for text, _first in _unwrapped([line for line in lines if line.text], 0))


def _unwrapped(rows: list[Row], full: int) -> list[tuple[str, Row]]:
    """Each paragraph, with its first line."""
    joined = [(row.text, row) for row in rows[:1]]
    for above, row in pairwise(rows):
        text, first = joined[-1]
        if row.text == "*" or _runs_on(above, row, text, full):
            is_broken = bool(re.search("[a-z]{3}-$", text) and row.text[0].islower())
            text, star = text.removesuffix("*").rstrip(), " *" * text.endswith("*")  # It stands beside the first line.
            is_chinese = re.match(f"[{HAN}，。？）]", row.text) and not text[-1].isascii()
            gap = "" if is_broken or is_chinese or text.endswith("-") else " "
            joined[-1] = (text.removesuffix("-" * is_broken) + gap + row.text + star, first)
        else:
            joined.append((row.text, row))
    return joined


def _runs_on(above: Row, row: Row, so_far: str, full: int) -> bool:
    text, before, size = row.text, re.sub(r"  +\*$", "", above.text), above.size
    if _STARTS_ITEM.match(text) or abs(row.size - size) > 0.08 * size or row.y - above.y > 2.7 * size:
        return False
    if len(re.findall("[(（[]", so_far)) > len(re.findall(r"[)）\]]", so_far)) and not _ENDS_ITEM.search(before):
        return True
    if text.startswith(BLANK) or before.endswith(BLANK) or (" " * 8 in before + text and not text[0].islower()):
        return False
    word = row.pieces[0].width if row.pieces[0].text.isascii() else size
    is_long = width(before) >= full or size > 15
    is_full = is_long and above.pieces[-1].right + word + 2 * size > above.margin
    if is_full and text[0].islower() and before.endswith((")", ":")) and not STEP.fullmatch(text):
        return True
    if re.search(r"[.。!！)）?:？：*\]】]$", before):
        is_label = _ENDS_ITEM.search(before) or _ENDS_ITEM.search(text) or re.match(r"[^.]{1,30}[:：]", text)
        return is_full and row.y - above.y < 1.5 * size and (text[0].islower() or not is_label) and width(text) > 20
    is_tight = is_long and row.y - above.y < 1.5 * size and bool(re.match(r"\d+\. ", so_far)) and "  " not in text
    return (
        is_full
        or (is_tight and bool(_GOES_ON.search(f"{before}\n{text}")))
        or (text[0].islower() and width(before) >= full / 2)
    )


def _marked(text: str, row: Row, body_size: float) -> str:
    """Large or bold type makes a heading."""
    is_bold = all(piece.is_bold for piece in row.pieces) and width(text) <= tables.LONGEST_LABEL
    is_label = re.search(f"[?？_*{BOX}{ROUND}]|[:：.。]$| {{8}}", text) or _STARTS_ITEM.match(text)
    if is_label or width(text) > 200 or not (is_bold or row.size > 1.2 * body_size):
        return text
    return f"{'#' if row.size > 1.5 * body_size else '##'} {text}"
