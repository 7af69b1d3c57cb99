"""The responses of a form as headings and rows of typed cells, across all its versions."""

from collections.abc import Iterator
from datetime import date, time
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from forms_backend.fields import Element, field_type
from forms_backend.models import Form, Response
from forms_backend.services.reports.responses import columns_of

BATCH = 500

Cell = str | int | float | date | time | None


class Column(NamedTuple):
    element: Element
    row: Element | None = None  # a matrix has a column for each of its rows


class Sheet:
    def __init__(self, form: Form, responses: QuerySet[Response]) -> None:
        self.form, self.zone = form, ZoneInfo(form.time_zone)
        self.questions = columns_of(form)
        self.columns = [Column(question, row) for question in self.questions for row in question.get("rows") or [None]]
        self.versions = {version.pk: version for version in form.versions.all()}
        self._asked = {
            pk: {e["key"]: e for e in version.definition["elements"]} for pk, version in self.versions.items()
        }
        # What arrives during the export is left out, since it may answer a version that has no columns here.
        newest = form.responses.order_by("-id").values_list("id", flat=True).first() or 0
        self.responses = responses.filter(id__lte=newest, version__in=self.versions).prefetch_related(None)

    def batches(self) -> Iterator[list[Response]]:
        """Oldest first. Each batch is a query of its own, so a slow download holds nothing open in the database."""
        after = 0
        while batch := list(self.responses.filter(id__gt=after).order_by("id")[:BATCH]):
            yield batch
            after = batch[-1].pk

    def headings(self) -> list[str]:
        wanted = [_("Submitted") + f" ({self.zone.key})", *map(_heading, self.columns), _("Response number")]
        distinct: dict[str, str] = {}
        for heading in wanted:
            candidate, count = heading, 1
            while candidate.casefold() in distinct:
                count += 1
                candidate = f"{heading} ({count})"
            distinct[candidate.casefold()] = candidate
        return list(distinct.values())

    def cells(self, response: Response) -> list[Cell]:
        asked = self._asked[response.version_id]
        submitted = response.submitted_at.astimezone(self.zone).replace(tzinfo=None, microsecond=0)
        answers = (_cell(column, asked.get(column.element["key"]), response.answers) for column in self.columns)
        return [submitted, *answers, response.pk]


def _heading(column: Column) -> str:
    label = f"{column.element['label']}: {column.row['label']}" if column.row else column.element["label"]
    return _("%(label)s (removed)") % {"label": label} if column.element.get("removed") else str(label)


def _cell(column: Column, asked: Element | None, answers: dict[str, Any]) -> Cell:
    answer = answers.get(column.element["key"])
    if asked is None or answer is None:
        return None
    # A question whose type was changed later holds answers that only its old type can show.
    element = column.element if column.element["type"] == asked["type"] else asked
    if column.row and element is column.element:
        chosen = answer.get(column.row["value"])
        return next((option["label"] for option in element["options"] if option["value"] == chosen), chosen)
    cell = field_type(element).cell(element, answer)
    other = answers.get(f"{element['key']}.other")
    return f"{cell}: {other}" if other else cell
