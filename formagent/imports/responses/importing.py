"""From a sheet's rows to a form's responses. Each row is checked as a respondent's answers are."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.utils.translation import gettext as _

from formagent.imports.files import Cell
from formagent.imports.responses import matching, times
from formagent.imports.responses.asked import as_asked
from formagent.imports.responses.cells import CellReader, DependentList, Posted
from formagent.imports.responses.matching import NOTE, STATUS, TIME
from formagent.imports.responses.sheet import UploadedSheet
from forms_backend import limits
from forms_backend.definition import Definition
from forms_backend.definition.answers import read_answers
from forms_backend.definition.endings import is_screened_out
from forms_backend.definition.hints import shorten
from forms_backend.errors import BackendError
from forms_backend.fields import Refusal, field_type
from forms_backend.fields.regional import date_order
from forms_backend.services.access import User
from forms_backend.services.live.state import LiveForm
from forms_backend.services.responding import old_responses
from forms_backend.services.responding.old_responses import ImportResult, OldResponse


class BadColumns(BackendError):
    status = 422
    code = "bad_columns"


@dataclass
class Reading:
    """How a sheet is read: by default, or as the owner has put right."""

    sheet: UploadedSheet
    form: LiveForm
    columns: list[str]
    order: times.Order | None = None  # for dates that do not show it themselves

    @property
    def definition(self) -> Definition:
        return self.form.live.definition

    @property
    def zone(self) -> ZoneInfo:
        """Of times that name none. Our own export names it in the heading."""
        heading = self.sheet.headings[self.columns.index(TIME)] if TIME in self.columns else ""
        for name in re.findall(r"[(（]([\w/+-]+)[)）]", heading):
            with suppress(ZoneInfoNotFoundError, ValueError, OSError):
                return ZoneInfo(name)
        return ZoneInfo(self.definition["settings"].get("time_zone", "UTC"))

    def undecided_date(self, places: Sequence[int]) -> tuple[int, Cell] | None:
        """The first date in these columns that could be two days, unless another tells which."""
        if self._sheets_order():
            return None
        dates = ((number, cells[place]) for number, cells in self.sheet.rows for place in places)
        return next((found for found in dates if times.ambiguous(found[1])), None)

    def usual_order(self) -> times.Order | None:
        regional = date_order(self.definition["settings"])
        return self.order or ("DMY" if regional == "DMY" else "MDY" if regional == "MDY" else None)

    def order_of(self, place: int) -> times.Order | None:
        return times.order_shown(self.sheet.values(place)) or self._sheets_order() or self.usual_order()

    def _sheets_order(self) -> times.Order | None:
        return times.order_shown(cell for place in self._dated() for cell in self.sheet.values(place))

    def _dated(self) -> list[int]:
        targets = matching.targets_of(self.definition)
        dates = {TIME, *(name for name, t in targets.items() if field_type(t.element).answer_kind == "moment")}
        return [place for place, name in enumerate(self.columns) if name in dates]

    def check(self) -> None:
        choices, used = matching.choices_of(self.definition), [name for name in self.columns if name]
        for name in used:
            if name not in choices:
                message = _("The form has no question “%(name)s” that a column can fill.") % {"name": shorten(name)}
                raise BadColumns(message, hint=_("Use one of these: %(names)s.") % {"names": ", ".join(choices)})
            if used.count(name) > 1:
                message = _("More than one column is matched with “%(label)s”.") % {"label": choices[name]}
                raise BadColumns(message, hint=_("Leave one of them out."))
        if not set(used) - {TIME, STATUS, NOTE}:
            hint = _("Check that it is the right file, or say which column holds which question.")
            raise BadColumns(_("No column of that sheet is matched with a question of the form."), hint=hint)
        if not self.usual_order() and (found := self.undecided_date(self._dated())):
            message = _("“%(date)s” in row %(row)s could be two different days.") % {"row": found[0], "date": found[1]}
            hint = _("Say whether the day or the month comes first (date_order: DMY or MDY).")
            raise BadColumns(message, code="ambiguous_dates", hint=hint)


def bring_in(user: User, reading: Reading, *, is_trial: bool) -> ImportResult:
    """A trial stores nothing, and reports what would happen."""
    reading.check()
    reader, sound, refused = _RowReader(reading), [], {}
    for number, cells in reading.sheet.rows:
        try:
            sound.append(reader.response(number, cells))
        except Refusal as refusal:
            refused[number] = str(refusal)
    outcome = old_responses.add(user, reading.form, sound, is_trial=is_trial)
    outcome.refused = dict(sorted((refused | outcome.refused).items()))
    return outcome


class _RowReader:
    def __init__(self, reading: Reading) -> None:
        targets, settings = matching.targets_of(reading.definition), reading.definition["settings"]
        self.headings, self.zone = reading.sheet.headings, reading.zone
        self.places = {name: place for place, name in enumerate(reading.columns) if name}
        self.order = reading.order_of(self.places[TIME]) if TIME in self.places else None
        self.columns = []
        for name, place in self.places.items():
            if target := targets.get(name):
                order = reading.order_of(place) if field_type(target.element).answer_kind == "moment" else None
                read = CellReader(target, settings, order, reading.sheet.tool == "formagent")
                self.columns.append((place, target.element["key"], cache(read)))
        self.definition, self.unasked = as_asked(reading.definition, set(self.places))
        self.labels = {element["key"]: element["label"] for element in self.definition["elements"]}
        self.lists = [DependentList(element) for element in self.definition["elements"] if "depends_on" in element]
        self.statuses = settings.get("statuses", [])

    def response(self, number: int, cells: list[Cell]) -> OldResponse:
        if any(cell != "" for cell in cells[len(self.headings) :]):
            raise Refusal(_("It has more cells than there are headings."))
        posted: Posted = {}
        errors, given = {}, {}
        for place, key, read in self.columns:
            if cells[place] != "":
                given[key] = cells[place]
                try:
                    posted |= read(cells[place])
                except Refusal as refusal:
                    errors[key] = str(refusal)
        if not given:
            raise Refusal(_("It has no answers."))
        for dependent in self.lists:
            dependent.settle(posted)
        outcome = read_answers(self.definition, posted)
        for key, error in outcome.errors.items():
            errors.setdefault(key, f"{error} ({shorten(given[key])})" if key in given else error)
        if not errors:  # A refused answer hides its follow-ups.
            hidden = _("It is answered, though this row’s other answers hide the question.")
            errors = {key: hidden for key in given if key not in outcome.answers}
        if errors:
            raise Refusal(" ".join(_about(self.labels[key], error) for key, error in errors.items()))
        is_out = is_screened_out(self.definition, outcome.answers)
        for key in self.unasked:
            outcome.answers.pop(key, None)
        sent = self._time(cells)  # Saving a sheet again respells its times.
        source = [
            str(sent if place == self.places.get(TIME) else cell) for place, cell in enumerate(cells) if cell != ""
        ]
        note = self._cell(NOTE, cells)[: limits.MAX_PROSE_LENGTH]
        return OldResponse(number, source, outcome.answers, sent, self._status(cells), note, is_out)

    def _cell(self, name: str, cells: list[Cell]) -> str:
        return str(cells[self.places[name]]) if name in self.places else ""

    def _time(self, cells: list[Cell]) -> datetime | None:
        if TIME not in self.places:
            return None
        cell = cells[self.places[TIME]]
        try:
            return times.sent_at(cell, self.order, self.zone)
        except Refusal as refusal:
            reason = f"{refusal} ({shorten(cell)})" if cell != "" else str(refusal)
            raise Refusal(_about(self.headings[self.places[TIME]], reason)) from None

    def _status(self, cells: list[Cell]) -> str:
        status = self._cell(STATUS, cells)
        if status and status not in self.statuses:
            raise Refusal(
                _about(_("Status"), _("“%(answer)s” is not one of its options.") % {"answer": shorten(status)})
            )
        return status


def _about(label: str, error: str) -> str:
    return _("“%(label)s”: %(error)s") % {"label": shorten(label), "error": error}
