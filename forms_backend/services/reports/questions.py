"""The one rule by which the versions of a form are read together.

A question's answers form one series for as long as they mean the same: options are matched by value, and then by
label. After a change of type, scale or currency, an earlier answer joins the latest series if it reads as an answer to
it, as the text "12" does for a number. Otherwise it stays in a series of its own, and is never added to the others.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple, cast
from uuid import UUID

from django.utils import translation
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from forms_backend.definition.groups import children_of, holding
from forms_backend.definition.list_tables import namesakes
from forms_backend.definition.piping import readable
from forms_backend.fields import FIELD_TYPES, Element, Refusal, Settings, field_type
from forms_backend.fields.base import Cell
from forms_backend.fields.charts import Grid, values_in
from forms_backend.fields.choices import Choice
from forms_backend.fields.groups import numbered_lines
from forms_backend.fields.regional import currency_of, in_money
from forms_backend.languages import interface_for
from forms_backend.models import Form, Version
from forms_backend.schema import Definition, Json, as_json
from forms_backend.services.live.seats import Answers
from forms_backend.services.reports.collation import comparable

_YES_OR_NO = {"是": "yes", "否": "no"}
_LIST_MARK = re.compile("[,;，；、\n]")
_LEADING_ZERO = re.compile("0[0-9]")


class Series:
    """Those versions of one question whose answers can be added up, under the latest wording among them."""

    def __init__(self, element: Element, settings: Settings, *, removed: bool) -> None:
        self.key: str = element["key"]
        self.name = series_name(element, settings)
        self.kind, self.settings = field_type(element), settings
        self.is_removed = removed
        self.element = cast(Element, {**element, **({"removed": True} if removed else {})})
        self.currency = _currency(element, settings)
        self.is_choice = isinstance(self.kind, Choice)
        self.options: dict[str, Json] = {}  # by value, with Yes and No for a boolean
        self.renamed: dict[str, str] = {}  # from the value of a removed option to that of the one with its label
        self.namesakes: dict[str, str] = {}  # by value, fuller labels for a dependent list's options that share one
        self._by_label: dict[str, str] = {}
        self.entries: Questions | None = None  # of a repeating group: its own questions, keyed GROUP.CHILD
        for option in _options_of(element):
            self._add(option)

    def take_in(self, older: Element) -> None:
        """Append the options and rows that only the older wording has, marked as removed."""
        merged = as_json(self.element)
        for part in merged.keys() & {"options", "rows"}:
            known = {item["value"] for item in merged[part]}
            gone = [item | {"removed": True} for item in as_json(older).get(part, []) if item["value"] not in known]
            merged[part] = [*merged[part], *gone]
        for option in _options_of(older):
            if option["value"] in self.options or option["value"] in self.renamed:
                continue
            twin = self.option_called(option["label"])
            # Two cities may each have a North.
            if twin and len({one["parent"] for one in (option, self.options[twin]) if "parent" in one}) < 2:
                self.renamed[option["value"]] = twin
            else:
                self._add(option | {"removed": True})

    def _add(self, option: Json) -> None:
        self.options[option["value"]] = option
        self._by_label.setdefault(_meaning(option["label"]), option["value"])

    @property
    def listed(self) -> dict[str, Json]:
        """The options for where they stand side by side, away from the answer that each is offered after."""
        return self.options | {value: self.options[value] | {"label": label} for value, label in self.namesakes.items()}

    def option_called(self, label: str) -> str | None:
        return self._by_label.get(_meaning(label))

    def option_for(self, name: Any) -> str | None:
        """The option that is meant by a value from any version, by a label or by a boolean."""
        value = values_in(name)[0] if isinstance(name, bool) else str(name)
        return value if value in self.options else self.renamed.get(value) or self.option_called(value)

    @property
    def is_numeric(self) -> bool:
        return self.kind.answer_kind == "number"

    @property
    def has_unit(self) -> bool:
        return self.currency is not None or self.kind.is_stepped

    def words(self, answer: Any) -> str:
        """An answer that is not blank, as the table shows it."""
        if isinstance(answer, Earlier):
            return answer.words
        if self.is_choice:
            return "; ".join(self._labels(answer))
        if entries := self.entries:
            labels = {key: series.element["label"] for key, series in entries.columns.items()}
            return numbered_lines([[(labels[key], entries.words(key, row)) for key in labels] for row in answer])
        if self.element.get("money"):
            return in_money(answer, self.settings)
        return self.kind.display(self.element, answer)

    def cell(self, answer: Any) -> Cell:
        """As a spreadsheet holds it. An earlier answer is text there, which SUM and AVERAGE leave out."""
        if isinstance(answer, Earlier):
            return answer.words
        if self.is_choice and isinstance(answer, list):
            return "; ".join(f"“{label}”" if ";" in label else label for label in self._labels(answer))
        return self.words(answer) if self.is_choice or self.entries else self.kind.cell(self.element, answer)

    def _labels(self, answer: Any) -> list[str]:
        return [self.options[value]["label"] if value in self.options else value for value in values_in(answer)]

    def can_adopt(self, older: "Series") -> bool:
        """Whether answers of an older series may turn out to be answers to this one."""
        if older.has_unit or (older.kind.answer_kind == "compound" and not older.kind.chart.quotes):
            return False
        if self.kind.answer_kind == "text":  # Options and numbers keep their chart, which says more than quotes do.
            return older.kind.chart.quotes
        return self.is_choice or self.kind.answer_kind in ("number", "moment")

    def adopt(self, older: "Series", answer: Any) -> Any:
        """What an answer of the older series is in this one, or None if it does not read as an answer to it."""
        text = older.kind.display(older.element, answer) if older.is_numeric else older.words(answer)
        if self.is_choice:
            values = [self.option_called(part) for part in _LIST_MARK.split(text) if part.strip()]
            is_list = self.kind.answer_kind == "choices" and values and all(values)
            return self.option_called(text) or (list(dict.fromkeys(values)) if is_list else None)
        if self.kind.answer_kind == "text":
            return text
        try:
            if not self.is_numeric:
                return self.kind.clean({}, text, older.settings)
            if _LEADING_ZERO.match(text):  # a code, which a number would spoil
                return None
            number = answer if older.is_numeric else FIELD_TYPES["number"].clean({}, text, older.settings)
            return self.kind.clean(self.element, str(number), {}) if self.kind.is_stepped else number
        except Refusal:
            return None


@dataclass(frozen=True, slots=True)
class Earlier:
    """An answer that cannot be counted with those to its question as it is now."""

    series: Series
    answer: Any

    @property
    def words(self) -> str:
        element = self.series.element
        if not self.series.kind.is_stepped:
            return self.series.words(self.answer)
        # Not "4/5", which a spreadsheet takes for a date.
        wording = (
            _("%(step)s out of %(max)s") if element["min"] == 1 else _("%(step)s on a scale of %(min)s to %(max)s")
        )
        return wording % {"step": self.answer, "min": int(element["min"]), "max": int(element["max"])}


class Asked(NamedTuple):
    """A question in one version."""

    element: Element
    series: Series
    latest: Series

    @property
    def home(self) -> Series:
        """Where its blanks count, and every answer that is not `Earlier`."""
        return self.latest if self.series is self.latest or self.latest.can_adopt(self.series) else self.series


class _Part(NamedTuple):
    """Stands for a version, with only the questions of one of its repeating groups."""

    pk: int
    number: int
    definition: Definition


class Questions:
    """Every question ever published, passwords aside. What the latest version lacks comes last, marked as removed."""

    def __init__(self, versions: Iterable[Version | _Part]) -> None:
        """The versions come newest first."""
        self.columns: dict[str, Series] = {}  # the latest series of each key
        self.series: dict[str, Series] = {}
        self.asked: dict[int, list[Asked]] = {}  # by the version's id, as are the numbers and conversions
        self.version_numbers: dict[int, int] = {}
        parts = []
        for age, version in enumerate(versions):
            parts.append(_Part(version.pk, version.number, {"settings": version.definition["settings"]}))
            elements = (
                element for element in readable(version.definition)["elements"] if field_type(element).is_stored
            )
            self.asked[version.pk] = [self._place(e, version.definition["settings"], age > 0) for e in elements]
            self.version_numbers[version.pk] = version.number
        latest = [series.element for series in self.columns.values()]
        for series in self.series.values():
            series.namesakes = namesakes(series.element | {"options": cast(Any, [*series.options.values()])}, latest)
            if series.kind.has_rows:
                series.entries = Questions(self._part_for(series, part) for part in parts)
                series.element = holding(series.element, [each.element for each in series.entries.columns.values()])
        # Whatever a filter or a figure may name: each column, and after a group its own questions.
        self.named = {
            key: each
            for name, series in self.columns.items()
            for key, each in ({name: series} | (series.entries.columns if series.entries else {})).items()
        }
        self.conversions = {
            pk: [(each.series.key, convert) for each in asked if (convert := _conversion(each, pk))]
            for pk, asked in self.asked.items()
        }
        self.newest_version = max(self.asked, default=0)

    def _part_for(self, group: Series, part: _Part) -> _Part:
        asked = (each.element for each in self.asked[part.pk] if each.series is group)
        children = [child for element in asked for child in children_of(element)]
        return _Part(part.pk, part.number, {"settings": part.definition["settings"], "elements": children})

    def _place(self, element: Element, settings: Settings, is_old: bool) -> Asked:
        if series := self.series.get(series_name(element, settings)):
            series.take_in(element)
        else:
            series = Series(element, settings, removed=is_old)
            self.series[series.name] = series
        return Asked(element, series, self.columns.setdefault(series.key, series))

    def merged(self, version_id: int, stored: Answers) -> Answers:
        """A response's answers as the latest series hold them, or else as `Earlier`."""
        if not (conversions := self.conversions[version_id]):
            return stored
        return {**stored, **{key: convert(stored[key]) for key, convert in conversions if stored.get(key) is not None}}

    def label_of(self, key: str) -> str:
        """With its group's, for a question in a repeating group."""
        element = self.named[key].element
        return f"{self.label_of(element['group'])}: {element['label']}" if key not in self.columns else element["label"]

    def entries_in(self, key: str, answers: Answers) -> list[Answers]:
        """The merged rows of a repeating group. An answer from when it was something else has none."""
        rows = answers.get(key)
        return rows if isinstance(rows, list) else []

    def words(self, key: str, answers: Answers) -> str:
        """One of the merged answers as the table shows it, with what was typed for "Other"."""
        if key not in self.columns:
            group = self.columns[self.named[key].element["group"]]
            assert group.entries
            return "; ".join(filter(None, (group.entries.words(key, e) for e in self.entries_in(group.key, answers))))
        answer, other = answers.get(key), answers.get(f"{key}.other")
        text = "" if answer is None else self.columns[key].words(answer)
        return f"{text}: {other}" if other else text


class Column(NamedTuple):
    """In the table and in a spreadsheet, a grid has a column for each of its rows."""

    series: Series
    row: Json | None = None

    @classmethod
    def all_of(cls, questions: Questions) -> list["Column"]:
        columns = []
        for series in questions.columns.values():
            columns += [cls(series, row) for row in _rows_of(series)] or [cls(series)]
        return columns

    @property
    def key(self) -> str:
        return f"{self.series.key}.{self.row['value']}" if self.row else self.series.key

    @property
    def label(self) -> str:
        label: str = self.series.element["label"]
        return f"{label}: {self.row['label']}" if self.row else label

    @property
    def is_removed(self) -> bool:
        return bool(self.series.is_removed or (self.row and self.row.get("removed")))

    def answer_in(self, answers: Answers) -> Any:
        answer = answers.get(self.series.key)
        return answer.get(self.row["value"]) if self.row and isinstance(answer, dict) else answer

    def label_in(self, answers: Answers) -> str | None:
        """What was chosen in this row of a grid."""
        answer = self.answer_in(answers)
        if isinstance(answer, Earlier):
            return answer.words
        return self.series.options[answer]["label"] if answer in self.series.options else answer


def questions_of(form: Form | UUID) -> Questions:
    """Shared between threads, so never change what this returns."""
    form_id = form.pk if isinstance(form, Form) else form
    newest = Version.objects.filter(form_id=form_id).order_by("-pk").values_list("pk", flat=True).first()
    return _questions(form_id, newest or 0, interface_for(get_language() or "en"))


@lru_cache(maxsize=64)
def _questions(form_id: UUID, newest: int, language: str) -> Questions:
    """The language is that of Yes and No, which options are matched with, so it is never a respondent's."""
    versions = Version.objects.filter(form_id=form_id, pk__lte=newest).order_by("-number", "is_amended", "pk")
    with translation.override(language):
        return Questions(versions.iterator(20))


def series_name(element: Element, settings: Settings) -> str:
    kind = field_type(element)
    parts = [element["key"], kind.chart.name]
    if kind.is_stepped:  # Four out of five and four out of ten have no common average.
        parts += [str(int(element["min"])), str(int(element["max"]))]
    elif kind.answer_kind in ("moment", "compound"):
        parts.append(kind.name)
    return ":".join(filter(None, [*parts, _currency(element, settings)]))


def _conversion(asked: Asked, version_id: int) -> Callable[[Any], Any] | None:
    """None if the stored answers can be read as they are, which is the usual case."""
    if asked.series.entries:
        return partial(_convert_rows, asked, asked.series.entries, version_id)
    is_renamed = any(option["value"] in asked.series.renamed for option in _options_of(asked.element))
    if asked.series is asked.latest and not is_renamed:
        return None
    return partial(_convert, asked.series, asked.latest, asked.home is asked.latest)


def _convert(series: Series, latest: Series, may_adopt: bool, answer: Any) -> Any:
    if series.renamed and isinstance(answer, dict):
        answer = {row: series.renamed.get(value, value) for row, value in answer.items()}
    elif series.renamed:
        values = list(dict.fromkeys(series.renamed.get(value, value) for value in values_in(answer)))
        answer = values if isinstance(answer, list) else values[0]
    if series is latest:
        return answer
    adopted = latest.adopt(series, answer) if may_adopt else None
    return Earlier(series, answer) if adopted is None else adopted


def _convert_rows(asked: Asked, entries: Questions, version_id: int, stored: list[Answers]) -> Any:
    group = asked.series
    rows = [entries.merged(version_id, {f"{group.key}.{key}": part for key, part in row.items()}) for row in stored]
    return rows if group is asked.latest else Earlier(group, rows)


def _options_of(element: Element) -> list[Json]:
    kind = field_type(element)
    return list(map(as_json, kind.options(element) if isinstance(kind, Choice) else element.get("options", [])))


def _rows_of(series: Series) -> list[Json]:
    return as_json(series.element)["rows"] if isinstance(series.kind.chart, Grid) else []


def _currency(element: Element, settings: Settings) -> str | None:
    return currency_of(settings) if element.get("money") else None


def _meaning(label: str) -> str:
    plain = comparable(label)
    return _YES_OR_NO.get(plain, plain)
