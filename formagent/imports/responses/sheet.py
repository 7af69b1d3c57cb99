"""A sheet of responses, and what the tool that exported it put there beside the answers."""

import re
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from formagent.documents import refusals
from formagent.imports.files import HEADING_ROWS, Cell, Row, Source, refusing_damage
from formagent.imports.responses import times
from forms_backend.fields.characters import folded

# Best first: Microsoft Forms gives both the start and the end.
_TIME = [
    re.compile(r"(?:submitted|提交时间) ?\((?P<zone>[\w/+-]+)\)"),
    re.compile(r"completion time|完成时间|提交答卷时间"),
    re.compile(
        r"time ?stamp|时间戳记?|時間戳記|marca temporal|horodateur|zeitstempel|carimbo de data/hora|タイムスタンプ"
    ),
    re.compile(r"submitted(?: at| on)?|submission (?:time|date)|submit date(?: \((?P<zone>utc)\))?|提交时间|填写时间"),
    re.compile(r"start time|开始时间"),
]
_SCORES = r"total score|score|总分|得分|.* \[(?:score|feedback|得分|反馈)\]"
_BOOKKEEPING = {
    "formagent": r"(?:response number|name on the roster|waiting list|status|note|screened out|score|out of|passed"
    r"|points: .*|回复编号|名单上的姓名|候补名单|状态|备注|被筛除|得分|满分|及格|得分: ?.*)(?: \(\d+\))?",
    "microsoft": r"id|start time|last modified time|total points|quiz feedback|grade posted time|language"
    r"|(?:points|feedback) - .*|开始时间|上次修改时间|总分|测验反馈|(?:分数|反馈) - .*",
    "wenjuanxing": r"序号|所用时间|来源|来源详情|来自ip|总分|用户id",
    "google": _SCORES,
    "": r"序号|#|(?:submission|respondent|network) id|response type|(?:start|stage) date \(utc\)|ip ?(?:地址|address)?",
}
_ACCOUNT = re.compile(r"email|name|电子邮件|名称|姓名")
_NOT_GIVEN = {"wenjuanxing": {"(空)", "(跳过)", "（空）", "（跳过）"}}
_NUMBERED = re.compile(r"^(?:q|第)?\d+(?:题[:：、.]?|[、．)]|\.(?!\d))\s*", re.IGNORECASE)
_GUARDED_FORMULA = re.compile(r"^'(?= *[=+\-@＝＋－＠])")


@dataclass
class UploadedSheet:
    title: str
    headings: list[str]
    rows: list[Row]

    @cached_property
    def time_column(self) -> int | None:
        found = (
            place for words in _TIME for place, heading in enumerate(self.headings) if words.fullmatch(folded(heading))
        )
        return next(found, None)

    @cached_property
    def tool(self) -> str:
        """Empty for a sheet that none of the known tools made."""
        time = "" if self.time_column is None else folded(self.headings[self.time_column])
        if _TIME[1].fullmatch(time):
            return "wenjuanxing" if time == "提交答卷时间" else "microsoft"
        return "formagent" if _TIME[0].fullmatch(time) else "google" if _TIME[2].fullmatch(time) else ""

    @cached_property
    def has_responses(self) -> bool:
        """A form that is laid out in cells may ask for the time too, so an unknown tool's times must be there."""
        if self.tool or self.time_column is None:
            return bool(self.tool and self.rows)
        cells = [cells[self.time_column] for _number, cells in self.rows[:HEADING_ROWS]]
        return 2 * sum(bool(times.moment_in(cell, times.order_shown([str(cell)]))) for cell in cells) > len(cells)

    def is_bookkeeping(self, place: int) -> bool:
        """The tool's own column, such as a score or an IP address."""
        if self.tool == "formagent" and place < self._after_answers:
            return False
        is_listed = re.fullmatch(_BOOKKEEPING[self.tool], folded(self.headings[place]))
        return bool(is_listed and (self.tool or self.has_responses))

    def is_account(self, place: int) -> bool:
        """Microsoft Forms names who was signed in right after the time, whether or not the form asks for it too."""
        is_placed = self.tool == "microsoft" and 0 < place - (self.time_column or 0) <= 2
        return is_placed and bool(_ACCOUNT.fullmatch(folded(self.headings[place])))

    @cached_property
    def _after_answers(self) -> int:
        numbers = [
            n for n, heading in enumerate(self.headings) if folded(heading).startswith(("response number", "回复编号"))
        ]
        return numbers[-1] if numbers else len(self.headings)

    def values(self, place: int) -> list[Cell]:
        return [cells[place] for _number, cells in self.rows if cells[place] != ""]


def unnumbered(heading: str) -> str:
    return _NUMBERED.sub("", heading) or heading


def read(name: str, content: bytes) -> UploadedSheet:
    with refusing_damage():
        sheet = sheet_in(Source(name, content)) if content else None
    if sheet is None or not sheet.rows:
        message = _("That file has no sheet with a row of headings and responses below it.")
        raise refusals.Unreadable(message, code="no_responses", hint=_("Export the responses as XLSX or CSV."))
    return sheet


def sheet_in(source: Source) -> UploadedSheet | None:
    """The first sheet with times of responses, or else the longest."""
    first = None
    for rows in filter(None, source.tables()):
        sheet = _sheet(source.title, rows)
        if sheet.time_column is not None:
            return sheet
        first = first if first and len(first.rows) >= len(sheet.rows) else sheet
    return first


def _sheet(title: str, rows: list[Row]) -> UploadedSheet:
    filled = [sum(cell != "" for cell in cells) for _number, cells in rows[:HEADING_ROWS]]
    timed = (n for n in range(len(filled)) if filled[n] > 1 and UploadedSheet("", list(map(str, rows[n][1])), []).tool)
    top = next(timed, None) or next(n for n, count in enumerate(filled) if count * 2 > max(filled))
    headings = [" ".join(_GUARDED_FORMULA.sub("", str(cell)).split()) for cell in rows[top][1]]
    sheet = UploadedSheet(title, headings, [])
    blanks = _NOT_GIVEN.get(sheet.tool, ())
    for number, cells in rows[top + 1 :]:
        if cells == rows[top][1]:  # Two exports, one below the other.
            continue
        cells = ["" if cell in blanks else cell for cell in cells] + [""] * (len(headings) - len(cells))
        if sheet.tool == "formagent":
            cells = [_GUARDED_FORMULA.sub("", cell) if isinstance(cell, str) else cell for cell in cells]
        sheet.rows.append((number, cells))
    for place in filter(sheet.is_account, range(len(headings))):
        for _number, cells in sheet.rows:
            cells[place] = "" if cells[place] in ("anonymous", "匿名") else cells[place]
    return sheet
