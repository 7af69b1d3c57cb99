"""Counting seats. `Form.seats_taken` is a running count, changed only while the form's row is locked.

It has an entry for each limit of the live version: WHOLE_FORM for max_responses, "KEY:VALUE" for a capacity.
"""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from forms_backend.definition import Definition
from forms_backend.definition.pages import pages_of
from forms_backend.fields import Element, field_type
from forms_backend.models import Form
from forms_backend.schema import Option

WHOLE_FORM = ""

Answers = Mapping[str, Any]
Seats = dict[str, int]


@dataclass(frozen=True)
class SeatPlan:
    """The limits of one version."""

    limits: Seats
    seats_field: str | None
    # For each question that everyone must answer and whose options are all limited: the names of those limits.
    bottlenecks: list[list[str]]

    @classmethod
    def of(cls, definition: Definition) -> "SeatPlan":
        settings = definition["settings"]
        limits = {WHOLE_FORM: settings["max_responses"]} if "max_responses" in settings else {}
        for element in definition["elements"]:
            limits |= _capacities(element)
        bottlenecks = [
            list(capacities)
            for element in _asked_of_everyone(definition)
            if (capacities := _capacities(element)) and len(capacities) == len(element["options"])
        ]
        return cls(limits, settings.get("seats_field"), bottlenecks)

    def needed_by(self, answers: Answers) -> Seats:
        if not self.limits:
            return {}
        names = [WHOLE_FORM]
        for key, answer in answers.items():
            chosen = answer if isinstance(answer, list) else [answer]
            names += [f"{key}:{value}" for value in chosen if isinstance(value, str)]
        return dict.fromkeys((name for name in names if name in self.limits), self.party_size(answers))

    def left(self, taken: Seats, held: Seats | None = None) -> Seats:
        """`held` are the seats of someone who is correcting a response. They keep them, even under a lowered limit."""
        return {
            name: max(limit - taken.get(name, 0), 0) + (held or {}).get(name, 0) for name, limit in self.limits.items()
        }

    def is_full(self, left: Seats) -> bool:
        return left.get(WHOLE_FORM) == 0 or any(not any(left[name] for name in names) for names in self.bottlenecks)

    def counts_like(self, other: "SeatPlan") -> bool:
        return self.limits.keys() == other.limits.keys() and self.seats_field == other.seats_field

    def party_size(self, answers: Answers) -> int:
        size = answers.get(self.seats_field or "")
        # It may be blank, or come from a version that did not ask for a number.
        is_number = isinstance(size, int | float) and not isinstance(size, bool)
        return max(math.ceil(size or 0), 0) if is_number else 1


def seats_left(form: Form) -> Seats:
    """By the name of each limit that is live. Empty for a form without limits."""
    return SeatPlan.of(form.live.definition).left(form.seats_taken) if form.live else {}


def is_full(form: Form) -> bool:
    return form.live is not None and SeatPlan.of(form.live.definition).is_full(seats_left(form))


def options_by_limit(definition: Definition) -> dict[str, tuple[Element, Option]]:
    """The question and the option behind each name of a capacity."""
    return {
        _name(element, option): (element, option)
        for element in definition["elements"]
        for option in element.get("options", ())
        if "capacity" in option
    }


def lacking(needed: Seats, left: Seats) -> set[str]:
    return {name for name, count in needed.items() if count > left[name]}


def moved(taken: Seats, freed: Seats, needed: Seats) -> Seats:
    counts = Counter(taken)
    counts.update(needed)
    counts.subtract(freed)
    return dict(counts)


def recount(form: Form, plan: SeatPlan) -> Seats:
    """Reads every response, so it is done only when publishing changes what is counted."""
    taken: Counter[str] = Counter()
    if plan.limits:
        seated = form.responses.filter(waiting=False, screened_out=False)
        for answers in seated.values_list("answers", flat=True).iterator():
            taken.update(plan.needed_by(answers))
    return dict(taken)


def _capacities(element: Element) -> Seats:
    options = element.get("options", ())
    return {_name(element, option): option["capacity"] for option in options if "capacity" in option}


def _name(element: Element, option: Option) -> str:
    return f"{element['key']}:{option['value']}"


def _asked_of_everyone(definition: Definition) -> list[Element]:
    pages = [
        page
        for page in pages_of(definition)
        if not any(field_type(element).starts_page and "show_if" in element for element in page)
    ]
    # A dependent list may have nothing on offer.
    return [item for page in pages for item in page if item["required"] and not item.keys() & {"show_if", "depends_on"}]
