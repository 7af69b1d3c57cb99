"""Dates and times. They are stored as ISO text, which sorts in order and belongs to no time zone."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, Any, cast
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.errors import Problem
from forms_backend.fields.base import Cell, Element, FieldType, Posted, Refusal, Settings, error_in
from forms_backend.fields.characters import folded
from forms_backend.fields.properties import HELP, PLACEHOLDER, Schema
from forms_backend.fields.typed_dates import read_date, read_datetime, read_time
from forms_backend.schema import as_json

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

TODAY = "today"
_DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
_CLOCK = "[0-9]{2}:[0-9]{2}(:[0-9]{2})?"


def _properties(pattern: str, example: str) -> dict[str, Schema]:
    schema = {"type": "string", "pattern": f"^{pattern}$", "examples": [example]}
    bound, also = (
        (schema | {"pattern": f"^({pattern}|{TODAY})$"}, f', or "{TODAY}"') if _DAY in pattern else (schema, "")
    )
    return {
        **HELP,
        **PLACEHOLDER,
        "default": schema | {"description": "Filled in at the start."},
        "min": bound | {"description": f"The earliest answer{also}."},
        "max": bound | {"description": f"The latest answer{also}."},
    }


def today_in(settings: Settings) -> date:
    return timezone.now().astimezone(ZoneInfo(settings.get("time_zone") or "UTC")).date()


def as_of_today(element: Element, settings: Settings) -> Element:
    """With the day's date for a limit of "today". An element that has none comes back as it is."""
    if TODAY not in (element.get("min"), element.get("max")):
        return element
    clocks = {"min": "T00:00", "max": "T23:59:59"} if element["type"] == DateTime.name else {"min": "", "max": ""}
    dated = {name: f"{today_in(settings)}{clock}" for name, clock in clocks.items() if element.get(name) == TODAY}
    return cast(Element, {**element, **dated})


def _iso(moment: date | time) -> str:
    if isinstance(moment, datetime | time):
        return moment.isoformat(timespec="seconds" if moment.second else "minutes")
    return moment.isoformat()


class Moment(FieldType):
    answer_kind = "moment"
    template = "fields/moment.html"
    cell_type: type[date | time]
    example: str
    unreadable: "StrOrPromise"
    earliest: str | None = None  # browsers take a typed "27" for the year 0027
    latest: str | None = None  # without a maximum, browsers take six digits for the year

    def parse(self, entry: str, settings: Settings) -> date | time | None:
        raise NotImplementedError

    def in_iso(self, entry: str, settings: Settings) -> str | None:
        moment = self.parse(folded(entry), settings) if len(entry) <= limits.MAX_LINE_LENGTH else None
        return None if moment is None else _iso(moment)

    def limit(self, element: Element, bound: str) -> str | None:
        return self.in_iso(as_json(element)[bound], {}) if bound in element else None

    def floor(self, element: Element) -> str | None:
        """Below it, a year was cut short. There is none if the question's own limits reach that far back."""
        bounds = [element[name] for name in ("min", "max", "default") if name in element]
        return None if self.earliest is None or any(bound < self.earliest for bound in bounds) else self.earliest

    def clean(self, element: Element, entry: str, settings: Settings) -> str:
        answer, element = self.in_iso(entry, settings), as_of_today(element, settings)
        if answer is None:
            raise Refusal(str(self.unreadable))
        if (floor := self.floor(element)) and answer < floor:
            raise Refusal(_("Enter the year in full, like 2030."))
        if answer < (self.limit(element, "min") or answer):
            raise Refusal(_("Choose %(min)s or later.") % {"min": self.display(element, element["min"])})
        if answer > (self.limit(element, "max") or answer):
            raise Refusal(_("Choose %(max)s or earlier.") % {"max": self.display(element, element["max"])})
        return answer

    def sample(self, element: Element, settings: Settings) -> str:
        element = as_of_today(element, settings)
        return self.limit(element, "min") or self.limit(element, "max") or self.example

    def neighbours(self, answer: str) -> list[str]:
        step = timedelta(days=1) if self.cell_type is date else timedelta(seconds=1)
        found = []
        for shift in (-step, timedelta(0), step):
            with suppress(ValueError, OverflowError):
                moment = datetime.fromisoformat(f"2000-01-02T{answer}" if self.cell_type is time else answer) + shift
                day, clock = moment.isoformat(timespec="seconds").split("T")
                found.append({date: day, time: clock}.get(self.cell_type, f"{day}T{clock}"))
        return found

    def cell(self, element: Element, answer: Any) -> Cell:
        try:
            return self.cell_type.fromisoformat(answer)
        except ValueError:
            return super().cell(element, answer)

    def render(self, element: Element, *, posted: Posted, error: str | None, settings: Settings) -> SafeString:
        """A browser's picker drops whatever is not ISO text, so a link's date is rewritten, or shown as text."""
        if entry := self.entry(element, posted):
            try:
                posted = self.as_posted(element, self.clean({}, entry, settings))
            except Refusal:
                element = cast(Element, {**element, "as_text": True})
        return super().render(as_of_today(element, settings), posted=posted, error=error, settings=settings)

    def control_attributes(self, element: Element) -> dict[str, Any]:
        bounds = {"min": element.get("min", self.floor(element)), "max": element.get("max", self.latest)}
        extra = {"type": "text"} if element.get("as_text") else bounds
        return super().control_attributes(element) | extra | {"placeholder": element.get("placeholder")}

    def assets(self, element: Element) -> tuple[str, ...]:
        return ("respond/widgets.css",)

    def problems(self, element: Element) -> Iterator[Problem]:
        element = as_of_today(element, {})
        yield from super().problems(element)
        for bound in ("min", "max"):
            if bound in element and self.limit(element, bound) is None:
                message = _("“%(label)s” has the limit %(limit)s, which is not a real date or time.")
                yield error_in(element, "invalid_limit", message, str(self.unreadable), limit=element.get(bound))


class Date(Moment):
    name = "date"
    cell_type = date
    is_a_day = True
    title = gettext_lazy("Date")
    description = "A calendar day."
    other_names = ("day", "birthday", "calendar")
    example = "2030-05-10"
    properties = _properties(_DAY, example)
    attributes = {"type": "date"}
    unreadable = gettext_lazy("Enter a real date, like 2030-05-10.")
    earliest, latest = "1000-01-01", "9999-12-31"

    def parse(self, entry: str, settings: Settings) -> date | None:
        return read_date(entry, settings)


class Time(Moment):
    name = "time"
    cell_type = time
    title = gettext_lazy("Time")
    description = "A time of day."
    other_names = ("clock", "hour")
    example = "14:30"
    properties = _properties(_CLOCK, example)
    attributes = {"type": "time"}
    unreadable = gettext_lazy("Enter a time, like 14:30.")

    def parse(self, entry: str, settings: Settings) -> time | None:
        return read_time(entry)


class DateTime(Moment):
    name = "datetime"
    cell_type = datetime
    title = gettext_lazy("Date and time")
    description = "A day and a time on it, without a time zone."
    other_names = ("date_time", "datetime-local", "timestamp")
    example = "2030-05-10T14:30"
    properties = _properties(f"{_DAY}T{_CLOCK}", example)
    attributes = {"type": "datetime-local"}
    unreadable = gettext_lazy("Enter a date and a time, like 2030-05-10 14:30.")
    earliest, latest = "1000-01-01T00:00", "9999-12-31T23:59"

    def parse(self, entry: str, settings: Settings) -> datetime | None:
        return read_datetime(entry, settings)

    def display(self, element: Element, answer: Any) -> str:
        is_moment = isinstance(answer, str) and re.fullmatch(f"{_DAY}T{_CLOCK}", answer)
        return answer.replace("T", " ") if is_moment else super().display(element, answer)
