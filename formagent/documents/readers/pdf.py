"""PDF with text in it. A PDF knows only printed lines, so margins are taken off and wrapped lines joined."""

import re
import unicodedata
from collections import Counter
from io import BytesIO
from itertools import pairwise

from pypdf import PageObject, PdfReader

from formagent.documents import refusals
from formagent.documents.limits import MAX_PAGE_MB, MAX_PAGES
from formagent.documents.questionnaire import BLANK, BOX, HAN, clean
from forms_backend.limits import MEGABYTE

MARGIN_LINES = 2
FEWEST_LETTERS = 12  # on an average page; a scanner's app stamps a few on each
FULL_LINE = 55  # No narrower line has been wrapped. A Chinese character counts twice.

_PAGE_NUMBER = re.compile(r"[-–— ]*(page )?\d+( ?(of|/) ?\d+)?[-–— ]*|第 ?\d+ ?[页頁].{0,10}", re.IGNORECASE)
_STARTS_ITEM = re.compile(rf"[-{BOX}*]|[(（]?(Q?\d+|[A-Za-z]|[一二三四五六七八九十]+)[.)）、．](?!\d)")
_ENDS_ITEM = re.compile(r"[.?!:。？！：_*)）]$")
_LOOKALIKES = re.compile("[\u2f00-\u2fd5\ufb00-\ufb06]")  # radicals and ligatures, which fonts print for letters
# Unicode's normal forms leave these radicals alone.
_RADICALS = str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳",
    "民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟",
)


def read(content: bytes) -> list[str]:
    document = PdfReader(BytesIO(content))
    if document.is_encrypted and not document.decrypt(""):  # A file that only forbids editing opens without one.
        raise refusals.encrypted()
    if len(document.pages) > MAX_PAGES:
        raise refusals.too_many_pages()
    pages = [_printed_lines(page) for page in document.pages]
    letters = sum(_width(character) for page in pages for line in page for character in line if character.isalpha())
    lines = _without_margins(pages)
    if letters < FEWEST_LETTERS * len(pages) or len(lines) < 2:
        raise refusals.scan()
    return [_closed_up(part) for line in _unwrapped(lines) for part in _table_cells(line)]


def _printed_lines(page: PageObject) -> list[str]:
    drawing = page.get_contents()
    if drawing is None:
        return []
    if len(drawing.get_data()) > MAX_PAGE_MB * MEGABYTE:
        raise refusals.too_intricate()
    # Only the layout mode keeps reading order, but it misses text that is rotated or in a nested drawing.
    text = page.extract_text(extraction_mode="layout").strip() or page.extract_text()
    text = _LOOKALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text).translate(_RADICALS)
    return [clean(line).strip() for line in text.splitlines() if line.strip()]


def _without_margins(pages: list[list[str]]) -> list[str]:
    """Drops page numbers, and lines that come back at the top or the bottom of most pages."""
    margins = [{_gist(line) for line in page[:MARGIN_LINES] + page[-MARGIN_LINES:]} for page in pages]
    seen = Counter(gist for margin in margins for gist in margin)
    lines = []
    for page in pages:
        for index, line in enumerate(page):
            in_margin = min(index, len(page) - 1 - index) < MARGIN_LINES
            recurs = seen[_gist(line)] > max(1, len(pages) / 2) and not _STARTS_ITEM.match(line) and BOX not in line
            if not (in_margin and (recurs or _PAGE_NUMBER.fullmatch(" ".join(line.split())))):
                lines.append(line)
    return lines


def _gist(line: str) -> str:
    return re.sub(r"[\d\s]", "", line)


def _unwrapped(lines: list[str]) -> list[str]:
    full = max(FULL_LINE, 0.8 * max(_width(" ".join(line.split())) for line in lines))
    joined = lines[:1]
    for above, line in pairwise(lines):
        is_full = _width(" ".join(above.split())) >= full and BLANK not in line
        runs_on = not _ENDS_ITEM.search(above) and (is_full or (line[:1].islower() and _width(above) >= FULL_LINE / 2))
        if _STARTS_ITEM.match(line) and line != "*":
            joined.append(line)
        elif runs_on or re.fullmatch(r"\*|[(（][^()（）]*[)）] ?\*?", line):
            joined[-1] += line if re.match(f"[{HAN}，。？]", line) else f" {line}"
        else:
            joined.append(line)
    return joined


def _table_cells(line: str) -> list[str]:
    """Bare labels far apart on one line are the cells of a table."""
    if _STARTS_ITEM.match(line) or re.search(f"[:：?？{BOX}_]", line):
        return [line]
    return re.split(" {8,}", line)


def _closed_up(line: str) -> str:
    """Spaces inside a Chinese sentence come from guessing at the gaps between its characters."""
    return re.sub(f"(?<=[{HAN}，]) +(?=[{HAN}，])(?=[^{BOX}]*[？。])", "", line)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)
