"""Code fills dependent lists from a table or from China's divisions. No planner reads or recalls their entries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import cast

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.builtin import wording
from formagent.planners.builtin.flow import table_wanted
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.divisions import LEVELS, china
from formagent.planners.reading import Edit, Reading
from formagent.planners.steps import form_after, form_before
from forms_backend.definition import list_tables
from forms_backend.definition.list_tables import DIVIDERS, Path, Row
from forms_backend.errors import InvalidEdit
from forms_backend.fields import Element, field_type
from forms_backend.fields.characters import folded

LONGEST_CELL = 80


@dataclass(frozen=True)
class Table:
    headings: Path  # empty if it begins with its entries
    paths: list[Path]

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Table":
        first, *rest = list_tables.paths_in(rows)
        is_an_entry = any(path[0] == first[0] for path in rest)
        return cls((), [first, *rest]) if is_an_entry else cls(first, rest)

    @property
    def width(self) -> int:
        return max(map(len, self.paths))


def is_asked(situation: Situation) -> bool:
    """Whether a table might be meant for dependent lists."""
    return _is_awaited(situation) or any(wording.cue(name, situation.text) for name in ("dependent", "dependent_lists"))


def _is_awaited(situation: Situation) -> bool:
    return bool(situation.draft and any(map(_is_unsorted, situation.draft.definition["elements"])))


def set_aside(situation: Situation, for_a_model: bool = False) -> tuple[Situation, Table | None]:
    """The situation without its table. A model is left the headings, to place the lists by."""
    if not is_asked(situation):
        return situation, None
    attached = next((found for found in situation.findings if found.report.get("table")), None)
    lines = situation.text.splitlines()
    pasted = range(0) if attached else _longest_table(lines)
    if not (attached or pasted):
        return situation, None
    rows = attached.report["table"] if attached else list_tables.rows_in("\n".join(lines[number] for number in pasted))
    table = Table.of(rows)
    note = f"(A table with rows like {' | '.join(table.headings or table.paths[0])}. Give its lists no options.)"
    text = "\n".join([*lines[: pasted.start], *lines[pasted.stop :]]).strip()
    # "Based on" and "follows" are said of any table, so then the message must name two of its columns.
    names_columns = sum(folded(heading) in folded(text) for heading in table.headings) > 1
    if not (names_columns or _is_awaited(situation) or wording.cue("dependent_lists", text)):
        return situation, None
    text += f"\n{note}" if for_a_model else ""
    findings = [found for found in situation.findings if found is not attached]
    attachments = [one for one in situation.attachments if not attached or one != attached.arguments["attachment_id"]]
    return replace(situation, text=text, findings=findings, attachments=attachments), table


def filled(reading: Reading, situation: Situation, table: Table | None) -> Reading:
    """The lists that the reading ties together get the table's columns, and further columns become new lists."""
    if reading.intent == "look" or not (table or any("depends_on" in str(edit.operation) for edit in reading.edits)):
        return reading
    if reading.intent == "talk":
        reading = replace(reading, intent="edit" if situation.draft else "create", question=None, reply="", help="")
    try:
        return _filled(reading, situation, table)
    except InvalidEdit as error:
        return Reading("talk", reply=f"{error.message} {error.hint}") if table else reading


def _filled(reading: Reading, situation: Situation, table: Table | None) -> Reading:
    forms = form_before(reading, situation), form_after(reading, situation)
    old, elements = (form["elements"] if form else [] for form in forms)
    chain = _chain_in(elements, old)
    if table is None and _is_of_china(chain, situation.text):
        table = Table((), [path[: len(chain)] for path in china()])
    if table is None:
        is_waiting = chain and _is_unsorted(chain[-1]) and chain[-1] not in old
        return replace(reading, assumptions=[*reading.assumptions, table_wanted()]) if is_waiting else reading
    operations = list_tables.operations_for(elements, table.paths, _lists_for(table, chain, elements))
    whole = replace(reading, edits=[*reading.edits, *(Edit(cast(Json, operation)) for operation in operations)])
    form_after(whole, situation)  # A list may be too long.
    return whole


def _longest_table(lines: list[str]) -> range:
    """Its lines have one divider and short cells. The first may be the request, which has other marks."""
    runs = []
    for divider in DIVIDERS:
        are_rows = [_is_row(line, divider) for line in lines]
        for is_row, run in groupby(range(len(lines)), are_rows.__getitem__):
            numbers = list(run)
            if is_row and list_tables.branches(list_tables.rows_in("\n".join(lines[number] for number in numbers))):
                runs.append(range(numbers[0], numbers[-1] + 1))
    return max(runs, key=len, default=range(0))


def _is_row(line: str, divider: str) -> bool:
    if divider not in line or any(len(cell) > LONGEST_CELL for cell in line.split(divider)):
        return False
    return not line.rstrip().endswith((":", "：")) and not wording.cue("request", line)


def _is_unsorted(element: Element) -> bool:
    return "depends_on" in element and all("parent" not in option for option in element["options"])


def _chain_in(elements: list[Element], old: list[Element]) -> list[Element]:
    """The dependent lists that were just made or changed, or that still wait for their entries."""
    last = [item for item in elements if "depends_on" in item and (item not in old or _is_unsorted(item))][-1:]
    return list_tables.chain_of(last[0], elements) if last else []


def _is_of_china(chain: list[Element], text: str) -> bool:
    """Unless the person listed the places, a model wrote them from memory."""
    levels = tuple(wording.classify("divisions", Span.open(item["label"]), "anywhere") for item in chain)
    if len(chain) < 2 or levels != LEVELS[: len(chain)] or not wording.cue("china", text):
        return False
    options = chain[-1]["options"]
    is_whole = len(options) >= len({path[: len(chain)] for path in china() if len(path) >= len(chain)}) // 2
    return not is_whole and not any(option["label"][:2] in text for item in chain for option in item["options"])


def _lists_for(table: Table, chain: list[Element], elements: list[Element]) -> list[Json]:
    """A column goes to the question of its name, or else to the next of the chain that no column names."""
    suited = (item for item in elements if "options" in item or field_type(item).may_be_a_name)
    by_label = {folded(item["label"]): item["key"] for item in suited}
    headings = [*table.headings, *[""] * table.width][: table.width]
    named = [by_label.get(folded(heading)) for heading in headings]
    others = iter(item["key"] for item in chain if item["key"] not in named)
    keys = [key or next(others, "") for key in named]
    labels = [heading or wording.say("level", table.paths[0][0], number=n) for n, heading in enumerate(headings, 1)]
    return [{"key": key} if key else {"label": label} for key, label in zip(keys, labels, strict=True)]
