"""Rewrites a pasted table of fields as the list that it stands for."""

import re

from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span

_CELL_BORDER = re.compile(r" *[|\t｜] *")
_CSV_HEADER = re.compile(r"(?:label|field|question)(?:,\w{1,20}){1,11}", re.IGNORECASE)


def without_tables(lines: list[str]) -> list[str]:
    """Each row under a header such as "Field | Type | Required" becomes "- label (type) (required)"."""
    rewritten: list[str] = []
    columns: list[str | None] = []
    for line in lines:
        is_csv = _CSV_HEADER.fullmatch(lines[0]) is not None
        cells = line.split(",") if is_csv else _CELL_BORDER.split(line.strip(" |"))
        if len(cells) < 2 or len(cells) > 12:
            columns = []
            rewritten.append(line)
        elif columns:
            rewritten.append(_as_item(cells, columns) if re.search(r"\w", line) else "")
        else:
            kinds = [wording.classify("columns", Span.of(cell).trim(" ?*"), "whole") for cell in cells]
            columns = kinds if "label" in kinds and sum(map(bool, kinds)) > 1 else []
            rewritten.append("" if columns else line)
    return rewritten


def _as_item(cells: list[str], columns: list[str | None]) -> str:
    label, asides = "", []
    for cell, column in zip(cells, columns, strict=False):
        if column == "label" and not label:
            label = cell
        elif column == "required":
            asides += ["*"] if wording.match("affirmative", Span.of(cell)) else []
        elif column != "number" and cell.strip(" -—/"):
            asides.append(cell)
    return f"- {label} " + " ".join(f"({aside})" for aside in asides)
