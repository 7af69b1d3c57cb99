"""The summary compared by one question: each other question's figures, side by side for each answer to it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import mean
from typing import Any

from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.definition.hints import shorten, suggest
from forms_backend.errors import InvalidFilter
from forms_backend.fields.charts import Figures, values_in
from forms_backend.services.reports.collation import comparable
from forms_backend.services.reports.counting import Counts
from forms_backend.services.reports.filters import Selection
from forms_backend.services.reports.marks import Key
from forms_backend.services.reports.questions import Earlier, Questions, Series
from forms_backend.services.reports.rows import Row
from forms_backend.services.reports.summary import QuestionSummary, sum_up

MOST_GROUPS = 30


@dataclass(frozen=True)
class Group:
    label: str
    total: int
    average_score: float | None
    questions: list[QuestionSummary]


@dataclass(frozen=True)
class Breakdown:
    key: str
    label: str
    groups: list[Group]
    left_out: int  # groups beyond the largest, or too small to show

    @property
    def tables(self) -> list[Figures]:
        """One for each question, or row of a grid, with a line for each group."""
        tables = []
        for alike in zip(*(group.questions for group in self.groups), strict=True):
            first = alike[0]
            if first.chart == "grid":
                for rows in zip(*(question.figures["rows"] for question in alike), strict=True):
                    tables.append(self._table(f"{first.label}: {rows[0]['label']}", list(rows)))
            else:
                lines = [{"answered": question.answered, **question.figures} for question in alike]
                tables.append(self._table(first.label, [_without_bins(line, first.chart) for line in lines]))
        return tables

    def _table(self, label: str, lines: list[Figures]) -> Figures:
        """A group has no bar for a removed option that none of it chose."""
        cells = [{cell["label"]: cell for cell in line.get("bars") or line.get("places", ())} for line in lines]
        headings = list(dict.fromkeys(heading for own in cells for heading in own))
        rows = [
            line | {"label": group.label, "cells": [own.get(heading) for heading in headings]}
            for group, line, own in zip(self.groups, lines, cells, strict=True)
        ]
        has = {f"has_{name}": any(name in line for line in lines) for name in ("average", "sum", "places")}
        return {"label": label, "headings": headings, "rows": rows, **has}


def can_group(series: Series) -> bool:
    kind = series.kind
    return not series.is_removed and (series.is_choice or kind.is_stepped or kind.may_be_a_name or kind.is_hidden)


def grouping_questions(questions: Questions) -> list[Series]:
    return list(filter(can_group, questions.columns.values()))


def break_down(selection: Selection, by: str) -> Breakdown:
    """Someone who ticked several boxes is in several groups. Like a filter, it shows no few anonymous responses."""
    questions = selection.questions
    series = questions.columns.get(by)
    if series is None or not can_group(series):
        hint = suggest(by, [other.key for other in grouping_questions(questions)])
        raise InvalidFilter(_("Responses cannot be compared by “%(key)s”.") % {"key": shorten(by)}, hint=hint)
    sizes, labels = Counter[Any](), {}
    for row in selection.rows():
        found = _groups_of(series, row)
        sizes.update(found.keys())
        labels.update({name: label for name, label in found.items() if name not in labels})
    fewest = limits.FEWEST_ANONYMOUS if selection.form.has_anonymous else 1
    kept = [name for name, size in sizes.most_common(MOST_GROUPS) if size >= fewest]
    places = {value: place for place, value in enumerate(series.options)}
    kept.sort(key=lambda name: (name is None, places.get(name, name if isinstance(name, int) else len(places))))
    counts = {name: Counts(questions, selection.form.time_zone, {}) for name in kept}
    key, scores = Key(questions), defaultdict[Any, list[float]](list)
    for rows in selection.batches():
        marks, members = key.marks_in(rows) if key else {}, defaultdict(list)
        for row in rows:
            for name in _groups_of(series, row).keys() & counts.keys():
                members[name].append(row)
                scores[name] += [marks[row.id].score] if key else []
        for name, own in members.items():
            counts[name].extend(own)
    others = [other for other in questions.named.values() if other is not series and _has_figures(other)]
    groups = [
        Group(
            labels[name],
            counts[name].total,
            round(mean(scores[name]), 2) if scores[name] else None,
            [sum_up(other, counts[name], {}) for other in others],
        )
        for name in kept
    ]
    return Breakdown(by, series.element["label"], groups, len(sizes) - len(kept))


def _groups_of(series: Series, row: Row) -> dict[Any, str]:
    """Labels, by what tells the groups apart. "Sales" and "sales " are one."""
    answer = row.answers.get(series.key)
    if answer is None:
        return {None: _("No answer")}
    if isinstance(answer, Earlier) or not (series.is_choice or series.kind.is_stepped):
        return {comparable(series.words(answer)): series.words(answer)}
    return {value: series.namesakes.get(value) or series.words(value) for value in values_in(answer)}


def _has_figures(series: Series) -> bool:
    return not series.is_removed and (series.kind.chart.counts_options or series.is_numeric)


def _without_bins(line: Figures, chart: str) -> Figures:
    """Each group's histogram has bins of its own, which cannot stand in one table."""
    return line | {"bars": []} if chart == "numbers" else line
