"""The owner's side of responses: reading them across all versions of a form."""

from typing import Any

from django.db.models import QuerySet

from forms_backend.fields import Element, field_type
from forms_backend.models import Form, Response
from forms_backend.services.access import FormId, Need, User, get_form


def responses_of(user: User, form_id: FormId) -> QuerySet[Response]:
    """Newest first."""
    form = get_form(user, form_id, Need.READ_RESPONSES)
    return form.responses.defer("password_hashes").prefetch_related("version").order_by("-id")


def columns_of(form: Form) -> list[Element]:
    """Every question ever published, passwords aside, under its latest wording. Dropped ones come last."""
    columns: dict[str, Element] = {}
    for version in form.versions.order_by("-number"):
        for element in filter(_has_answers, version.definition["elements"]):
            _add_dropped_options(columns.setdefault(element["key"], element), element)
    return list(columns.values())


def cells_of(response: Response, columns: list[Element]) -> list[str]:
    """A response as text, one cell for each column."""
    asked = {element["key"]: element for element in response.version.definition["elements"]}
    return [_cell(column, asked.get(column["key"]), response.answers) for column in columns]


def _cell(column: Element, asked: Element | None, answers: dict[str, Any]) -> str:
    answer, other = answers.get(column["key"]), answers.get(f"{column['key']}.other")
    if asked is None or answer is None:
        return ""
    # A question whose type was changed later holds answers that only its old type can show.
    element = column if column["type"] == asked["type"] else asked
    text = field_type(element).display(element, answer)
    return f"{text}: {other}" if other else text


def _has_answers(element: Element) -> bool:
    kind = field_type(element)
    return kind.is_stored


def _add_dropped_options(column: Element, older: Element) -> None:
    if "options" in column:
        known = {option["value"] for option in column["options"]}
        column["options"] += [option for option in older.get("options", []) if option["value"] not in known]
