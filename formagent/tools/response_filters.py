"""The filter that the tools about responses share: its schema, and how its names become keys and option values."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from formagent.agent.contracts import Fault, Json, ToolError
from formagent.tools import schemas
from forms_backend.definition.conditions import OPERATORS, ORDERINGS, Condition
from forms_backend.definition.hints import shorten, suggest
from forms_backend.errors import InvalidFilter
from forms_backend.fields.characters import storable
from forms_backend.models import Form
from forms_backend.services import access
from forms_backend.services.reports.collation import comparable
from forms_backend.services.reports.filters import ResponseFilter, Selection, parse_day
from forms_backend.services.reports.questions import Questions, Series, questions_of
from forms_backend.services.responding.reviewing import status_named

MOST_CONDITIONS = 10
YES_OR_NO = {"true": True, "yes": True, "是": True, "false": False, "no": False, "否": False}
FILTER = {
    "where": {
        "type": "array",
        "description": "All must hold. Name questions and options by key or label. A list of values means any of them.",
        "maxItems": MOST_CONDITIONS,
        "items": schemas.arguments(
            {"question": {"type": "string"}, "op": {"enum": [*OPERATORS, "unanswered"]}},
            {"value": {"type": ["string", "number", "boolean", "array"], "minItems": 1, "maxItems": 20}},
        ),
    },
    "search": {**schemas.text("Text in any answer."), "maxLength": 200},
    "since": {**schemas.text("First day sent."), "format": "date"},
    "until": {**schemas.text("Last day sent."), "format": "date"},
    "status": {**schemas.text("Has this status."), "maxLength": 200},
    "waiting": {"type": "boolean", "description": "Is on the waiting list."},
    "screened_out": {"type": "boolean", "description": "Was stopped by an ending."},
}
FAILURES = {
    **schemas.NOT_FOUND,
    **schemas.NOT_PUBLISHED,
    "unknown_question": "No published question, or more than one, has that name. Use a key from the hint.",
    "unknown_option": "The question has no such option. Use one from the hint.",
    "bad_condition": "The comparison does not suit the question. Follow the hint.",
    "unknown_status": "The published form has no such status. Use one from the hint, or set `statuses` and publish.",
    "too_few": "The filter leaves fewer than five anonymous responses. Tell the person.",
    "bad_date": "A date cannot be read. Write it as YYYY-MM-DD.",
}


def published_form(user: Any, form_id: str) -> Form:
    form = access.get_form(user, form_id, access.Need.READ_RESPONSES)
    if form.live is None:
        message = _("This form is not published yet, so it has no responses.")
        raise ToolError("not_published", message, _("Say “publish” when it looks right."), Fault.NEEDS_PERSON)
    return form


def filter_from(
    form: Form,
    where: Sequence[Json] = (),
    search: str = "",
    since: str = "",
    until: str = "",
    status: str = "",
    waiting: bool | None = None,
    screened_out: bool | None = None,
) -> ResponseFilter:
    questions = questions_of(form)
    conditions = tuple(_condition(question_named(part["question"], questions), part) for part in where)
    if status and not (form.statuses and form.responses.filter(status=storable(status)).exists()):
        status = status_named(form, status)
    chosen = ResponseFilter(search.strip(), _day(since), _day(until), conditions, status, waiting, screened_out)
    if form.has_anonymous and (kept := Selection(form, chosen)).is_withheld and not kept.count():
        raise ToolError("too_few", _too_few(), _("Ask about a larger group."), Fault.NEEDS_PERSON)
    return chosen


def _too_few() -> str:
    return _("Anonymous responses are not shown when a filter leaves fewer than five.")


def filter_line(form: Form, chosen: ResponseFilter) -> str:
    line = _("Filter: %(words)s") % {"words": chosen.in_words(form)} if chosen else _("No filter: all responses.")
    return f"{line}\n{_too_few()}" if form.has_anonymous and Selection(form, chosen).is_withheld else line


def question_named(name: str, questions: Questions) -> Series:
    if name in questions.named:
        return questions.named[name]
    columns = questions.named.values()
    names = {series: (series.element["label"], series.key, questions.label_of(series.key)) for series in columns}
    fitting = [series for series in columns if _plain(name) in map(_plain, names[series])]
    fitting = [series for series in fitting if series.key in questions.columns] or fitting
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        message = _("More than one question is called “%(name)s”.")
        hint = suggest("", [series.key for series in fitting])
    else:
        message = _("No published question is called “%(name)s”.")
        hint = suggest(name, [series.element["label"] for series in columns])
    raise ToolError("unknown_question", message % {"name": shorten(name)}, hint)


def _condition(question: Series, part: Json) -> Condition:
    op, key = part["op"], question.key
    if op in ("answered", "unanswered"):
        return {"field": key, "op": op}
    kind = question.kind.answer_kind
    if "value" not in part or kind == "compound" or (op in ORDERINGS and kind not in ("number", "moment")):
        raise _unsuited(question, _("Ask whether it was answered, or compare it with one of its answers."))
    if op in ("equals", "includes") and kind != "text":
        op = "includes" if kind == "choices" else "equals"
    values = part["value"] if isinstance(part["value"], list) else [part["value"]]
    parts: list[Condition] = [{"field": key, "op": op, "value": _value(question, value)} for value in values]
    return parts[0] if len(parts) == 1 else {"all": parts} if op == "not_equals" else {"any": parts}


def _value(question: Series, given: Any) -> Any:
    if question.kind.answer_kind == "boolean":
        answer = YES_OR_NO.get(_plain(given), question.option_for(given))  # It may once have had other options.
        if answer is None:
            raise _unsuited(question, _("Its answer is yes or no."))
        return answer
    if question.options:
        return _option(question, given)
    if not question.is_numeric:
        return str(given)
    try:
        number = float(given)
        return int(number) if number == int(number) else number
    except (TypeError, ValueError, OverflowError):
        raise _unsuited(question, _("Its answer is a number.")) from None


def _option(question: Series, given: Any) -> str:
    labels = {value: option["label"] for value, option in question.options.items()}
    fitting = (value for value, label in labels.items() if _plain(label) == _plain(given))
    if value := question.option_for(given) or next(fitting, None):
        return value
    message = _("“%(label)s” has no option “%(name)s”.") % {"label": question.element["label"], "name": shorten(given)}
    raise ToolError("unknown_option", message, suggest(given, list(labels.values())))


def _unsuited(question: Series, hint: str) -> ToolError:
    return ToolError("bad_condition", _("“%(label)s” cannot be compared in that way.") % question.element, hint)


def _day(text: str) -> date | None:
    try:
        return parse_day(text[:10])
    except InvalidFilter as error:
        raise ToolError("bad_date", error.message, error.hint) from None


def _plain(name: Any) -> str:
    return comparable(str(name)).strip(" ?？:：*")
