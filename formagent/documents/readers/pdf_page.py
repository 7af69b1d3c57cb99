"""What is where on a PDF page: its words, the boxes and rules drawn on it, and its fillable fields."""

import ctypes
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from pypdfium2 import PdfMatrix, raw

from formagent.documents import refusals
from formagent.documents.limits import MAX_PAGE_OBJECTS
from formagent.documents.questionnaire import BLANK, BOX, ROUND, RULE

THIN, SMALLEST_BOX, LARGEST_BOX, SHORTEST_BLANK = 2.5, 5.5, 22, 25  # points
_SYMBOL_FONT = re.compile("wingdings|webdings|dingbats|wasy|lasy|msam", re.IGNORECASE)
_UNNAMED = re.compile(r"(undefined|text|check ?box|field|group)?[\W\d_]*", re.IGNORECASE)
_LOOKALIKES = re.compile("[\u2f00-\u2fd5\ufb00-\ufb06]")  # radicals and ligatures, which fonts print for letters
# Unicode's normal forms leave these radicals alone. PDFium gives a hyphen that ends a line as a control character.
_MISPRINTS = str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳\x02\ufffe",
    "民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟--",
)


@dataclass
class Piece:
    """A word, a box, a blank or a rule. `top` is less than `bottom`."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    is_bold: bool = False

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, other: "Piece", slack: float = 0) -> bool:
        return self.left - slack <= other.x <= self.right + slack and self.top - slack <= other.y <= self.bottom + slack


@dataclass
class Page:
    pieces: list[Piece] = field(default_factory=list)
    across: list[Piece] = field(default_factory=list)  # horizontal rules
    down: list[Piece] = field(default_factory=list)


def read_page(source: Any) -> Page:
    view = PdfMatrix().rotate(source.get_rotation()).mirror(invert_x=False, invert_y=True)
    page = Page(_words(source.get_textpage(), view))
    shapes = list(islice(source.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE]), MAX_PAGE_OBJECTS + 1))
    if len(shapes) > MAX_PAGE_OBJECTS:
        raise refusals.too_intricate()
    for piece in _fields(source, view, page.pieces):
        page.pieces = [other for other in page.pieces if other.text.strip(f"_{BOX}□") or not piece.holds(other, 3)]
        page.pieces.append(piece)
    boxes = [box for shape in shapes for box in _drawn(shape, view, page)]
    for box in sorted(boxes, key=lambda box: -box.width):
        if not any(box.holds(piece, 1) or piece.holds(box) for piece in page.pieces):
            page.pieces.append(box)
    return page


def _words(text: Any, view: PdfMatrix) -> list[Piece]:
    words: list[Piece] = []
    seen: dict[tuple[str, int], list[Piece]] = defaultdict(list)
    is_parted, x, y = True, ctypes.c_double(), ctypes.c_double()
    matrix, font = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    if text.count_chars() > MAX_PAGE_OBJECTS:
        raise refusals.too_intricate()
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        raw.FPDFText_GetMatrix(text, index, matrix)
        turned = PdfMatrix(matrix.a, matrix.b, matrix.c, matrix.d).multiply(view)
        if letter.isspace() or abs(turned.b) > abs(turned.a) / 5:  # Slanted words are a watermark.
            is_parted = True
            continue
        left, top, right, bottom = view.on_rect(*text.get_charbox(index, loose=True))
        size = abs(raw.FPDFText_GetFontSize(text, index) * turned.d) or bottom - top
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
        name, middle = font.value.decode("latin-1"), view.on_point(x.value, y.value)[1] - 0.35 * size
        if _SYMBOL_FONT.search(name) and letter < "\u0100":
            letter = BOX
        piece = Piece(letter, left, middle - size / 2, right, middle + size / 2, "bold" in name.lower())
        if _is_printed_again(piece, seen):
            continue
        last = words[-1] if words else piece
        if is_parted or abs(last.y - middle) > size / 2 or not -size < left - last.right < size / 3:
            words.append(replace(piece))
        else:
            last.text, last.right = last.text + letter, max(right, last.right)
        is_parted = False
    return [replace(word, text=_as_typed(word.text)) for word in words]


def _is_printed_again(letter: Piece, seen: dict[tuple[str, int], list[Piece]]) -> bool:
    """Some programs print each letter twice, a little apart. The two of "ff" share a place as well."""
    row = round(letter.y / 4)
    near = (other for step in (-1, 0, 1) for other in seen[letter.text, row + step])
    twins = sum(abs(other.left - letter.left) < 0.45 * letter.width and abs(other.y - letter.y) < 2 for other in near)
    seen[letter.text, row].append(letter)
    return twins > (letter.text == "f" and letter.width > 0.45 * letter.height)


def _as_typed(text: str) -> str:
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _LOOKALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text).translate(_MISPRINTS)


def _drawn(shape: Any, view: PdfMatrix, page: Page) -> list[Piece]:
    """The box to tick that a shape is, if any. Its rules are added to the page."""
    outer, container = PdfMatrix(), shape.container
    while container is not None:
        outer, container = outer.multiply(container.get_matrix()), container.container
    whole = Piece(BOX, *outer.multiply(view).on_rect(*shape.get_bounds()))
    is_small = SMALLEST_BOX <= whole.height <= LARGEST_BOX and 0.8 < whole.width / whole.height < 2.3
    if shape.type != raw.FPDF_PAGEOBJ_PATH:
        return [replace(whole, text=ROUND if whole.width > 1.3 * whole.height else BOX)] * is_small
    is_filled, is_stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(shape, is_filled, is_stroked)
    if min(whole.width, whole.height) <= THIN:
        (page.across if whole.width > whole.height else page.down).append(whole)
        return []
    edges, is_curved = _edges(shape, shape.get_matrix().multiply(outer).multiply(view))
    if is_small:
        is_round = is_curved and (not edges or whole.width > 1.3 * whole.height)
        return [replace(whole, text=ROUND if is_round else BOX)] * bool(is_stroked or is_curved or len(edges) > 5)
    if max(whole.width, whole.height) < SMALLEST_BOX and is_curved:
        return [replace(whole, text="•")]
    for edge in edges if is_stroked else []:
        (page.across if edge.width > edge.height else page.down).append(edge)
    return []


def _edges(path: Any, matrix: PdfMatrix) -> tuple[list[Piece], bool]:
    """A path's level and upright lines, and whether it has curves."""
    edges, is_curved, last = [], False, (0.0, 0.0)
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(min(raw.FPDFPath_CountSegments(path), 400)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point, kind = matrix.on_point(x.value, y.value), raw.FPDFPathSegment_GetType(segment)
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(last, point, strict=True))
        if kind == raw.FPDF_SEGMENT_LINETO and min(right - left, bottom - top) < 1 < max(right - left, bottom - top):
            edges.append(Piece("", left, top, right, bottom))
        is_curved, last = is_curved or kind == raw.FPDF_SEGMENT_BEZIERTO, point
    return edges, is_curved


def _fields(page: Any, view: PdfMatrix, words: list[Piece]) -> Iterator[Piece]:
    """Each fillable field as what paper would have there. With no words near it, its tooltip is its label."""
    for index in range(raw.FPDFPage_GetAnnotCount(page) if page.formenv else 0):
        widget, place = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(widget, place)
        piece = Piece("", *view.on_rect(place.left, place.bottom, place.right, place.top))
        piece.text = _printed(page.formenv, widget, piece)
        around = replace(piece, left=piece.left - 250, right=piece.right + 80, top=piece.top - 12)
        if piece.text and not any(around.holds(word, 12) for word in words):
            name = _string(raw.FPDFAnnot_GetFormFieldAlternateName, page.formenv, widget)
            name = name or _string(raw.FPDFAnnot_GetFormFieldName, page.formenv, widget)
            if not _UNNAMED.fullmatch(name):
                piece.text = f"{piece.text} {name}" if piece.text in (BOX, ROUND) else f"{name}: {piece.text}"
        raw.FPDFPage_CloseAnnot(widget)
        if piece.text:
            yield replace(piece, bottom=min(piece.bottom, piece.top + 16))


def _printed(form: Any, widget: Any, place: Piece) -> str:
    match raw.FPDFAnnot_GetFormFieldType(form, widget):
        case raw.FPDF_FORMFIELD_CHECKBOX:
            return BOX
        case raw.FPDF_FORMFIELD_RADIOBUTTON:
            return ROUND
        case raw.FPDF_FORMFIELD_COMBOBOX | raw.FPDF_FORMFIELD_LISTBOX:
            count = raw.FPDFAnnot_GetOptionCount(form, widget)
            labels = [_string(raw.FPDFAnnot_GetOptionLabel, form, widget, index) for index in range(count)]
            return "(dropdown)" + "".join(f" {BOX} {label}" for label in labels if label.strip())
        case raw.FPDF_FORMFIELD_TEXTFIELD | raw.FPDF_FORMFIELD_SIGNATURE:
            return RULE if place.height > 40 else BLANK
    return ""


def _string(getter: Any, *arguments: Any) -> str:
    buffer = (ctypes.c_ushort * 500)()
    getter(*arguments, buffer, ctypes.sizeof(buffer))
    return bytes(buffer).decode("utf-16-le", "replace").rstrip("\0")
