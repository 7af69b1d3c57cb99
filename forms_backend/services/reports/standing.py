"""What a response has beside its answers: a place on the waiting list, a status and a note."""

from typing import Any

from django.db.models import Count, QuerySet

from forms_backend.models import Form, Response


def parts_used(form: Form) -> list[str]:
    """The fields of `Response` that mean something on this form."""
    used = {"person_name": form.has_names, "waiting": form.has_queue, "status": form.statuses, "note": form.has_notes}
    used["screened_out"] = form.has_screening
    return [name for name, is_used in used.items() if is_used]


def parts_by_id(form: Form, ids: list[int]) -> dict[int, dict[str, Any]]:
    """`ids` are in order. A response that was deleted a moment ago is missing."""
    rows = form.responses.filter(id__range=(ids[0], ids[-1])).values("id", *parts_used(form))
    return {row.pop("id"): row for row in rows.iterator()}


def count_statuses(form: Form, responses: QuerySet[Response]) -> dict[str, int]:
    """The form's statuses in order, and then those that were taken off its list and that responses still have."""
    if not form.statuses:
        return {}
    counts = responses.prefetch_related(None).order_by("status").values_list("status").annotate(Count("id"))
    return dict.fromkeys(form.statuses, 0) | dict(counts)
