"""Its report reaches prompts and the trace, so it holds figures and the owner's own words, and no respondent's."""

from dataclasses import replace
from typing import Any

from django.db.models import QuerySet
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from formagent.agent.contracts import Json, Tool, ToolError
from formagent.tools import response_filters, schemas
from forms_backend.definition.hints import suggest
from forms_backend.errors import BackendError
from forms_backend.fields import Element
from forms_backend.links import absolute
from forms_backend.models import Form, Response
from forms_backend.services.live.waiting_list import count_waiting
from forms_backend.services.reports.filters import ResponseFilter, Selection
from forms_backend.services.reports.people import arrival_status
from forms_backend.services.reports.queries import MEASURES, Group, Query, count_by, earlier_groups, seats_by_label
from forms_backend.services.reports.questions import Questions, Series
from forms_backend.services.reports.responses import counted, filterable, merged_cells
from forms_backend.services.reports.standing import count_statuses

MOST_GROUPS_SAID = 12
MOST_ROWS, MOST_GROUPS = 20, 100
LEADING_COLUMNS = 2  # which nearly always say who it is
HEADINGS = {
    "sum": gettext_lazy("Total of “%(label)s”"),
    "average": gettext_lazy("Average of “%(label)s”"),
    "min": gettext_lazy("Lowest of “%(label)s”"),
    "max": gettext_lazy("Highest of “%(label)s”"),
}


def query_responses(
    user: Any, form_id: str, measure: str = "count", of: str = "", group_by: str = "", per_day: bool = False, **by: Any
) -> Json:
    form = response_filters.published_form(user, form_id)
    chosen = response_filters.filter_from(form, **by)
    selection = Selection(form, chosen)
    query = query_from(selection.questions, measure, of, group_by, per_day)
    whole, groups = count_by(selection, query)
    said = groups if len(groups) <= MOST_GROUPS_SAID and not any(group.is_typed for group in groups) else []
    lines = [
        *_whole_lines(query, whole),
        *_group_lines(query, groups, said),
        response_filters.filter_line(form, chosen),
    ]
    if measure == "count":
        lines[1:1] = [*_party_lines(selection), *_status_lines(selection)]
    lines += _ticked_off_lines(selection)
    if chosen.waiting is None and (waiting := count_waiting(form)):
        line = ngettext(
            "%(count)s more response is on the waiting list, and is not counted.",
            "%(count)s more responses are on the waiting list, and are not counted.",
            waiting,
        )
        lines.append(line % {"count": waiting})
    if screened_out := selection.count_screened_out():
        lines.append(_("Screened out, and so without a seat: %s.") % screened_out)
    if chosen and not chosen.waiting and whole.count and query.of is None:
        lines.append(_share_line(whole.count, counted(form).count()))
    listed = replace(chosen, waiting=False) if form.has_queue and chosen.waiting is None else chosen
    return {
        "form_id": str(form.pk),
        "count": whole.count,
        "value": query.figure(whole),
        "groups": [{"label": group.label, "count": group.count, "value": query.figure(group)} for group in said],
        "filter": chosen.as_query(),
        "table_url": f"{reverse('forms:responses', args=[form.pk])}?{listed.as_query()}".rstrip("?"),
        "more_on_page": len(groups) > len(said) or (measure == "list" and whole.count > 0),
        "message": "\n".join([*_seat_lines(form), *lines] if measure == "seats_left" else lines),
    }


def query_from(questions: Questions, measure: str, of: str, group_by: str, per_day: bool) -> Query:
    if group_by and per_day:
        raise ToolError("bad_condition", _("I can group by one thing at a time."), _("Ask for each in turn."))
    grouping = response_filters.question_named(group_by, questions) if group_by else None
    if measure not in MEASURES:
        return Query("count", None, grouping, per_day)
    numeric = [series for series in questions.named.values() if series.is_numeric]
    question = response_filters.question_named(of, questions) if of else numeric[0] if len(numeric) == 1 else None
    if question not in numeric:
        labels = [series.element["label"] for series in numeric]
        hint = suggest("", labels) if labels else _("This form asks for no numbers.")
        raise ToolError("not_a_number", _("That needs a question whose answer is a number."), hint)
    return Query(measure, question, grouping, per_day)


def figure_text(query: Query, group: Group) -> str:
    figure = query.figure(group)
    if figure is None:
        return "–"
    return query.of.words(figure) if query.of and query.of.currency else f"{figure:,.2f}".rstrip("0").rstrip(".")


def _whole_lines(query: Query, whole: Group) -> list[str]:
    if query.of is None:
        return [ngettext("%(count)s response.", "%(count)s responses.", whole.count) % {"count": whole.count}]
    lines = [_figure_line(HEADINGS[query.measure] % query.of.element, query, whole)]
    earlier = earlier_groups(whole)
    lines += [_figure_line(_earlier_heading(series), Query(query.measure, series), group) for series, group in earlier]
    if count := len(whole.earlier) - sum(group.count for _series, group in earlier):
        line = ngettext(
            "%(count)s earlier answer is not a number, and is left out.",
            "%(count)s earlier answers are not numbers, and are left out.",
            count,
        )
        lines.append(line % {"count": count})
    return lines


def _figure_line(heading: str, query: Query, group: Group) -> str:
    count = len(group.numbers)
    line = ngettext(
        "%(heading)s: %(figure)s, from %(count)s answer.", "%(heading)s: %(figure)s, from %(count)s answers.", count
    )
    return line % {"heading": heading, "figure": figure_text(query, group), "count": count}


def _earlier_heading(series: Series) -> str:
    if series.has_unit and not series.currency:
        return _("Counted apart, on the earlier scale of %(min)s to %(max)s") % series.element
    return _("Counted apart, from an earlier version")


def _party_lines(selection: Selection) -> list[str]:
    """Where one response brings several people, "how many?" means these too."""
    live = selection.form.live
    party = selection.questions.columns.get(live.definition["settings"].get("seats_field")) if live else None
    if party is None:
        return []
    query, selection = (
        Query("sum", party),
        Selection(selection.form, selection.chosen.of_those_admitted(selection.form)),
    )
    return _whole_lines(query, count_by(selection, query)[0])


def _status_lines(selection: Selection) -> list[str]:
    if selection.chosen.status or not selection.form.statuses:
        return []
    counts = count_statuses(selection.form, selection.responses())
    figures = " · ".join(f"{status}: {count}" for status, count in counts.items())
    return [_("By “%(label)s” — %(figures)s") % {"label": _("Status"), "figures": figures}]


def _ticked_off_lines(selection: Selection) -> list[str]:
    """A tick at the door replaces a status, but whoever asks who has paid means those people too."""
    form, status = selection.form, selection.chosen.status
    if not status or (arrived := arrival_status(form)) in ("", status):
        return []
    count = Selection(form, replace(selection.chosen, status=arrived)).responses().filter(earlier_status=status).count()
    line = _("Not counted: %(count)s who had “%(status)s” before “%(arrived)s”.")
    return [line % {"count": count, "status": status, "arrived": arrived}] if count else []


def _share_line(count: int, total: int) -> str:
    return _("That is %(share)s of all %(total)s.") % {"share": f"{count / max(total, count):.0%}", "total": total}


def _group_lines(query: Query, groups: list[Group], said: list[Group]) -> list[str]:
    if not groups:
        return []
    if said:
        figures = " · ".join(f"{group.label}: {figure_text(query, group)}" for group in said)
    else:
        figures = ngettext("%(count)s group", "%(count)s groups", len(groups)) % {"count": len(groups)}
    if query.group_by:
        return [_("By “%(label)s” — %(figures)s") % {"label": query.group_by.element["label"], "figures": figures}]
    return [_("By day — %(figures)s") % {"figures": figures}]


def _seat_lines(form: Form) -> list[str]:
    lines = [
        (_("“%(label)s”: %(left)s of %(all)s seats left.") if label else _("%(left)s of %(all)s seats left."))
        % {"label": label, "left": left, "all": limit}
        for label, left, limit in seats_by_label(form)
    ]
    return lines or [_("This form has no limit on seats.")]


def fetch_rows(user: Any, arguments: Json, report: Json) -> tuple[str, Json]:
    form = response_filters.published_form(user, report["form_id"])
    try:
        table = _table(form, arguments, report["filter"])
    except (BackendError, ToolError):
        table = {"is_stale": True}
    return "tools/query_responses_rows.html", table


def _table(form: Form, asked: Json, query_string: str) -> Json:
    selection = Selection(form, ResponseFilter.from_query(QueryDict(query_string)))
    of, group_by = asked.get("of", ""), asked.get("group_by", "")
    if asked.get("measure") != "list":
        query = query_from(
            selection.questions, asked.get("measure", "count"), of, group_by, asked.get("per_day", False)
        )
        return _groups(selection, query)
    names = filter(None, [of, group_by, *(part["question"] for part in asked.get("where", []))])
    named = [response_filters.question_named(name, selection.questions).key for name in names]
    columns = [c for place, c in enumerate(filterable(form)) if place < LEADING_COLUMNS or c["key"] in named]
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


tool = Tool(
    name="query_responses",
    title=gettext_lazy("Look at the responses"),
    description="Answer a question about the responses received. The person sees the result; never state it yourself.",
    examples={
        "en": ["How many responses are there?", "What is the average rating?", "Who chose the salad?"],
        "zh": ["有多少人报名？", "平均评分是多少？", "谁选了沙拉？"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID},
        {
            "measure": {"enum": ["count", *MEASURES, "list", "seats_left"], "description": "list shows who."},
            "of": schemas.text("The question to sum, average or list."),
            "group_by": schemas.text("A question."),
            "per_day": {"type": "boolean", "description": "Group by day sent."},
            **response_filters.FILTER,
        },
    ),
    result=schemas.result(
        form_id=schemas.FORM_ID,
        count={"type": "integer", "description": "How many responses match."},
        value={"type": ["number", "null"], "description": "The measure over all of them. Null if none has a number."},
        groups={"type": "array", "description": "label, count and value. Empty if many, or named by typed answers."},
        filter=schemas.text("The filter as a query string, which the table and the exports take."),
        table_url={**schemas.text("The path of the filtered table."), "format": "uri-reference"},
        more_on_page={"type": "boolean", "description": "There are rows or groups that only the page shows."},
    ),
    run=query_responses,
    failures=response_filters.FAILURES | {"not_a_number": "The measure needs a number. Name such a question as `of`."},
    about_responses=True,
    template="tools/query_responses.html",
    as_text=lambda report: absolute(report["table_url"]),
    fetch=fetch_rows,
)
