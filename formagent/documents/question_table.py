"""Reads a table that has a question in each row, under headings such as Question, Type, Required and Options."""

import re

from formagent.documents.questionnaire import BLANK, BOX, option

Row = list[str]

_HEADINGS = {
    "label": r"(survey |interview )?(question|field|statement)s?( ?(text|name|label|title|wording))?|label"
    r"|[问問][题題](内容|內容)?|[题題][目干](名称|内容)?"
    r"|字段(名称?)?|[栏欄]位(名[称稱])?",
    "name": r"name|item|title|名[称稱]|[项項]目",  # These also head sheets to be filled in.
    "type": r"((question|field|answer|input|response|data) ?)?(type|format)|kind|.{0,2}[类類]型|[题題]型",
    "required": r"(is )?(required|mandatory|compulsory)|(是否)?必[填答][项項]?",
    "optional": r"optional|(是否)?[选選]填",
    "options": r"(answer |response |possible )?(options?|choices?|answers|values)( ?\w\d?)?|[a-h]"
    r"|[可备]?[选選][项項].{0,2}",
    "help": r"help( text)?|hint|description|notes?|(填写|填寫)?[说說]明|提示|[备備][注註]",
    "section": r"section|page|group|分[组組]|部分|章[节節]|模块",
}
_DETAILS = {"type", "required", "optional", "options"}
_YES = re.compile(r"y|yes|true|1(\.0)?|x|[*✓✔√]|required|mandatory|是|必[填答]", re.IGNORECASE)
_OPTION_DIVIDERS = (r"\n", r"[|｜]", r"[;；]", "、", r",(?!\d{3}\b)|，", " / ", "/", " {2,}")
HEADING_ROWS = 10  # how far down the headings may be


def lines_of(rows: list[Row]) -> list[str] | None:
    """None, if the table is of another kind."""
    for index, row in enumerate(rows[: min(HEADING_ROWS, len(rows) - 1)]):
        if columns := _columns(row):
            records = [_record(columns, cells) for cells in rows[index + 1 :] if cells != row]
            questions = _questions(records)
            return [*title_above(rows[:index]), *questions] if questions else None
    return None


def is_heading(row: Row) -> bool:
    return not _DETAILS.isdisjoint(_columns(row))


def is_only_headings(row: Row) -> bool:
    """Stricter than `is_heading`: "Name, E-mail, Question" heads a sheet to be filled in."""
    columns = [_kind_of_column(cell) for cell in row]
    return all(columns) and "label" in columns and not _DETAILS.isdisjoint(columns)


def title_above(rows: list[Row]) -> list[str]:
    """The first row that is one cell of words, and not a comment such as "# Exported on Monday"."""
    lone_cells = ["".join(row) for row in rows if sum(map(bool, row)) == 1]
    return [f"# {one_line(cell)}" for cell in lone_cells if not cell.startswith(("#", "```"))][:1]


def one_line(cell: str) -> str:
    return " ".join(cell.split())


def _columns(row: Row) -> list[str]:
    columns = [_kind_of_column(cell) for cell in row]
    details = _DETAILS.intersection(columns)
    if "label" in columns and (details or any(cell.lower().startswith(("question", "题目")) for cell in row)):
        return columns
    if "name" in columns and len(details) > 1:
        return ["label" if column == "name" else column for column in columns]
    return []


def _kind_of_column(heading: str) -> str:
    words = re.split("[(（]", one_line(heading.replace("_", " ")))[0].strip(" ?？*:：").lower()
    return next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), "")


def _record(columns: list[str], cells: Row) -> dict[str, str]:
    """Several columns of options become one, with a line for each."""
    record: dict[str, str] = {}
    for column, cell in zip(columns, cells, strict=False):
        if cell.strip(" -—/") and cell.lower() not in ("n/a", "null"):
            is_further = column == "options" and column in record
            record[column] = f"{record[column]}\n{cell}" if is_further else record.get(column, cell)
    return record


def _questions(records: list[dict[str, str]]) -> list[str]:
    lines, section, number = [], "", 0
    for record in records:
        if record.get("section", section) != section:
            section = record["section"]
            lines.append(f"## {one_line(section)}")
        if "label" in record:
            number += 1
            lines.append(f"{number}. {_question(record)}")
        if number:  # A row with no label goes on with the options of the one above.
            lines += map(option, _options(record.get("options", "")))
    return lines


def _question(record: dict[str, str]) -> str:
    words = [re.sub(r"^\d{1,3}[.、)](?!\d) *", "", record["label"])]
    is_optional = "optional" not in record or _YES.fullmatch(record["optional"])
    if _YES.fullmatch(record.get("required", "")) or not is_optional:
        words.append("*")
    if any(map(str.isalpha, record.get("type", ""))):
        words.append(f"({record['type'].replace('_', ' ')})")
    if re.fullmatch(r"\d{1,2} ?(-|–|~|to) ?\d{1,3}", record.get("options", "")) and "type" in record:
        words.append(f"({record.pop('options')})")
    if "help" in record:
        words.append(f"(help: {re.sub('[()（）]', ' ', record['help'])})")
    return one_line(" ".join([*words, BLANK]))


def _options(cell: str) -> list[str]:
    divider = next((divider for divider in (BOX, *_OPTION_DIVIDERS) if re.search(divider, cell)), "$")
    return [
        re.sub(r"^[A-Z][.、．)](?![A-Z]\.) *", "", one_line(part)) for part in re.split(divider, cell) if part.strip()
    ]
