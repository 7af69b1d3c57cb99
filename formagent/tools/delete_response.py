"""Its reports reach prompts and the trace, so they hold ids and no answers. The page fetches those afresh."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.tools import schemas
from formagent.tools.query_responses import LEADING_COLUMNS
from forms_backend.fields import field_type
from forms_backend.services import access
from forms_backend.services.reports.filters import ResponseFilter, matching
from forms_backend.services.reports.responses import columns_of, merged_cells, responses_to
from forms_backend.services.responding import corrections

MOST_OFFERED = 5


def delete_response(user: Any, form_id: str, who: str = "", response_id: int | None = None) -> Json:
    (only,) = _matches(user, form_id, who, response_id, most=1)
    corrections.delete_response(user, form_id, only)
    return {
        "message": _(
            "The response and its files are deleted for good. Sent e-mails, downloads and backups still have it."
        )
    }


def propose(user: Any, form_id: str, who: str = "", response_id: int | None = None) -> Json:
    found = _matches(user, form_id, who, response_id, MOST_OFFERED)
    if len(found) == 1:
        message = _("One response matches. Delete it and its files? This cannot be undone.")
    else:
        message = _("%(count)s responses match. Which should I delete? This cannot be undone.") % {"count": len(found)}
    choices = [{"label": _("Delete this response"), "arguments": {"response_id": pk}} for pk in found]
    return {"message": message, "choices": choices}


def _matches(user: Any, form_id: str, who: str, response_id: int | None, most: int) -> list[int]:
    access.get_form(user, form_id, access.Need.EDIT)
    hint = _("Give their full name or e-mail address as they wrote it, or look on the Responses tab.")
    if not who.strip() and response_id is None:
        raise ToolError("no_match", _("Whose response should I delete?"), hint, Fault.NEEDS_PERSON)
    responses = matching(user, form_id, ResponseFilter(search=who.strip()))
    if response_id is not None:
        responses = responses.filter(pk=response_id)
    found = list(responses.values_list("pk", flat=True)[: most + 1])
    if not found:
        raise ToolError("no_match", _("No response matches, so I deleted nothing."), hint, Fault.NEEDS_PERSON)
    if len(found) > most:
        message = _("%(count)s responses match, so I deleted nothing.") % {"count": responses.count()}
        raise ToolError("several_match", message, hint, Fault.NEEDS_PERSON)
    return found


def state_of_response(user: Any, form_id: str, response_id: int, **arguments: Any) -> Any:
    return list(access.get_form(user, form_id).responses.filter(pk=response_id).values_list("answers"))


def fetch_matches(user: Any, arguments: Json, report: Json) -> tuple[str, Json]:
    """The responses on offer, with enough of each to tell who sent it."""
    form = access.get_form(user, arguments["form_id"], access.Need.READ_RESPONSES)
    columns = [c for n, c in enumerate(columns_of(form)) if n < LEADING_COLUMNS or field_type(c).is_contact]
    matches = []
    for place, choice in enumerate(report.get("choices", [])):
        if response := responses_to(form).filter(pk=choice["arguments"]["response_id"]).first():
            cells = zip(columns, merged_cells(response, columns), strict=True)
            answers = [(column["label"], cell) for column, cell in cells if cell]
            answers[:0] = [(_("Name on the roster"), response.person_name)] if response.person_name else []
            matches.append(choice | {"choice": place, "answers": answers, "submitted_at": response.submitted_at})
    return "tools/delete_response_matches.html", {"matches": matches, "zone": form.time_zone}


tool = Tool(
    name="delete_response",
    title=gettext_lazy("Delete a response"),
    description="Delete one person's response for good.",
    examples={
        "en": ["Delete Jane Doe's application", "Remove the response from jane@example.com"],
        "zh": ["删除张三的报名", "删掉 zhang@example.com 的回复"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID},
        {
            "who": {**schemas.text("Their name, address or phone, from the message."), "maxLength": 254},
            "response_id": {"type": "integer", "minimum": 1, "maximum": 2**63 - 1, "description": "If known."},
        },
    ),
    result=schemas.result(),
    run=delete_response,
    failures=schemas.NOT_FOUND
    | {
        "no_match": "No response has those words. Ask for the name or address as it was written.",
        "several_match": "More than one response has those words. Ask for the address.",
    },
    writes=True,
    needs_consent=True,
    propose=propose,
    click_only=True,
    destroys=True,
    subject=state_of_response,
    about_responses=True,
    fetch=fetch_matches,
)
