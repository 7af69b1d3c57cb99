"""Reading, adding, correcting and deleting responses."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.utils.translation import gettext as _
from ninja import Field, Query, Router, Schema, Status

from forms_backend.api import replies
from forms_backend.api.paging import DEFAULT_PAGE_SIZE, PageSize, page_of
from forms_backend.api.requests import ApiRequest
from forms_backend.definition import Definition
from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.answers import as_posted
from forms_backend.definition.hints import shorten
from forms_backend.errors import InvalidAnswers, InvalidSetting, Problem
from forms_backend.fields import Element, Posted, field_type
from forms_backend.models import Response
from forms_backend.services.access import Need, User, get_form
from forms_backend.services.reports.filters import ResponseFilter, matching
from forms_backend.services.reports.responses import get_response
from forms_backend.services.responding import corrections, owner_entries, reviewing
from forms_backend.services.responding.admission import AnswersRefused, Barred, revision_of
from forms_backend.services.responding.visits import Visit

router = Router(tags=["responses"])


class FilterQuery(Schema):
    """Describes the parameters that `ResponseFilter.from_query` reads."""

    q: str = Field("", description="Words to find in the answers.")
    since: date | None = Field(None, description="The first day, in the form's zone.")
    until: date | None = Field(None, description="The last day, in the form's zone.")
    where: list[str] = Field([], description="A condition as JSON, written like a `show_if`. All of them must hold.")
    status: str = Field("", description="One of the form's `statuses`.")
    waiting: bool | None = Field(None, description="Only those on the waiting list, or only the others.")
    screened_out: bool | None = Field(None, description="Only those who were screened out, or only the others.")


class Answers(Schema):
    answers: dict[str, Any] = Field(description="By key, in the shape in which responses are read. null is a blank.")


class Review(Schema):
    status: str | None = Field(None, description="One of the form's `statuses`.")
    note: str | None = Field(None, description="Private. An empty one removes it.")
    tell: bool = Field(False, description="E-mail the respondent if the status changes.")


class Correction(Review):
    answers: dict[str, Any] | None = Field(None, description="As for a new response. null is a blank.")


@router.get("/forms/{form_id}/responses", response=replies.ResponsePage)
def list_responses(
    request: ApiRequest,
    form_id: str,
    filters: Query[FilterQuery],
    after: int | None = None,
    cursor: int | None = None,
    limit: PageSize = DEFAULT_PAGE_SIZE,
) -> dict[str, Any]:
    """Oldest first. Pass the last `id` that you hold as `after` to fetch only what is new.

    Anonymous responses have random ids, so a form that has any refuses `after`, and its `next` has a `cursor`.
    """
    rows = matching(request.auth, form_id, ResponseFilter.from_query(request.GET))
    start = cursor if after is None else after
    if not get_form(request.auth, form_id).has_anonymous:
        return page_of(request, rows, start, limit)
    if after is not None:
        message = _("Anonymous responses have random ids, so “after” would miss new ones.")
        hint = _("Ask with “since” and a day, follow “next”, and skip the ids that you hold.")
        raise InvalidSetting(message, code="unordered_responses", hint=hint)
    return page_of(request, rows, start, limit, "cursor")


@router.post("/forms/{form_id}/responses", response={201: replies.ResponseDetail})
def add_response(request: ApiRequest, form_id: str, body: Answers) -> Status:
    """Checks, seats and unique answers apply as they do to respondents, but the form may be closed."""
    form = owner_entries.live_form(request.auth, form_id)
    with _refusals_as_problems():
        posted = _posted(form.live.definition, body.answers, {})
        return Status(201, owner_entries.add_response(request.auth, Visit.start(form.id, form.live.number), posted))


@router.get("/forms/{form_id}/responses/{response_id}", response=replies.ResponseDetail)
def read_response(request: ApiRequest, form_id: str, response_id: int) -> Response:
    """One response, with its answers by key."""
    return get_response(request.auth, form_id, response_id)


@router.patch("/forms/{form_id}/responses/{response_id}", response=replies.ResponseDetail)
def correct_response(request: ApiRequest, form_id: str, response_id: int, body: Correction) -> Response:
    """What is left out stays as it is. Files and passwords cannot be changed here. A reviewer sends no `answers`."""
    response = get_response(request.auth, form_id, response_id, Need.REVIEW if body.answers is None else Need.EDIT)
    if body.answers is None and body.status is None and body.note is None:
        raise InvalidAnswers(_("Send answers, a status or a note."), hint=_("Nothing was saved."))
    status, note = reviewing.checked(response.form, body.status, body.note)  # before any answer is saved
    if body.answers is not None:
        _correct(request.auth, response, body.answers)
    if status is not None or note is not None:
        reviewing.review(request.auth, form_id, [response_id], status=status, note=note, tell=body.tell)
    return get_response(request.auth, form_id, response_id)


@router.delete("/forms/{form_id}/responses/{response_id}", response={204: None})
def delete_response(request: ApiRequest, form_id: str, response_id: int) -> Status:
    """Deletes its files too, and frees its seats."""
    corrections.delete_response(request.auth, form_id, response_id)
    return Status(204, None)


def _correct(user: User, response: Response, answers: dict[str, Any]) -> None:
    visit = Visit.start(response.form_id, response.version.number)
    shown = owner_entries.correctable(response, owner_entries.live_form(user, response.form_id).live.definition)
    with _refusals_as_problems():
        posted = _posted(shown, answers, response.answers)
        owner_entries.correct_response(user, visit, response.pk, shown, posted, revision_of(response))


def _posted(definition: Definition, given: dict[str, Any], earlier: dict[str, Any]) -> Posted:
    if errors := dict(_misfits(definition["elements"], given, [earlier])):
        raise AnswersRefused(errors)
    return as_posted(definition, earlier | given)


def _misfits(elements: list[Element], given: dict[str, Any], earlier: list[Any]) -> Iterator[tuple[str, str]]:
    """`earlier` holds the response's answers, or those of each of a group's rows."""
    questions = {element["key"]: element for element in elements if answer_kind(element)}
    questions |= {f"{key}.other": {"type": "text"} for key, element in questions.items() if "options" in element}
    for key, answer in given.items():
        before = [answers.get(key) for answers in earlier]
        if key not in questions:
            yield shorten(key), _("The form has no such question.")
        elif answer is not None and not _fits(questions[key], answer, before):
            yield key, _("This question does not take that kind of answer.")
        elif field_type(questions[key]).has_rows:
            for number, row in enumerate(answer or ()):
                misfits = _misfits(questions[key]["elements"], row, before[0] or [])
                yield from ((f"{key}.{number}.{name}", message) for name, message in misfits)


def _fits(element: Element, answer: Any, earlier: list[Any]) -> bool:
    match answer_kind(element):
        case "number":
            return type(answer) in (int, float)
        case "boolean":
            return isinstance(answer, bool)
        case "choices":
            return isinstance(answer, list) and all(isinstance(part, str) for part in answer)
        case "compound" if field_type(element).takes_files:
            return answer in earlier
        case "compound" if field_type(element).has_rows:
            return isinstance(answer, list) and all(isinstance(row, dict) for row in answer)
        case "compound":
            is_text = isinstance(answer, dict) and all(isinstance(part, str) for part in answer.values())
            # A signature posts its name under the bare key.
            known = {*field_type(element).parts(element), *(["name"] if field_type(element).has_drawing else [])}
            return is_text and answer.keys() <= known
    return isinstance(answer, str)


@contextmanager
def _refusals_as_problems() -> Iterator[None]:
    try:
        yield
    except AnswersRefused as refusal:
        problems = [Problem("error", "invalid_answer", key, message, "") for key, message in refusal.errors.items()]
        causes = " ".join(f"{problem.element}: {problem.message}" for problem in problems[:3])
        raise InvalidAnswers(causes, hint=_("Nothing was saved."), problems=problems) from None
    except Barred:
        hint = _("Raise its limit or delete a response, then try again.")
        raise InvalidAnswers(_("This form is full"), code="full", hint=hint) from None
