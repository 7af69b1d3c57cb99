"""What a form's responses add up to, across all its versions."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from forms_backend.fields.charts import ANSWERED, SHOWN, Figures
from forms_backend.models import Form
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.live import seats
from forms_backend.services.live.seats import Answers
from forms_backend.services.live.waiting_list import count_waiting
from forms_backend.services.reports import tallies
from forms_backend.services.reports.counting import QUOTES, Counts
from forms_backend.services.reports.filters import ResponseFilter, Selection
from forms_backend.services.reports.marks import Key, QuizSummary, sum_up_quiz
from forms_backend.services.reports.questions import Questions, Series
from forms_backend.services.reports.responses import counted
from forms_backend.services.reports.rows import read_rows
from forms_backend.services.reports.standing import count_statuses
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

    @property
    def skipped(self) -> int:
        return self.shown - self.answered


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
    waiting: int  # on the whole waiting list. They are in no other figure, unless the filter asks for them.
    screened_out: int  # of the total
    statuses: dict[str, int]
    quiz: QuizSummary | None
    asked: Questions

    @property
    def status_counts(self) -> list[tuple[str, int]]:
        """For a template, where a status called "items" would hide the dict's own."""
        return list(self.statuses.items())


def summarise(user: User, form_id: FormId, chosen: ResponseFilter | None = None) -> Summary:
    form = get_form(user, form_id, Need.READ_RESPONSES)
    if chosen:
        selection = Selection(form, chosen)
        counts = Counts(selection.questions, form.time_zone, {})
        for rows in selection.batches():
            counts.extend(rows)
    else:
        counts = tallies.caught_up(form)
    quoted = form.responses.filter(pk__in={pk for ids in counts.newest.values() for pk in ids})
    answers = {row.id: row.answers for rows in read_rows(quoted, counts.questions) for row in rows}
    questions = [each for series in counts.questions.series.values() for each in _with_entries(series, counts, answers)]
    return Summary(
        total=counts.total,
        timeline=timeline_of(counts.days, form.time_zone),
        seats=_seats(form),
        questions=[question for question in questions if question.shown or not question.removed],
        waiting=count_waiting(form),
        screened_out=Selection(form, chosen or ResponseFilter()).count_screened_out() if form.has_screening else 0,
        statuses=count_statuses(form, selection.responses() if chosen else counted(form)) if form.statuses else {},
        quiz=sum_up_quiz(Selection(form, chosen or ResponseFilter())) if Key(counts.questions) else None,
        asked=counts.questions,
    )


def sum_up(series: Series, counts: Counts, quoted: dict[int, Answers]) -> QuestionSummary:
    chart, element, marks = series.kind.chart, series.element, counts.marks[series.name]
    figures = chart.figures({**element, "options": list(series.listed.values())}, marks)
    label = element["label"]
    if group := counts.questions.columns.get(element.get("group", "")):
        label = f"{group.element['label']}: {label}"
    elif chart.quotes:
        texts = (counts.questions.words(series.key, quoted[pk]) for pk in counts.newest[series.name] if pk in quoted)
        figures["recent"] = [text for text in texts if text]
    if series.currency:
        figures |= {"currency": series.currency, "amounts": _amounts(figures, series)}
    removed, shown, answered = series.is_removed, marks[SHOWN], marks[ANSWERED]
    return QuestionSummary(series.key, label, element["type"], chart.name, removed, shown, answered, figures)


def _with_entries(series: Series, counts: Counts, quoted: dict[int, Answers]) -> Iterator[QuestionSummary]:
    """A repeating group is followed by its own questions, which quote from its newest entries."""
    yield sum_up(series, counts, quoted)
    if entries := series.entries:
        answers = (quoted[pk] for pk in counts.newest[series.name] if pk in quoted)
        rows = [row for each in answers for row in counts.questions.entries_in(series.key, each)]
        for child in entries.series.values():
            question = sum_up(child, counts, {})
            if child.kind.chart.quotes:
                question.figures["recent"] = list(filter(None, (entries.words(child.key, row) for row in rows)))[
                    :QUOTES
                ]
            yield question


def _amounts(figures: Figures, series: Series) -> dict[str, str]:
    return {name: series.words(figures[name]) for name in ("average", "lowest", "highest", "sum") if name in figures}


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
