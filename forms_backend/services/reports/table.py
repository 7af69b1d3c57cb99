"""The columns of the table, and the order of its rows."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from forms_backend.fields import FIELD_TYPES, Element
from forms_backend.fields.charts import ANSWERED, Grid, values_in
from forms_backend.models import Form, HeldResponse, Response
from forms_backend.services.reports import tallies
from forms_backend.services.reports.collation import sort_key
from forms_backend.services.reports.counting import Counts
from forms_backend.services.reports.filters import Selection
from forms_backend.services.reports.questions import Column, Earlier, Questions, Series, questions_of

Ranked = tuple[Any, int]  # what a response is sorted by, and its id


def table_columns(form: Form) -> list[Column]:
    """Without the removed questions, and rows of a grid, that nobody answered."""
    columns = Column.all_of(questions_of(form))
    if not any(column.is_removed for column in columns):
        return columns
    counts = tallies.caught_up(form)
    return [column for column in columns if not column.is_removed or _is_answered(column, counts)]


def _is_answered(column: Column, counts: Counts) -> bool:
    own, chart = column.series, column.series.kind.chart
    if column.row and isinstance(chart, Grid):
        in_row = chart.row(column.row, list(own.options.values()), counts.marks[own.name])["answered"]
        if in_row or column.row.get("removed"):
            return bool(in_row)
    every = (series for series in counts.questions.series.values() if series.key == own.key)
    return any(counts.marks[series.name][ANSWERED] for series in every)


def table_cells(response: Response | HeldResponse, columns: list[Column], questions: Questions) -> list[dict[str, Any]]:
    """Each has its text, and the stored answer with the type that took it, for a file's link or a drawing."""
    return _cells(response.version_id, response.answers, columns, questions)


def _cells(
    version_id: int, stored: dict[str, Any], columns: list[Column], questions: Questions
) -> list[dict[str, Any]]:
    answers = questions.merged(version_id, stored)
    types = {asked.series.key: asked.element["type"] for asked in questions.asked[version_id]}
    plain = {key for key, name in types.items() if not (FIELD_TYPES[name].takes_files or FIELD_TYPES[name].has_drawing)}
    return [
        {
            "text": column.label_in(answers) or "" if column.row else questions.words(column.key, answers),
            "type": types.get(column.series.key),
            "answer": stored.get(column.series.key),
            "is_only_text": column.series.key in plain,
        }
        for column in columns
    ]


def answers_shown(response: Response | HeldResponse) -> list[tuple[Column, dict[str, Any]]]:
    """The columns that its respondent was asked, with their cells."""
    questions = questions_of(response.form_id)
    asked = {each.series.key: each.element for each in questions.asked[response.version_id]}
    columns = [
        column
        for column in Column.all_of(questions)
        if column.series.key in response.answers and _was_asked(column, asked[column.series.key])
    ]
    shown = list(zip(columns, table_cells(response, columns, questions), strict=True))
    for column, cell in shown:
        if (entries := column.series.entries) and asked[column.key].get("elements") and cell["answer"]:
            cell["entries"] = _entry_table(response, column.key, entries)
    return shown


def _entry_table(response: Response | HeldResponse, key: str, entries: Questions) -> dict[str, Any]:
    """A repeating group's answer: the columns that any of its rows showed, and each row's cells beside them."""
    stored = [{f"{key}.{name}": answer for name, answer in row.items()} for row in response.answers[key]]
    columns = [column for column in Column.all_of(entries) if any(column.series.key in row for row in stored)]
    rows = (_cells(response.version_id, row, columns, entries) for row in stored)
    return {"columns": columns, "rows": [list(zip(columns, cells, strict=True)) for cells in rows]}


def _was_asked(column: Column, element: Element) -> bool:
    return not (column.row and "rows" in element) or any(row["value"] == column.row["value"] for row in element["rows"])


def ids_in_order(selection: Selection, column: Column | None, *, descending: bool) -> Sequence[int]:
    """By a column, or else by time. Earlier answers and then blanks come last either way; equals are newest first."""
    if column is None and (found := selection.without_reading()) is not None:
        order = ("-submitted_at", "-id") if descending else ("submitted_at", "id")
        return found.order_by(*order).values_list("pk", flat=True)  # type: ignore[return-value]
    if column is None:
        return [pk for _time, pk in sorted(((row.time, row.id) for row in selection.rows()), reverse=descending)]
    rank = _rank(column.series)
    given: list[Ranked] = []
    earlier: list[Ranked] = []
    blank: list[Ranked] = []
    for row in selection.rows():
        answer = column.answer_in(row.answers)
        if answer is None:
            blank.append((0, row.id))
        elif isinstance(answer, Earlier):
            earlier.append((sort_key(answer.words), row.id))
        else:
            given.append((rank(answer), row.id))
    ids: list[int] = []
    for part in (given, earlier, blank):
        part.reverse()
        ids += [pk for _key, pk in sorted(part, key=itemgetter(0), reverse=descending)]
    return ids


def _rank(series: Series) -> Callable[[Any], Any]:
    if series.entries:
        return len
    if series.options:
        places = {value: place for place, value in enumerate(series.options)}
        return lambda answer: [places.get(value, len(places)) for value in values_in(answer)]
    if series.kind.answer_kind in ("number", "moment"):
        return lambda answer: answer
    return lambda answer: sort_key(series.words(answer))
