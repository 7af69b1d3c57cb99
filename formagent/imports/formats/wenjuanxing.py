"""问卷星's text: a title, then numbered questions that end in a tag such as [单选题], with an option on each line."""

import re

from django.utils.translation import gettext as _

from formagent.imports.draft import Draft, unknown_type
from formagent.imports.files import Source
from formagent.imports.logic import Json

TYPES = {
    **dict.fromkeys(("单选题", "判断题", "评分单选", "情景题"), "radio"),
    **dict.fromkeys(("多选题", "评分多选", "商品题"), "checkboxes"),
    **dict.fromkeys(("下拉框", "下拉单选"), "select"),
    **dict.fromkeys(("简答题", "问答题"), "textarea"),
    **dict.fromkeys(("多项填空题", "考试多项填空", "考试完形填空", "完形填空"), "blanks"),
    **dict.fromkeys(("矩阵题", "矩阵单选题", "矩阵量表题"), "matrix"),
    **{"填空题": "text", "量表题": "scale", "滑动条": "number", "排序题": "ranking", "文件上传": "file"},
    **{"段落说明": "paragraph", "绘图题": "signature"},
}
# Grids that become a question for each row.
ROWS = {
    "矩阵多选题": "checkboxes",
    "矩阵填空题": "text",
    "矩阵滑动条": "number",
    "矩阵数值题": "number",
    "比重题": "number",
}
ROWS |= {"多项简答题": "textarea", "多项文件题": "file"}

_QUESTION = re.compile(
    r"\d+ ?[.．、] ?(?P<label>.+?) ?(?:[\[【](?P<tag>[\u4e00-\u9fff]{2,6})[\]】])? ?(?P<optional>[(（]选填[)）])?"
)
_PAGE = re.compile(r"=+ ?分页 ?=+")
_PREFIX = re.compile(r"^(?:[A-Z](?:[、．]|\.(?![A-Z]\.))|[-•] )\s*")  # not of "J.K. Rowling"
_RANGE = re.compile(r"(-?\d+) ?[~～] ?(-?\d+)")
# These belong to a questionnaire that was printed or set as a paper, which is read as a document.
_PRINTED = re.compile(r"^[○□◯☐]|[\]】] ?(?:\*|\[必答题\])$|答案 ?[:：]")


def _lines(source: Source) -> list[str]:
    return [" ".join(line.split()) for line in source.text.splitlines() if line.strip()]


def _question(line: str) -> re.Match[str] | None:
    """An option such as “1.5 小时” is none."""
    found = _QUESTION.fullmatch(line) if len(line) < 2_000 else None
    return found if found and (found["tag"] or not re.match(r"\d+\.\d", line)) else None


def recognises(source: Source) -> bool:
    lines = _lines(source)
    tags = [found["tag"] for found in map(_question, lines) if found]
    known = sum(tag in TYPES or tag in ROWS for tag in tags)
    return known > 0 and known * 2 >= len(tags) and not any(map(_PRINTED.search, lines))


def read(source: Source, draft: Draft) -> None:
    blocks: list[list[str]] = [[]]
    for line in _lines(source):
        blocks += [[]] if _question(line) or _PAGE.fullmatch(line) else []
        blocks[-1].append(line)
    draft.head("".join(blocks[0][:1]), "\n".join(blocks[0][1:]))
    for first, *body in blocks[1:]:
        if found := _question(first):
            tag = found["tag"] or ("单选题" if body else "填空题")
            _add(draft, tag, {"label": found["label"], "required": not found["optional"]}, body)
        else:
            draft.add("", {"type": "page_break", "label": ""})
            if body:
                draft.add("", {"type": "paragraph", "label": "\n".join(body)})


def _add(draft: Draft, tag: str, element: Json, body: list[str]) -> None:
    kind, label = TYPES.get(tag), element["label"]
    bounds = next(filter(None, map(_RANGE.fullmatch, body)), None)
    if bounds:
        element |= {"min": int(bounds[1]), "max": int(bounds[2])}
    if tag in ROWS:
        rows, columns = _grid([line for line in body if not _RANGE.fullmatch(line)], has_columns=tag == "矩阵多选题")
        for row in rows or [""]:
            draft.add(
                "", element | {"type": ROWS[tag], "label": f"{label} {row}".strip(), "options": _options(columns)}
            )
        if tag == "比重题":
            draft.note(label, _("Its check of the answer was left out."))
    elif kind == "matrix":
        rows, columns = _grid(body, has_columns=True)
        draft.add("", element | {"type": kind, "rows": _options(rows), "options": _options(columns)})
    elif kind == "blanks":
        count, text = max(label.count("{_}"), 1), label.replace("{_}", "____")
        for number in range(1, count + 1):
            draft.add("", element | {"type": "text", "label": f"{text}（{number}）" if count > 1 else text})
    elif kind == "scale" and not bounds:
        draft.add("", element | ({"type": "radio", "options": _options(body)} if body else {"type": kind, "max": 5}))
    elif kind == "paragraph":
        draft.add("", {"type": kind, "label": "\n".join([label, *body])})
    elif kind:
        options = _options(body or ["对", "错"] * (tag == "判断题"))
        notes = "" if kind in ("radio", "checkboxes", "select", "ranking") or bounds else "\n".join(body)
        draft.add("", element | {"type": kind, "options": options, "help": notes})
    else:
        draft.leave_out(label, unknown_type(tag))


def _options(lines: list[str]) -> list[Json]:
    return [{"label": _PREFIX.sub("", line) or line} for line in lines]


def _grid(body: list[str], has_columns: bool) -> tuple[list[str], list[str]]:
    """Under 行： and 列：, or else the columns on one line and then the rows."""
    lists: dict[str, list[str]] = {"": [], "行": [], "列": []}
    current = ""
    for line in body:
        if found := re.fullmatch(r"([行列]) ?[:：] ?(.*)", line):
            current = found[1]
            lists[current] += found[2].split()
        elif (
            lists["行"] and current == "行" and not line.startswith("-") and any(each.startswith("-") for each in body)
        ):
            lists["列"].append(line)
        else:
            lists[current].append(_PREFIX.sub("", line))
    rows, columns, loose = lists["行"], lists["列"], lists[""]
    if has_columns and not columns and loose:
        columns = loose.pop(0).split()
    columns = columns[0].split() if len(columns) == 1 else columns
    return rows or loose, columns or ["1", "2", "3", "4", "5"] * has_columns
