"""The filter in a page's address, and the dialog that adds to it."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.conditions import Condition
from forms_backend.errors import InvalidFilter
from forms_backend.fields import Element, Refusal, field_type
from forms_backend.models import Form
from forms_backend.services.access import Need, get_form
from forms_backend.services.reports.filters import ResponseFilter
from forms_backend.services.reports.questions import questions_of
from forms_backend.services.reports.responses import filterable
from forms_backend.services.reports.standing import count_statuses
from forms_backend.views.guard import owner_view


def chosen_filter(request: HttpRequest, form: Form) -> ResponseFilter:
    """For pages. A filter that cannot be used is reported and left off."""
    try:
        chosen = ResponseFilter.from_query(request.GET)
        chosen.check(form)
    except InvalidFilter as error:
        messages.error(request, f"{error.message} " + _("All responses are shown."))
        return ResponseFilter()
    return chosen


@require_safe
@owner_view
def add_filter(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """Shown again whenever another question is picked. With no question picked, it asks for dates."""
    form = get_form(request.user, form_id, Need.READ_RESPONSES)
    chosen, columns, asked = ResponseFilter.from_query(request.GET), filterable(form), request.GET
    column = next((column for column in columns if column["key"] == asked.get("field")), None)
    context: dict[str, Any] = {"form": form, "filter": chosen, "columns": columns, "column": column}
    context["statuses"] = list(count_statuses(form, form.responses.all()))
    if "apply" in asked:
        try:
            return _go_to(
                form, replace(chosen, where=(*chosen.where, _condition(column, asked))) if column else chosen, asked
            )
        except (Refusal, InvalidFilter) as refusal:
            context["error"] = str(refusal)
    if column:
        options = list(questions_of(form).named[column["key"]].listed.values())
        context |= {"operators": _operators(column), "options": options, "input_type": _input_type(column)}
    return render(request, "forms/dialogs/filter.html", context)


def _input_type(column: Element) -> str:
    kind = field_type(column)
    if kind.answer_kind == "moment":
        return kind.attributes["type"]
    return "number" if kind.answer_kind == "number" else "text"


def _go_to(form: Form, chosen: ResponseFilter, asked: QueryDict) -> HttpResponse:
    page = reverse("forms:summary" if asked.get("view") == "summary" else "forms:responses", args=[form.pk])
    query = QueryDict(chosen.as_query(), mutable=True)
    if sort := asked.get("sort"):
        query["sort"] = sort
    return HttpResponseClientRedirect(f"{page}?{query.urlencode()}")


def _condition(column: Element, asked: QueryDict) -> Condition:
    op, text, kind = asked.get("op", ""), asked.get("value", "").strip(), answer_kind(column)
    condition: Condition = {"field": column["key"], "op": op}
    if op in ("answered", "unanswered"):
        return condition
    if not text:
        raise Refusal(_("Enter what to compare the answers with."))
    if kind == "number":
        return condition | {"value": field_type({"type": "number"}).clean({}, text, {})}
    return condition | {"value": {"yes": True, "no": False}.get(text, text) if kind == "boolean" else text}


def _operators(column: Element) -> dict[str, str]:
    same = {"equals": _("is"), "not_equals": _("is not")}
    by_kind: dict[str | None, dict[str, str]] = {
        "text": {"includes": _("contains"), **same},
        "number": {
            **same,
            "gte": _("is at least"),
            "lte": _("is at most"),
            "gt": _("is more than"),
            "lt": _("is less than"),
        },
        "moment": {**same, "gt": _("is after"), "lt": _("is before")},
        "boolean": {"equals": _("is")},
        "choice": same,
        "choices": {"includes": _("includes"), "not_equals": _("does not include")},
    }
    return by_kind.get(answer_kind(column), {}) | {"answered": _("is answered"), "unanswered": _("was left blank")}
