"""Figures about a form's responses: a count, or a sum, average, minimum or maximum, in all or for each group."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from math import fsum
from statistics import fmean
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.definition.conditions import comparisons
from forms_backend.fields.charts import values_in
from forms_backend.models import Form
from forms_backend.services.live import seats
from forms_backend.services.live.seats import Answers
from forms_backend.services.reports.collation import fold, sort_key
from forms_backend.services.reports.comparisons import as_test
from forms_backend.services.reports.filters import Selection
from forms_backend.services.reports.questions import Earlier, Series

MEASURES: dict[str, Callable[[list[float]], float]] = {"sum": fsum, "average": fmean, "min": min, "max": max}


@dataclass
class Group:
    label: str = ""
    is_typed: bool = False  # the label is a respondent's own text, which is for the page alone
    count: int = 0
    numbers: list[float] = field(default_factory=list)
    earlier: list[Earlier] = field(default_factory=list)  # answers that cannot be added to the numbers
    givers: int = 0  # of the numbers. One response may give several, in a repeating group.

    def add(self, *answers: Any) -> None:
        """Those of one response."""
        before = len(self.numbers)
        for answer in answers:
            if answer is not None:
                (self.earlier if isinstance(answer, Earlier) else self.numbers).append(answer)
        self.count += 1
        self.givers += len(self.numbers) > before


@dataclass(frozen=True)
class Query:
    measure: str = "count"  # or one of MEASURES, taken over the answers to `of`
    of: Series | None = None
    group_by: Series | None = None
    per_day: bool = False

    @property
    def is_grouped(self) -> bool:
        return self.per_day or self.group_by is not None

    def figure(self, group: Group) -> float | None:
        """None if nobody in the group gave a number."""
        if self.of is None:
            return group.count
        return round(MEASURES[self.measure](group.numbers), 2) if group.numbers else None


def count_by(selection: Selection, query: Query) -> tuple[Group, list[Group]]:
    """The whole, and its groups. Someone who ticked several options is in several groups, and once in the whole."""
    if not (query.of or query.is_grouped):
        return Group(count=selection.count()), []
    whole, zone, series = Group(), ZoneInfo(selection.form.time_zone), query.group_by
    options = series.listed if series and series.kind.answer_kind != "compound" else {}
    groups = {f"={value}": Group(option["label"]) for value, option in options.items()}
    measured, grouped = _parts(selection, query.of), _parts(selection, series)
    for row in selection.rows():
        given, by_group = [], defaultdict[str, list[Any]](list)
        for answers in measured(row.answers):
            given.append(answers.get(query.of.key) if query.of else None)
            if series:
                labels = [each for part in grouped(answers) for each in _labels(series, part.get(series.key))]
            else:
                labels = [_named(row.submitted_at.astimezone(zone).date().isoformat())] if query.per_day else []
            for name, (label, is_typed) in {name: rest for name, *rest in labels}.items():
                if name not in groups:
                    groups[name] = Group(str(label), bool(is_typed))
                by_group[name].append(given[-1])
        whole.add(*given)
        for name, own in by_group.items():
            groups[name].add(*own)
    if selection.form.has_anonymous:  # The figure of a small group is that of a filter that leaves too few.
        for group in groups.values():
            if group.givers < limits.FEWEST_ANONYMOUS:
                group.numbers = []
    gone = {f"={value}" for value, option in options.items() if option.get("removed")}
    kept = [group for name, group in groups.items() if group.count or name not in gone]
    return whole, kept if options else _ordered(kept)


def _parts(selection: Selection, series: Series | None) -> Callable[[Answers], list[Answers]]:
    """A question in a repeating group has an answer in each entry. Only those that meet the filter's conditions count.

    The function gives each entry together with the answers outside the group, or else just the answers.
    """
    questions = selection.questions
    group = questions.columns.get(series.element.get("group", "")) if series else None
    if group is None or (entries := group.entries) is None:
        return lambda answers: [answers]
    own = [part for part in selection.chosen.where if all(c["field"] in entries.columns for c in comparisons(part))]
    tests = [as_test(condition, entries) for condition in own]

    def parts(answers: Answers) -> list[Answers]:
        kept = (entry for entry in questions.entries_in(group.key, answers) if all(test(entry) for test in tests))
        return [{**answers, **entry, group.key: [entry]} for entry in kept]

    return parts


def earlier_groups(whole: Group) -> list[tuple[Series, Group]]:
    """The numbers that were given on another scale or in another currency, each with its own kind."""
    groups: dict[Series, Group] = defaultdict(Group)
    for earlier in whole.earlier:
        if earlier.series.is_numeric:
            groups[earlier.series].add(earlier.answer)
    return list(groups.items())


def seats_by_label(form: Form) -> list[tuple[str, int, int]]:
    """For each live limit: its option's label, or nothing for the whole form; the seats left; the seats in all."""
    assert form.live is not None
    definition = form.live.definition
    labels = {name: option["label"] for name, (_question, option) in seats.options_by_limit(definition).items()}
    limits = seats.SeatPlan.of(definition).limits
    return [(labels.get(name, ""), left, limits[name]) for name, left in seats.seats_left(form).items()]


def _labels(series: Series, answer: Any) -> list[tuple[str, str, bool]]:
    """For each group that the answer is in: what tells it from the others, its label, and whether that was typed."""
    if answer is None:
        return [("", _("No answer"), False)]
    own = answer.series if isinstance(answer, Earlier) else series
    if own.kind.answer_kind == "compound":
        return [_named(_("Answered"))]
    if not own.options:
        return [_named(series.words(answer), is_typed=not own.kind.is_stepped)]
    # Everyone ranks every option, so only the first tells people apart.
    values = values_in(answer.answer if isinstance(answer, Earlier) else answer)[: 1 if own.kind.is_ordered else None]
    labels = {value: own.options[value]["label"] for value in values}
    return [(f"={value}", label, False) if own is series else _named(label) for value, label in labels.items()]


def _named(label: str, *, is_typed: bool = False) -> tuple[str, str, bool]:
    """People type "3B", "3b" and "3 B" for the same class."""
    return " " + "".join(fold(label).split()), " ".join(label.split()), is_typed


def _ordered(groups: list[Group]) -> list[Group]:
    if any(group.is_typed for group in groups):
        return sorted(groups, key=lambda group: (-group.count, sort_key(group.label)))
    return sorted(groups, key=lambda group: sort_key(group.label))
