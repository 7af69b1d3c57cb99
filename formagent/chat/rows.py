"""The rows under an answer about responses. They are never stored with the run: each reader fetches them afresh."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from formagent.agent.contracts import Json, ToolError
from formagent.chat import conversations
from formagent.chat.models import Step
from formagent.tools.query_responses import HEADINGS, figure_text, query_from
from formagent.tools.response_filters import published_form, question_named
from forms_backend.errors import BackendError, Forbidden
from forms_backend.fields import Element
from forms_backend.models import Form, Response
from forms_backend.services.reports.filters import ResponseFilter, Selection
from forms_backend.services.reports.queries import Query, count_by
from forms_backend.services.reports.responses import columns_of, merged_cells, responses_to

MOST_ROWS, MOST_GROUPS = 20, 100
LEADING_COLUMNS = 2  # which nearly always say who it is


@login_required
@require_safe
@never_cache
def rows(request: HttpRequest, step_id: int) -> HttpResponse:
    has_rows = Q(tool="query_responses", report__status="success") | Q(report__shows_responses=True)
    step = get_object_or_404(Step.objects.filter(has_rows), pk=step_id)
    assert step.report is not None
    try:
        conversations.find_run(request.user, step.plan.run_id)
        form = published_form(request.user, step.report.get("arguments", step.report)["form_id"])
    except Forbidden as error:
        raise PermissionDenied(error.message) from None
    except BackendError:
        raise Http404 from None
    if step.choices:
        context = {"step": step, "matches": _matches(form, step.choices), "zone": form.time_zone}
        return render(request, "chat/_matches.html", context)
    try:
        context = _table(form, step.arguments, step.report["filter"])
    except (BackendError, ToolError):
        context = {"is_stale": True}
    return render(request, "chat/_rows.html", context)


def _matches(form: Form, choices: list[Json]) -> list[Json]:
    """The responses that a step offers to act on, with enough of each to tell who sent it."""
    columns = [c for n, c in enumerate(columns_of(form)) if n < LEADING_COLUMNS or c["type"] in ("email", "phone")]
    matches = []
    for place, choice in enumerate(choices):
        if response := responses_to(form).filter(pk=choice["arguments"]["response_id"]).first():
            cells = zip(columns, merged_cells(response, columns), strict=True)
            answers = [(column["label"], cell) for column, cell in cells if cell]
            matches.append(choice | {"choice": place, "answers": answers, "submitted_at": response.submitted_at})
    return matches


def _table(form: Form, asked: Json, query_string: str) -> Json:
    selection = Selection(form, ResponseFilter.from_query(QueryDict(query_string)))
    of, group_by = asked.get("of", ""), asked.get("group_by", "")
    if asked.get("measure") != "list":
        query = query_from(
            selection.questions, asked.get("measure", "count"), of, group_by, asked.get("per_day", False)
        )
        return _groups(selection, query)
    names = filter(None, [of, group_by, *(part["question"] for part in asked.get("where", []))])
    named = [question_named(name, selection.questions).key for name in names]
    columns = [c for place, c in enumerate(columns_of(form)) if place < LEADING_COLUMNS or c["key"] in named]
    return _people(selection.responses(), columns)


def _people(responses: QuerySet[Response], columns: list[Element]) -> Json:
    return {
        "headings": [column["label"] for column in columns],
        "rows": [merged_cells(response, columns) for response in responses[:MOST_ROWS]],
        "total": responses.count(),
    }


def _groups(selection: Selection, query: Query) -> Json:
    groups = count_by(selection, query)[1]
    return {
        "headings": [
            query.group_by.element["label"] if query.group_by else _("Day"),
            HEADINGS[query.measure] % query.of.element if query.of else _("Responses"),
        ],
        "rows": [[group.label, figure_text(query, group)] for group in groups[:MOST_GROUPS]],
        "total": len(groups),
    }
