"""The summary, as the figures behind its charts."""

from datetime import date
from typing import Any

from ninja import Field, Query, Router, Schema

from forms_backend.api.requests import ApiRequest
from forms_backend.api.responses import FilterQuery
from forms_backend.services.reports.filters import ResponseFilter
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
    chart: str = Field(description="choices, steps, numbers, grid, places, text or count")
    removed: bool
    shown: int = Field(description="How many were shown the question.")
    answered: int = Field(description="Percentages are of these.")
    skipped: int = Field(description="How many were shown it and left it blank.")
    figures: dict[str, Any] = Field(description="By chart: bars, average, sum, currency, nps, rows, places or recent.")


class SummaryDetail(Schema):
    total: int
    timeline: TimelineDetail
    seats: list[SeatCount]
    questions: list[QuestionFigures]
    waiting: int = Field(description="How many are on the waiting list. The other figures leave them out.")
    statuses: dict[str, int] = Field(description="How many responses have each status.")


@router.get("/forms/{form_id}/summary", response=SummaryDetail)
def get_summary(request: ApiRequest, form_id: str, filters: Query[FilterQuery]) -> Summary:
    """The figures behind each question's chart, responses over time, and seats left."""
    return summarise(request.auth, form_id, ResponseFilter.from_query(request.GET))
