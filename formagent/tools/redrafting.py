"""The result that every tool gives which changes a draft."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.tools import schemas
from forms_backend.definition.diff import changes
from forms_backend.models import Form
from forms_backend.services import access
from forms_backend.services.forms import versions

RESULT = schemas.result(
    form_id=schemas.FORM_ID,
    revision=schemas.REVISION,
    changed=schemas.texts("The keys of the elements that were added or changed."),
    removals=schemas.texts("Those lines of the message which say that a question, an option or a row is gone."),
)


def report_change(user: Any, form_id: str, change: Callable[..., Form], *arguments: Any) -> Json:
    """Calls the service `change`, and says what it did and how that would touch the responses."""
    before = access.get_form(user, form_id)
    form = change(user, form_id, *arguments)
    made = changes(before.definition, form.definition)
    lines = [item.description for item in made] or [_("The form was already like that.")]
    if made:
        lines += versions.impact_of(form, since=before.definition)
    return {
        "form_id": str(form.pk),
        "revision": form.revision,
        "changed": list(dict.fromkeys(item.key for item in made if item.key and item.kind != "removed")),
        "removals": [item.description for item in made if item.is_removal],
        "message": "\n".join(lines),
    }
