"""A response's marks question by question, and marking by hand."""

from typing import Any

from django.utils.translation import gettext as _
from ninja import Field, Router, Schema

from forms_backend.api.requests import ApiRequest
from forms_backend.errors import BackendError
from forms_backend.models import Response
from forms_backend.services.reports.marks import Marks, marks_of
from forms_backend.services.reports.responses import get_response
from forms_backend.services.responding.hand_marking import mark_by_hand

router = Router(tags=["responses"])


class NoQuiz(BackendError):
    status = 409
    code = "no_quiz"


class MarkDetail(Schema):
    key: str
    points: float | None = Field(description="Null while it waits to be marked by hand.")
    max_points: float
    by_hand: bool


class MarksDetail(Schema):
    score: float
    max_score: float
    passed: bool | None = Field(description="Null without a pass mark, and while marking by hand could change it.")
    questions: list[MarkDetail]

    @staticmethod
    def resolve_questions(marks: Marks) -> list[dict[str, Any]]:
        return [
            {"key": key, "points": mark.points, "max_points": mark.most, "by_hand": mark.is_by_hand}
            for key, mark in marks.by_key.items()
        ]


class HandMarks(Schema):
    points: dict[str, float | None] = Field({}, description="By key. null takes a mark by hand back.")


@router.get("/forms/{form_id}/responses/{response_id}/marks", response=MarksDetail)
def read_marks(request: ApiRequest, form_id: str, response_id: int) -> Marks:
    """By the key of the latest published version."""
    return _marks(get_response(request.auth, form_id, response_id))


@router.patch("/forms/{form_id}/responses/{response_id}/marks", response=MarksDetail)
def set_marks(request: ApiRequest, form_id: str, response_id: int, body: HandMarks) -> Marks:
    """Marks answers by hand. Such a mark overrules the key, and lapses if its answer is corrected."""
    return _marks(mark_by_hand(request.auth, form_id, response_id, body.points))


def _marks(response: Response) -> Marks:
    if marks := marks_of(response):
        return marks
    raise NoQuiz(_("The published form is not a quiz."), hint=_("Give the questions their right answers."))
