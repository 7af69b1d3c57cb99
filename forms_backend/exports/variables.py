"""The responses as a statistics program wants them: short names, numeric codes, and one fact in each column."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from functools import partial
from typing import Any, Literal

from django.db.models import BooleanField
from django.utils.translation import gettext as _

from forms_backend.exports.sheet import Cell, PhoneNumber, Sheet
from forms_backend.fields.charts import values_in
from forms_backend.fields.options import Option
from forms_backend.models import Response
from forms_backend.services.live.seats import Answers
from forms_backend.services.reports import standing
from forms_backend.services.reports.marks import Key
from forms_backend.services.reports.questions import Column, Earlier, Questions, Series
from forms_backend.services.reports.rows import Row

Kind = Literal["code", "number", "text", "date", "time", "datetime"]
Read = Callable[[Row, Answers], Cell]

# With a suffix, it still fits the 32 characters of Stata and SAS.
_SHORT_NAME = re.compile(r"[A-Za-z]([A-Za-z0-9_]{0,18}[A-Za-z0-9])?")
_RESERVED = ("all", "and", "by", "eq", "ge", "gt", "le", "lt", "ne", "not", "or", "to", "with")  # by SPSS
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")
_MOMENTS: dict[type, Kind] = {date: "date", time: "time", datetime: "datetime"}


@dataclass(frozen=True)
class Variable:
    name: str
    label: str
    kind: Kind
    read: Read
    key: str = ""  # of its question
    codes: Mapping[int, str] = field(default_factory=dict)


class Names:
    """Hands out names that differ even where case does not count."""

    def __init__(self) -> None:
        self.taken = set(_RESERVED)

    def claim(self, wanted: str) -> str:
        name, count = wanted, 1
        while name.lower() in self.taken:
            count += 1
            name = f"{wanted}_v{count}"
        self.taken.add(name.lower())
        return name


class Dataset:
    """A row for each response."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.names = sheet, Names()
        self._languages: dict[int, str] = {}  # of the latest batch
        self._has_languages = sheet.form.responses.exclude(language="").exists()
        self.response_id = Variable(self.names.claim("response_id"), _("Response number"), "number", lambda r, _a: r.id)
        self.variables = [self.response_id, *variables_of(sheet.questions, self.names)]
        self.variables += [replace(one, name=self.names.claim(one.name)) for one in self._about_the_response()]

    def batches(self) -> Iterator[list[Row]]:
        for batch in self.sheet.batches():
            if self._has_languages:
                these = self.sheet.form.responses.filter(id__range=(batch[0].id, batch[-1].id))
                self._languages = dict(these.values_list("id", "language"))
            yield batch

    def cells(self, row: Row) -> list[Cell]:
        return [variable.read(row, row.answers) for variable in self.variables]

    def _about_the_response(self) -> Iterator[Variable]:
        sheet = self.sheet
        submitted = _("Submitted") + f" ({sheet.zone.key})"
        yield Variable("submitted", submitted, "datetime", lambda row, _a: _on_the_clock(row, sheet))
        yield Variable("version", _("Version"), "number", lambda r, _a: sheet.questions.version_numbers[r.version_id])
        if self._has_languages:
            yield Variable("language", _("Language"), "text", lambda row, _a: self._languages.get(row.id) or None)
        after_the_answers = sheet.headings()[len(sheet.columns) + 2 :]
        for name, label in zip(standing.parts_used(sheet.form), after_the_answers, strict=False):
            codes = _no_or_yes() if isinstance(Response._meta.get_field(name), BooleanField) else {}
            yield Variable(name, label, "code" if codes else "text", partial(_standing, sheet, name), codes=codes)
        if Key(sheet.questions):
            yield Variable("score", _("Score"), "number", lambda row, _a: sheet.marks[row.id].score)
            yield Variable("max_score", _("Out of"), "number", lambda row, _a: sheet.marks[row.id].max_score)


class Entries:
    """A repeating group, with a row for each entry."""

    def __init__(self, data: Dataset, group: Variable, questions: Questions) -> None:
        self.data, self.group, names = data, group, Names()
        entry = Variable(names.claim("entry"), _("Entry"), "number", lambda _row, _answers: None)
        names.claim(data.response_id.name)
        self.asked = variables_of(questions, names)
        self.variables = [data.response_id, entry, *self.asked]

    @classmethod
    def all_of(cls, data: Dataset) -> list["Entries"]:
        counts = (one for one in data.variables if one.key and one.kind == "number")
        return [cls(data, one, inner) for one in counts if (inner := data.sheet.questions.columns[one.key].entries)]

    def rows(self, row: Row) -> list[list[Cell]]:
        entries = enumerate(self.data.sheet.questions.entries_in(self.group.key, row.answers), 1)
        return [[row.id, number, *(one.read(row, entry) for one in self.asked)] for number, entry in entries]

    def side_by_side(self, rows: list[Row]) -> Iterator[tuple[Variable, list[Cell]]]:
        """For a file that holds one table: columns for the first entry, for the second, and so on."""
        every = [self.rows(row) for row in rows]
        for entry in range(max(map(len, every), default=0)):
            for place, one in enumerate(self.asked, 2):
                name = self.data.names.claim(f"{self.group.name}_{entry + 1}_{one.name}")
                cells = [own[entry][place] if entry < len(own) else None for own in every]
                yield replace(one, name=name, label=f"{self.group.label} {entry + 1}: {one.label}"), cells


def variables_of(questions: Questions, names: Names) -> list[Variable]:
    """A key that is short and plain is the name, and else the question's number is. Whole questions choose first."""
    columns = list(questions.columns.values())
    own_keys = {one.key: one.key.removeprefix(f"{one.element.get('group')}.") for one in columns}
    stems = {key: names.claim(own) for key, own in own_keys.items() if _SHORT_NAME.fullmatch(own)}
    stems |= {one.key: names.claim(f"q{number}") for number, one in enumerate(columns, 1) if one.key not in stems}
    return [
        replace(part, name=names.claim(f"{stem}_{part.name}") if part.name else stem, key=series.key)
        for series in columns
        for stem in [stems[series.key]]
        for part in (*_parts_of(series, questions), *_texts_beside(series, questions))
    ]


def _parts_of(series: Series, questions: Questions) -> Iterable[Variable]:
    """Each is named by its suffix."""
    label, kind, codes = series.element["label"], series.kind, _codes_of(series)
    labels = {code: series.namesakes.get(value) or series.options[value]["label"] for value, code in codes.items()}

    def answer_in(answers: Answers) -> Any:
        return None if isinstance(answer := answers.get(series.key), Earlier) else answer

    def code_of(answer: Any) -> int | None:
        return codes.get(next(iter(values_in(answer)), "")) if answer is not None else None

    def each_option(kind: Kind, read: Callable[[str, Row, Answers], Cell], **more: Any) -> Iterator[Variable]:
        for value, code in codes.items():
            yield Variable(str(code).replace("-", "m"), f"{label}: {labels[code]}", kind, partial(read, value), **more)

    def place_of(value: str, row: Row, answers: Answers) -> Cell:
        ranked = answer_in(answers) or []
        return ranked.index(value) + 1 if value in ranked else None

    def in_grid(column: Column, row: Row, answers: Answers) -> Cell:
        return code_of(column.answer_in(answers)) if answer_in(answers) else None

    if grid := [column for column in Column.all_of(questions) if column.series is series and column.row]:
        return [
            Variable(str(n), one.label, "code", partial(in_grid, one), codes=labels) for n, one in enumerate(grid, 1)
        ]
    if series.entries:
        return [Variable("", label, "number", partial(_count_entries, series, questions))]
    if kind.is_ordered:
        return each_option("number", place_of)
    if kind.answer_kind == "choices":
        return each_option("code", partial(_is_ticked, series, _offered(series, questions)), codes=_no_or_yes())
    if series.is_choice:
        return [Variable("", label, "code", lambda _row, answers: code_of(answer_in(answers)), codes=labels)]
    cell_kind = "number" if series.is_numeric else _MOMENTS.get(getattr(kind, "cell_type", str), "text")
    return [
        Variable("", label, cell_kind, lambda _row, answers: _cell(series, answer_in(answers)), codes=_ends(series))
    ]


def _texts_beside(series: Series, questions: Questions) -> Iterator[Variable]:
    key, label = series.key, series.element["label"]
    asked = [one for version in questions.asked.values() for one in version if one.latest is series]
    options: Iterable[Option] = (option for one in asked for option in one.element.get("options", ()))
    if other := next((option["label"] for option in options if option.get("other")), None):
        yield Variable("other", f"{label}: {other}", "text", lambda _row, answers: answers.get(f"{key}.other"))
    if any(one.series is not series for one in asked):

        def earlier(row: Row, answers: Answers) -> Cell:
            return answer.words if isinstance(answer := answers.get(key), Earlier) else None

        yield Variable("old", _("%s (answers that fit only an earlier version)") % label, "text", earlier)


def _codes_of(series: Series) -> dict[str, int]:
    """Options count from 1, unless their values are numbers already, as those of an imported survey often are."""
    if series.kind.answer_kind == "boolean":
        return {"no": 0, "yes": 1}
    are_codes = all(map(_WHOLE_NUMBER.fullmatch, series.options))
    return {value: int(value) if are_codes else place for place, value in enumerate(series.options, 1)}


def _offered(series: Series, questions: Questions) -> dict[int, set[str | None]]:
    """By version. A box that someone never saw is missing, and not unticked."""
    return {
        version_id: {series.option_for(option["value"]) for option in one.element["options"]}
        for version_id, asked in questions.asked.items()
        for one in asked
        if one.series is series
    }


def _is_ticked(series: Series, offered: Mapping[int, set[str | None]], value: str, row: Row, answers: Answers) -> Cell:
    answer = answers.get(series.key)
    if series.key not in answers or isinstance(answer, Earlier):
        return None
    if answer is not None and value in values_in(answer):
        return 1
    return 0 if value in offered.get(row.version_id, [value]) else None


def _count_entries(series: Series, questions: Questions, row: Row, answers: Answers) -> Cell:
    return len(questions.entries_in(series.key, answers)) if series.key in answers else None


def _cell(series: Series, answer: Any) -> Cell:
    cell = None if answer is None else series.cell(answer)
    is_phone = series.kind.is_contact and isinstance(cell, str) and cell[1:].isdigit()
    return PhoneNumber(cell) if is_phone else cell


def _ends(series: Series) -> dict[int, str]:
    element = series.element
    ends = ((element.get("min"), element.get("min_label")), (element.get("max"), element.get("max_label")))
    return {int(step): label for step, label in ends if label and step is not None}


def _no_or_yes() -> dict[int, str]:
    return {0: _("No"), 1: _("Yes")}


def _on_the_clock(row: Row, sheet: Sheet) -> datetime:
    return row.submitted_at.astimezone(sheet.zone).replace(tzinfo=None, microsecond=0)


def _standing(sheet: Sheet, name: str, row: Row, answers: Answers) -> Cell:
    value = sheet.standing_of(row)[name]
    return int(value) if isinstance(value, bool) else value or None
