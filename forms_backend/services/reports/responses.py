"""The owner's side of responses: reading them across all versions of a form."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from forms_backend.errors import NotFound
from forms_backend.fields import Element, field_type
from forms_backend.fields.base import Settings
from forms_backend.fields.regional import in_money
from forms_backend.models import Form, HeldResponse, Response
from forms_backend.services.access import FormId, Need, User, get_form


def responses_to(form: Form) -> QuerySet[Response]:
    """Newest first. For a service that has already asked who may read them."""
    return form.responses.defer("password_hashes").prefetch_related("version").order_by("-id")


def get_response(user: User, form_id: FormId, response_id: int, need: Need = Need.READ_RESPONSES) -> Response:
    response = responses_to(get_form(user, form_id, need)).filter(pk=response_id).first()
    if response is None:
        raise no_such_response()
    return response


def no_such_response() -> NotFound:
    return NotFound(_("There is no such response."), hint=_("It may have been withdrawn or deleted."))


def columns_of(form: Form) -> list[Element]:
    """Every question ever published, passwords aside, under its latest wording.

    The questions, options and rows that the latest version lacks come last, and have `"removed": True`.
    """
    columns: dict[str, Element] = {}
    for age, version in enumerate(form.versions.order_by("-number")):
        for element in version.definition["elements"]:
            if element["key"] in columns:
                add_removed_parts(columns[element["key"]], element)
            elif field_type(element).is_stored:
                columns[element["key"]] = element | {"removed": True} if age else element
    return list(columns.values())


def cells_of(response: Response | HeldResponse, columns: list[Element]) -> list[str]:
    """A response as text, one cell for each column."""
    definition = response.version.definition
    asked = {element["key"]: element for element in definition["elements"]}
    return [_cell(column, asked.get(column["key"]), response.answers, definition["settings"]) for column in columns]


def _cell(column: Element, asked: Element | None, answers: dict[str, Any], settings: Settings) -> str:
    answer, other = answers.get(column["key"]), answers.get(f"{column['key']}.other")
    if asked is None or answer is None:
        return ""
    # A question whose type was changed later holds answers that only its old type can show.
    element = column if column["type"] == asked["type"] else asked
    text = in_money(answer, settings) if asked.get("money") else field_type(element).display(element, answer)
    return f"{text}: {other}" if other else text


def add_removed_parts(column: Element, older: Element) -> None:
    """Append the options and rows that only the older wording has, marked as removed."""
    for part in column.keys() & {"options", "rows"}:
        known = {item["value"] for item in column[part]}
        column[part] += [item | {"removed": True} for item in older.get(part, []) if item["value"] not in known]
