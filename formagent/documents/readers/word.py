"""DOCX. The XML is walked directly, since python-docx passes over content controls and text boxes."""

from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from formagent.documents import refusals, tables
from formagent.documents.limits import MAX_CHARACTERS
from formagent.documents.questionnaire import BLANK, BOX, RULE
from formagent.documents.readers.office import ordinary
from formagent.documents.readers.word_numbering import Numbering, setting

# Tracked deletions, ruby readings, and the second copy of each text box, which is there for older programs.
_UNSEEN = {"del", "moveFrom", "rt", "pPr", "Fallback", "txbxContent"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "checkBox": BOX, "textInput": BLANK}


def read(content: bytes) -> list[str]:
    document = docx.Document(ordinary(content))
    body = document.element.body
    if body.xpath("count(.//w:p) + count(.//w:r)") > MAX_CHARACTERS * 2:  # before the walk, which would be slow
        raise refusals.too_long()
    lines = _Walk(document).lines(body)
    if not "".join(lines).strip() and body.xpath(".//w:drawing | .//w:pict"):
        raise refusals.scan()
    if lines and lines[0].startswith("## "):
        lines[0] = lines[0][1:]  # A heading at the very top is the title.
    return lines


class _Walk:
    def __init__(self, document: Any) -> None:
        self.styles = {style.get(qn("w:styleId")): style for style in document.styles.element}
        parts = (
            link.target_part for link in document.part.rels.values() if link.reltype == RELATIONSHIP_TYPE.NUMBERING
        )
        self.numbering = Numbering(next((part.element for part in parts), None))

    def lines(self, container: Any) -> list[str]:
        lines: list[str] = []
        for block in container:
            match _name(block):
                case "p":
                    lines += self._paragraph(block)
                case "tbl":
                    rows = [self._row(row) for row in _children(block, "tr")]
                    lines += tables.of_document(rows)
                case "sdt":
                    lines += _control(block).splitlines() or self.lines(block)
                case "sdtContent" | "customXml":
                    lines += self.lines(block)
        return lines

    def _row(self, row: Any) -> list[str]:
        return [self._cell(cell) for cell in _children(row, "tc")]

    def _cell(self, cell: Any) -> str:
        """Empty lines below a label are room to write in."""
        if setting(cell, "tcPr/vMerge") in ("on", "continue"):
            return tables.MERGED
        lines = self.lines(cell)
        is_spaced = len(lines) == 1 and len(cell) > 3 and not any(_text(block).strip() for block in cell[-2:])
        return "\n".join(lines + [RULE] * (is_spaced and len(list(_children(cell.getparent(), "tc"))) == 1))

    def _paragraph(self, paragraph: Any) -> list[str]:
        text = _text(paragraph)
        style = self.styles.get(setting(paragraph, "pPr/pStyle"))
        if setting(style, "name").lower().startswith("toc"):  # A table of contents repeats the questions.
            return []
        lines = (self._marker(paragraph, style, text) + text).splitlines() if text.strip() else []
        for box in paragraph.iter(qn("w:txbxContent")):
            if not any(_name(outer) == "Fallback" for outer in box.iterancestors()):
                lines += self.lines(box)
        return lines

    def _marker(self, paragraph: Any, style: Any, text: str) -> str:
        style_name = setting(style, "name").lower()
        if style_name == "title":
            return "# "
        list_id, depth = (
            setting(paragraph, path) or setting(style, path) for path in ("pPr/numPr/numId", "pPr/numPr/ilvl")
        )
        marker = self.numbering.next_marker(list_id, int(depth or 0))
        is_heading = style_name.startswith("heading") or (not marker and _is_bold_heading(paragraph, text))
        return f"## {marker.lstrip(' -')}" if is_heading else marker


def _is_bold_heading(paragraph: Any, text: str) -> bool:
    """Most people make a heading by hand. In a table, bold marks the labels instead."""
    is_label = any(mark in text for mark in ":：?？_*☐□") or text.strip()[0].isdigit()
    runs = [run for run in paragraph.iter(qn("w:r")) if run.text.strip()]
    is_bold = all(setting(run, "rPr/b") in ("on", "1", "true") for run in runs)
    return is_bold and not is_label and len(text) <= tables.LONGEST_LABEL and _name(paragraph.getparent()) == "body"


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _children(parent: Any, name: str) -> Iterator[Any]:
    for child in parent:
        if _name(child) == name:
            yield child
        elif _name(child) in ("sdt", "sdtContent", "customXml"):
            yield from _children(child, name)


def _text(element: Any) -> str:
    name = _name(element)
    if name in _UNSEEN or (name == "r" and setting(element, "rPr/vanish") in ("on", "1", "true")):
        return ""
    if name == "t":
        return element.text or ""
    if name == "sym":
        return chr(int(element.get(qn("w:char")), 16) | 0xF000)  # where symbol fonts keep their characters
    if name == "ddList":
        return _boxed([entry.get(qn("w:val")) for entry in element.iter(qn("w:listEntry"))])
    if name == "sdt" and (control := _control(element)):
        return control
    text = _CHARACTERS.get(name) or "".join(map(_text, element))
    is_ruled_space = name == "r" and text.isspace() and setting(element, "rPr/u") not in ("", "none")
    return BLANK if is_ruled_space and (len(text) > 1 or text == "\t") else text


def _control(control: Any) -> str:
    """What a content control asks for, in place of its "Click here to enter text"."""
    properties = {_name(child): child for child in control.iterfind(f"{qn('w:sdtPr')}/*")}
    if "checkbox" in properties:
        return BOX
    for kind in ("dropDownList", "comboBox"):
        if kind in properties:
            items = [item for item in properties[kind] if item.get(qn("w:value"))]  # The prompt has no value.
            return "(dropdown)" + _boxed([item.get(qn("w:displayText")) or item.get(qn("w:value")) for item in items])
    if "date" in properties:
        return "(date)"
    return BLANK if "showingPlcHdr" in properties else ""


def _boxed(options: list[str]) -> str:
    return "".join(f" {BOX} {option}" for option in options)
