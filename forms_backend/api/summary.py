"""The summary, as the figures behind its charts."""

from datetime import date
from typing import Any

from ninja import Field, Query, Router, Schema

from forms_backend.api.requests import ApiRequest
from forms_backend.api.responses import FilterQuery
from forms_backend.services.reports.breakdown import Breakdown, break_down
from forms_backend.services.reports.filters import ResponseFilter, select
from forms_backend.services.reports.summary import Summary, summarise

router = Router(tags=["responses"])


class PeriodCount(Schema):
    start: date
    count: int


class TimelineDetail(Schema):
    unit: str = Field(description="day, week or month")
    time_zone: str
    periods: list[PeriodCount]


class SeatCount(Schema):
    label: str
    limit: int
    taken: int
    left: int


class QuestionFigures(Schema):
    key: str
    label: str
    type: str
    chart: str = Field(description="choices, steps, numbers, grid, places, text, entries or count")
    removed: bool
    shown: int = Field(description="How many were shown the question.")
    answered: int = Field(description="Percentages are of these.")
    skipped: int = Field(description="How many were shown it and left it blank.")
    figures: dict[str, Any] = Field(
        description="By chart: bars, average, sum, currency, nps, rows, places, entries or recent."
    )


class QuizFigures(Schema):
    count: int
    max_score: float
    average: float
    median: float
    lowest: float
    highest: float
    passed: int | None = Field(description="Null without a pass mark.")
    to_mark: list[int] = Field(description="The ids of the responses that wait to be marked by hand.")
    bars: list[dict[str, Any]] = Field(description="How many scored 0-9%, 10-19% and so on.")
    hardest: list[dict[str, Any]] = Field(description="The questions that earned the smallest percent of their points.")


class GroupFigures(Schema):
    label: str
    total: int
    average_score: float | None
    questions: list[QuestionFigures]


class BreakdownDetail(Schema):
    key: str
    label: str
    groups: list[GroupFigures]
    left_out: int = Field(description="How many small groups are not shown.")


class SummaryDetail(Schema):
    total: int
    timeline: TimelineDetail
    seats: list[SeatCount]
    questions: list[QuestionFigures]
    waiting: int = Field(description="How many are on the waiting list. The other figures leave them out.")
    screened_out: int = Field(description="How many of the total were screened out. They hold no seat.")
    statuses: dict[str, int] = Field(description="How many responses have each status.")
    quiz: QuizFigures | None


@router.get("/forms/{form_id}/summary", response=SummaryDetail)
def get_summary(request: ApiRequest, form_id: str, filters: Query[FilterQuery]) -> Summary:
    """The figures behind each question's chart, responses over time, and seats left."""
    return summarise(request.auth, form_id, ResponseFilter.from_query(request.GET))


@router.get("/forms/{form_id}/summary/comparison", response=BreakdownDetail)
def compare_responses(request: ApiRequest, form_id: str, filters: Query[FilterQuery], by: str = "") -> Breakdown:
    """The same figures for each answer to the question whose key is `by`."""
    return break_down(select(request.auth, form_id, ResponseFilter.from_query(request.GET)), by)
