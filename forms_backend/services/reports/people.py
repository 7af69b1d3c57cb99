"""Responses as people, by name: for the door list, and for choosing whom a change is about."""

import re
from dataclasses import dataclass, replace
from itertools import islice

from django.utils.translation import gettext as _

from forms_backend.models import Form
from forms_backend.services.live.seats import SeatPlan
from forms_backend.services.reports.collation import comparable, sort_key
from forms_backend.services.reports.filters import ResponseFilter, Selection
from forms_backend.services.reports.questions import Questions
from forms_backend.services.reports.rows import Row

MOST_AT_THE_DOOR = 2_000

_QUOTED = re.compile(r"\[[^][]*\]")  # an earlier answer, as in “Why, [Name]?”
_ASKS_A_NAME = re.compile(r"\b(?:sur)?name\b|姓名|名字|称呼|昵称", re.IGNORECASE)
_MEANS_ARRIVED = re.compile(r"arrived|checked[ -]in|present|here|attended|已?(?:到场|到达|签到|入场)|已到")


@dataclass(frozen=True)
class Attendee:
    id: int
    name: str
    detail: str  # to tell namesakes apart
    seats: int
    status: str
    earlier_status: str
    waiting: bool


@dataclass(frozen=True)
class DoorList:
    people: list[Attendee]
    mark: str  # the status that a tap gives. Empty while the form has none that suits.
    is_cut_short: bool
    replaced: list[str]  # the statuses that say something, and that a tap would replace

    @property
    def expected(self) -> int:
        return sum(person.seats for person in self.people)

    @property
    def arrived(self) -> int:
        return sum(person.seats for person in self.people if self.mark and person.status == self.mark)


def people_in(selection: Selection, most: int) -> list[Attendee]:
    """The oldest `most`, in order of name."""
    form, questions = selection.form, selection.questions
    rows = list(islice(selection.rows(), most))
    if not (rows and form.live):
        return []
    plan, (naming, telling) = SeatPlan.of(form.live.definition), _keys(questions)
    stored = form.responses.filter(id__range=(rows[0].id, rows[-1].id))
    parts = stored.values_list("id", "person_name", "status", "earlier_status", "waiting")
    states = {part[0]: part[1:] for part in parts.iterator()}

    def person(row: Row) -> Attendee:
        name, detail = (_joined(keys, row, questions) for keys in (naming, telling))
        on_roster, status, earlier_status, waiting = states[row.id]
        name, detail = (on_roster or name, detail) if on_roster or name else (detail or _("No name"), "")
        return Attendee(row.id, name, detail, plan.party_size(row.stored), status, earlier_status, waiting)

    return sorted((person(row) for row in rows if row.id in states), key=lambda person: sort_key(person.name))


def door_list(form: Form, chosen: ResponseFilter, mark: str = "") -> DoorList:
    """Filtered by a status, it keeps those who had that status until they were ticked off."""
    mark = mark if mark in form.statuses else arrival_status(form)
    people = people_in(Selection(form, replace(chosen.of_those_admitted(form), status="")), MOST_AT_THE_DOOR + 1)
    kept = [
        person
        for person in people
        if chosen.status in ("", person.status) or (person.status, person.earlier_status) == (mark, chosen.status)
    ]
    replaced = [status for status in form.statuses[1:] if status != mark]
    return DoorList(kept, mark, len(people) > MOST_AT_THE_DOOR, replaced)


def arrival_status(form: Form) -> str:
    return next((status for status in form.statuses[1:] if _MEANS_ARRIVED.fullmatch(comparable(status))), "")


def _keys(questions: Questions) -> tuple[list[str], list[str]]:
    """The questions that say who it is, and the one that says most beside them."""
    every = sorted(questions.columns.values(), key=lambda series: series.is_removed)
    texts = [series for series in every if series.kind.may_be_a_name or series.is_choice]
    named = [series.key for series in texts if _ASKS_A_NAME.search(_QUOTED.sub("", series.element["label"]))][:2]
    naming = named or [series.key for series in texts if series.kind.may_be_a_name][:1]
    limited = [series.key for series in every if any("capacity" in option for option in series.options.values())]
    others = [*limited, *(series.key for series in every if series.kind.is_contact), *(series.key for series in texts)]
    return naming, [key for key in others if key not in naming][:1]


def _joined(keys: list[str], row: Row, questions: Questions) -> str:
    return " ".join(filter(None, (questions.words(key, row.answers) for key in keys)))
