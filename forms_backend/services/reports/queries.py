"""Figures about a form's responses: a count, or a sum, average, minimum or maximum, in all or for each group."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from statistics import fmean
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.fields import Element, field_type
from forms_backend.models import Form, Response
from forms_backend.services.live import seats

MEASURES: dict[str, Callable[[list[float]], float]] = {"sum": sum, "average": fmean, "min": min, "max": max}


@dataclass
class Group:
    label: str = ""
    is_typed: bool = False  # the label is a respondent's own text, which is for the page alone
    count: int = 0
    numbers: list[float] = field(default_factory=list)

    def add(self, number: Any) -> None:
        self.count += 1
        if type(number) in (int, float):  # An earlier version may have asked for something else.
            self.numbers.append(number)


@dataclass(frozen=True)
class Query:
    measure: str = "count"  # or one of MEASURES, taken over the answers to `of`
    of: Element | None = None
    group_by: Element | None = None
    per_day: bool = False

    @property
    def is_grouped(self) -> bool:
        return self.per_day or self.group_by is not None

    def figure(self, group: Group) -> float | None:
        """None if nobody in the group gave a number."""
        if self.of is None:
            return group.count
        return round(MEASURES[self.measure](group.numbers), 2) if group.numbers else None


def count_by(form: Form, responses: QuerySet[Response], query: Query) -> tuple[Group, list[Group]]:
    """The whole, and its groups. Someone who ticked several options is in several groups, and once in the whole."""
    if not (query.of or query.is_grouped):
        return Group(count=responses.count()), []
    whole, zone = Group(), ZoneInfo(form.time_zone)
    groups: dict[str, Group] = defaultdict(Group)
    for option in (query.group_by or {}).get("options", []):
        groups[_folded(option["label"])].label = option["label"]
    rows = responses.prefetch_related(None).order_by("id").values_list("answers", "submitted_at")
    for answers, submitted_at in rows.iterator():
        number = answers.get(query.of["key"]) if query.of else None
        whole.add(number)
        for label, is_typed in _labels(query, answers, submitted_at.astimezone(zone)):
            group = groups[_folded(label)]
            if not group.label:
                group.label, group.is_typed = label, is_typed
            group.add(number)
    return whole, _ordered(list(groups.values()), query)


def seats_by_label(form: Form) -> list[tuple[str, int, int]]:
    """For each live limit: its option's label, or nothing for the whole form; the seats left; the seats in all."""
    assert form.live is not None
    definition = form.live.definition
    labels = {name: option["label"] for name, (_question, option) in seats.options_by_limit(definition).items()}
    limits = seats.SeatPlan.of(definition).limits
    return [(labels.get(name, ""), left, limits[name]) for name, left in seats.seats_left(form).items()]


def _labels(query: Query, answers: dict[str, Any], moment: datetime) -> list[tuple[str, bool]]:
    question = query.group_by
    if question is None:
        return [(moment.date().isoformat(), False)] if query.per_day else []
    answer = answers.get(question["key"])
    if answer in (None, "", [], {}):
        return [(_("No answer"), False)]
    if answer_kind(question) == "compound":
        return [(_("Answered"), False)]
    if question["type"] == "ranking" and isinstance(answer, list):
        answer = answer[0]  # Everyone ranks every option, so only the first tells people apart.
    return [_label(question, part) for part in (answer if isinstance(answer, list) else [answer])]


def _label(question: Element, answer: Any) -> tuple[str, bool]:
    for option in question.get("options", []):
        if option["value"] == answer:
            return option["label"], False
    if isinstance(answer, bool):
        return (_("Yes") if answer else _("No")), False
    if isinstance(answer, int | float):
        return field_type(question).display(question, answer), question["type"] not in ("rating", "scale")
    return " ".join(str(answer).split()), True


def _folded(label: str) -> str:
    """People type "3B", "3b" and "3 B" for the same class."""
    return "".join(label.casefold().split())


def _ordered(groups: list[Group], query: Query) -> list[Group]:
    if query.group_by and "options" in query.group_by:
        return groups
    if any(group.is_typed for group in groups):
        return sorted(groups, key=lambda group: (-group.count, group.label))
    return sorted(groups, key=lambda group: (len(group.label), group.label))
