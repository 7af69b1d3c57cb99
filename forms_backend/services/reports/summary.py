"""What a form's responses add up to, across all its versions."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.fields import field_type
from forms_backend.fields.charts import ANSWERED, SHOWN, Figures
from forms_backend.fields.choices import Choice
from forms_backend.models import Form, Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.live import seats
from forms_backend.services.reports import tallies
from forms_backend.services.reports.counting import ROW_FIELDS, Counts, Question, questions_in
from forms_backend.services.reports.filters import ResponseFilter, matching
from forms_backend.services.reports.responses import add_removed_parts, cells_of, responses_to
from forms_backend.services.reports.timeline import Timeline, timeline_of


@dataclass(frozen=True)
class QuestionSummary:
    key: str
    label: str
    type: str
    chart: str
    removed: bool  # It is no longer asked, or no longer in a way that can be counted with these answers.
    shown: int
    answered: int
    figures: Figures


@dataclass(frozen=True)
class SeatSummary:
    label: str
    limit: int
    taken: int
    left: int


@dataclass(frozen=True)
class Summary:
    total: int
    timeline: Timeline
    seats: list[SeatSummary]  # of the whole form, whatever the filter
    questions: list[QuestionSummary]


def summarise(user: User, form_id: FormId, chosen: ResponseFilter | None = None) -> Summary:
    form = get_form(user, form_id, Need.READ_RESPONSES)
    if chosen:
        counts = Counts(form.pk, form.time_zone, {})
        counts.extend(matching(user, form_id, chosen).order_by("id").values_list(*ROW_FIELDS).iterator(tallies.BATCH))
    else:
        counts = tallies.caught_up(form)
    quoted = responses_to(form).in_bulk({pk for ids in counts.newest.values() for pk in ids})
    questions = [_sum_up(question, counts, quoted) for question in _merged_questions(form)]
    return Summary(
        total=counts.total,
        timeline=timeline_of(counts.days, form.time_zone),
        seats=_seats(form),
        questions=[question for question in questions if question.shown or not question.removed],
    )


def _merged_questions(form: Form) -> list[Question]:
    """Under their latest wording. What the live version lacks comes last, and is marked as removed."""
    merged: dict[str, Question] = {}
    for version in form.versions.order_by("-number"):
        for series, chart, element in questions_in(version.definition):
            if isinstance(kind := field_type(element), Choice):
                element["options"] = kind.options(element)
            element["removed"] = version.pk != form.live_id
            add_removed_parts(merged.setdefault(series, Question(series, chart, element)).element, element)
    return list(merged.values())


def _sum_up(question: Question, counts: Counts, quoted: dict[Any, Response]) -> QuestionSummary:
    series, chart, element = question
    marks, key = counts.marks[series], element["key"]
    figures = chart.figures(element, marks)
    if chart.quotes:
        texts = (cells_of(quoted[pk], [element])[0] for pk in counts.newest[series] if pk in quoted)
        figures["recent"] = [text for text in texts if text]
    return QuestionSummary(
        key, element["label"], element["type"], chart.name, element["removed"], marks[SHOWN], marks[ANSWERED], figures
    )


def _seats(form: Form) -> list[SeatSummary]:
    if form.live is None:
        return []
    labels = {seats.WHOLE_FORM: _("Whole form")} | {
        name: f"{question['label']} · {option['label']}"
        for name, (question, option) in seats.options_by_limit(form.live.definition).items()
    }
    plan = seats.SeatPlan.of(form.live.definition)
    return [
        SeatSummary(labels[name], plan.limits[name], form.seats_taken.get(name, 0), left)
        for name, left in plan.left(form.seats_taken).items()
    ]
