from typing import Any

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from formagent.tools.failures import backend_failures
from forms_backend.definition.diff import changes
from forms_backend.services import access, drafts, versions

OPERATIONS = {
    "type": "array",
    "minItems": 1,
    "items": {"type": "object", "required": ["op"], "properties": {"op": schemas.text("The kind of operation.")}},
    "description": "Applied in order, all or none. KEY is an element's key or label. "
    '{"op": "add", "element": {…}, "after"?: KEY, "before"?: KEY}, {"op": "update", "key": KEY, "changes": {…}}, '
    '{"op": "remove", "key": KEY}, {"op": "move", "key": KEY, "after" or "before": KEY}, '
    '{"op": "set", "changes": {"name"?, "description"?, "settings"?}}. A change to null clears the property.',
}


@backend_failures()
def edit_form(user: Any, form_id: str, operations: list[Json], revision: int | None = None) -> Json:
    before = access.get_form(user, form_id).definition
    form = drafts.edit_draft(user, form_id, operations, revision)
    made = changes(before, form.definition)
    lines = [change.description for change in made] or [_("The form was already like that.")]
    if made and form.live:
        lines += versions.review(user, form_id).impact
    return {
        "form_id": str(form.pk),
        "revision": form.revision,
        "changed": list(dict.fromkeys(change.key for change in made if change.key and change.kind != "removed")),
        "message": "\n".join(lines),
    }


tool = Tool(
    name="edit_form",
    description="Change a form's draft by small operations. Visitors see nothing of it until it is published.",
    arguments=schemas.arguments({"form_id": schemas.FORM_ID, "operations": OPERATIONS}, {"revision": schemas.REVISION}),
    result=schemas.result(
        form_id=schemas.FORM_ID,
        revision=schemas.REVISION,
        changed=schemas.texts("The keys of the elements that were added or changed."),
    ),
    run=edit_form,
    failures={
        **schemas.NOT_FOUND,
        **schemas.STALE,
        "invalid_edit": "An operation is malformed or names no element. Use the keys that get_form gives.",
        "invalid_definition": "A type, property or setting does not exist. Correct what the problems name.",
    },
    writes=True,
)
