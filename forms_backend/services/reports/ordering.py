"""The order of the table's rows."""

from django.db.models import Expression, QuerySet
from django.db.models.functions import Lower

from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.fields import Element
from forms_backend.models import Response
from forms_backend.services.reports import answer_sql


def in_order(responses: QuerySet[Response], column: Element | None, *, descending: bool) -> QuerySet[Response]:
    """By a column, or else by time. Blanks come last either way, and equal answers newest first."""
    if column is None:
        return responses.order_by("-submitted_at", "-id") if descending else responses.order_by("submitted_at", "id")
    rank = _rank(column)
    return responses.order_by(rank.desc(nulls_last=True) if descending else rank.asc(nulls_last=True), "-id")


def _rank(column: Element) -> Expression:
    kind, key = answer_kind(column), column["key"]
    if kind == "number":
        return answer_sql.number_of(key)
    if kind in ("choice", "choices") and column["options"]:
        return answer_sql.place_of(key, [option["value"] for option in column["options"]])
    return Lower(answer_sql.text_of(key))
