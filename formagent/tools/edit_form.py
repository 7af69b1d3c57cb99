from typing import Any

from formagent.agent.contracts import Json, Tool
from formagent.tools import redrafting, schemas
from forms_backend.services.forms import drafts

OPERATIONS = {
    "type": "array",
    "minItems": 1,
    "items": {"type": "object", "required": ["op"], "properties": {"op": schemas.text("The kind of operation.")}},
    "description": "Applied in order, all or none. KEY is an element's key or label. "
    '{"op": "add", "element": {…}, "after"?: KEY, "before"?: KEY}, {"op": "update", "key": KEY, "changes": {…}}, '
    '{"op": "remove", "key": KEY}, {"op": "move", "key": KEY, "after" or "before": KEY}, '
    '{"op": "wrap", "keys": [KEY], "element": {"label"}} and {"op": "unwrap", "key": KEY} for a repeating group, which '
    'add and move name as "into", '
    '{"op": "set", "changes": {"name"?, "description"?, "settings"?}}. A change to null clears the property.',
}


def edit_form(user: Any, form_id: str, operations: list[Json], revision: int | None = None) -> Json:
    return redrafting.report_change(user, form_id, drafts.edit_draft, operations, revision)


tool = Tool(
    name="edit_form",
    description="Change a form's draft by small operations. Visitors see nothing of it until it is published.",
    examples={"en": ["Add a phone number", "Make the email required"], "zh": ["加一个手机号", "把邮箱设为必填"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID, "operations": OPERATIONS}, {"revision": schemas.REVISION}),
    result=redrafting.RESULT,
    run=edit_form,
    failures={
        **schemas.NOT_FOUND,
        **schemas.STALE,
        "invalid_edit": "An operation is malformed or names no element. Use the keys that get_form gives.",
        "invalid_definition": "A type, property or setting does not exist. Correct what the problems name.",
    },
    writes=True,
)
