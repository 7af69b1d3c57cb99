"""The form that a sheet of responses implies. Each question is chosen so that every answer in its column fits."""

import re
from collections import Counter
from itertools import groupby
from typing import Any, cast

from django.utils.translation import gettext as _

from formagent.imports.draft import Draft
from formagent.imports.files import Cell
from formagent.imports.logic import Json
from formagent.imports.responses import times
from formagent.imports.responses.cells import SAID
from formagent.imports.responses.sheet import UploadedSheet, unnumbered
from forms_backend import limits
from forms_backend.fields import FIELD_TYPES, Refusal

MOST_OPTIONS, MOST_RADIO_BUTTONS, LONGEST_OPTION, LONGEST_LINE = 30, 8, 100, 120

_GRID_ROW = re.compile(r"(?P<label>.+?)(?: \[(?P<row>.+)\]|—(?P<row_after_dash>.+))")
_OWN_WORDS = re.compile(r"\bnames?\b|姓名|名字|comment|remark|suggest|意见|建议|备注", re.IGNORECASE)
_PHONE = re.compile(r"phone|mobile|电话|手机", re.IGNORECASE)
_CODE = re.compile(r"\b(?:id|code|zip|postcode|no\.)|学号|工号|编号|邮编", re.IGNORECASE)
_QUANTITY = re.compile(r"how many|number of|\bage\b|quantity|多少|几|数|年龄", re.IGNORECASE)
_EXPORT_SUFFIX = re.compile(
    r" ?[(（](?:responses|回复|\d+-\d+)[)）].*| - form responses.*|^\d+_按\w+?_|_\d+_\d+$", re.IGNORECASE
)


def read(sheet: UploadedSheet, draft: Draft) -> None:
    draft.head(_EXPORT_SUFFIX.sub("", sheet.title))
    places = [
        place
        for place, heading in enumerate(sheet.headings)
        if heading and place != sheet.time_column and not sheet.is_bookkeeping(place)
        if sheet.values(place) or not sheet.is_account(place)
    ]
    for grid, together in groupby(places, lambda place: _grid_row(sheet.headings[place])[0]):
        columns = list(together)
        values = list(dict.fromkeys(str(value) for place in columns for value in sheet.values(place)))
        if grid and len(columns) > 1 and _are_options(values, limits.MAX_MATRIX_COLUMNS):
            rows = [{"label": _grid_row(sheet.headings[place])[1]} for place in columns]
            draft.add("", {"type": "matrix", "label": grid, "rows": rows, "options": _options(values)})
            continue
        for place in columns:
            label = _label(sheet, place)
            draft.add("", {"label": label, **_question(label, sheet.values(place), sheet.tool)})
    draft.counts["responses"] = len(sheet.rows)
    draft.note(
        draft.form["name"], _("A sheet shows only the options that someone chose, and no conditions or right answers.")
    )


def _label(sheet: UploadedSheet, place: int) -> str:
    """Microsoft Forms calls the question “Name2”, since it has a column “Name” of its own."""
    heading = sheet.headings[place]
    unused = [sheet.headings[own] for own in range(place) if sheet.is_account(own) and not sheet.values(own)]
    return heading[:-1] if heading[:-1] in unused and heading[-1].isdigit() else unnumbered(heading)


def _grid_row(heading: str) -> tuple[str, str]:
    found = _GRID_ROW.fullmatch(unnumbered(heading)) if len(heading) <= limits.MAX_LABEL_LENGTH else None
    return (found["label"], found["row"] or found["row_after_dash"]) if found else ("", "")


def _question(label: str, cells: list[Cell], tool: str) -> Json:
    texts = [str(cell) for cell in cells]
    distinct = list(dict.fromkeys(texts))
    if not texts:
        return {"type": "text"}
    if all(text.lower() in ("yes", "no", "是", "否") for text in distinct):
        return {"type": "yes_no"}
    if all("@" in text for text in distinct) and _all_fit("email", distinct):
        return {"type": "email"}
    if _PHONE.search(label) or _CODE.search(label):  # Old numbers may not pass the check for today's region.
        return {"type": "text"}
    if all(re.fullmatch(r"-?(0|[1-9]\d{0,8})(\.\d{1,6})?", text) for text in distinct):
        return _numeric(label, texts)
    if all(re.fullmatch(r"\d\d?:\d\d.*", text) for text in distinct) and _all_fit("time", distinct):
        return {"type": "time"}
    if all(re.search("[-/年]", text) and times.moment_in(text, times.order_shown([text])) for text in distinct):
        return {"type": "datetime" if any(":" in text for text in distinct) else "date"}
    if not _OWN_WORDS.search(label) and (choice := _choice(texts, tool)):
        return choice
    return {"type": "textarea" if any(len(text) > LONGEST_LINE or "\n" in text for text in distinct) else "text"}


def _all_fit(kind: str, texts: list[str]) -> bool:
    try:
        return all(FIELD_TYPES[kind].clean(cast(Any, {}), text, {}) for text in texts)
    except Refusal:
        return False


def _numeric(label: str, texts: list[str]) -> Json:
    steps = set(texts)
    if len(texts) >= 5 and not _QUANTITY.search(label):
        for low, high in ((1, 5), (1, 10), (0, 10)):
            if steps <= set(map(str, range(low, high + 1))):
                return {"type": "scale", "min": low, "max": high}
    return {"type": "number"}


def _choice(texts: list[str], tool: str) -> Json | None:
    """Answers that come again and again were chosen, not typed."""
    joints = [joint for joint in ("┋", "→", ";", ", ") if any(joint in text for text in texts)]
    for joint in [*joints, "\0"]:
        ticks = [[part.strip() for part in text.split(joint) if part.strip()] for text in texts]
        asked = {found["label"] for parts in ticks for part in parts if (found := SAID.fullmatch(part))}
        counts = Counter(
            found["label"] if (found := SAID.fullmatch(part)) else part for parts in ticks for part in parts
        )
        is_sure = (
            joint in ("┋", "→") or bool(asked) or (tool == "microsoft" and all(text.endswith(joint) for text in texts))
        )
        # “Yes, please” is one option. Ticks also turn up apart.
        is_apart = is_sure or joint == "\0" or (joint == ";" and len(set(texts)) > 1) or _turn_up_apart(ticks)
        if (
            is_apart
            and _are_options(list(counts), MOST_OPTIONS)
            and (is_sure or 2 < 1.5 * len(counts) <= counts.total())
        ):
            options = [
                option | {"other": True} if option["label"] in asked else option for option in _options(list(counts))
            ]
            if joint == "\0":
                return {"type": "radio" if len(counts) <= MOST_RADIO_BUTTONS else "select", "options": options}
            is_ranked = all(len(parts) == len(counts) for parts in ticks) and len(set(texts)) > 1
            return {"type": "ranking" if is_ranked else "checkboxes", "options": options}
    return None


def _turn_up_apart(ticks: list[list[str]]) -> bool:
    first = {parts[0] for parts in ticks if parts}
    return any(part in first for parts in ticks for part in parts[1:])


def _are_options(values: list[str], most: int) -> bool:
    return 0 < len(values) <= most and all(len(value) <= LONGEST_OPTION and "\n" not in value for value in values)


def _options(values: list[str]) -> list[Json]:
    is_numeric = all(value.isdecimal() for value in values)
    return [
        {"label": value} for value in (sorted(values, key=lambda value: (len(value), value)) if is_numeric else values)
    ]
