"""Pieces of JSON Schema that several contracts share."""

from formagent.agent.contracts import Json

FORM_ID = {"type": "string", "format": "uuid", "description": "The form's id, as create_form returned it."}
REVISION = {"type": "integer", "minimum": 1, "description": "The draft's revision. It grows by one with each change."}
NOT_FOUND = {
    "not_found": "There is no such form, or it is someone else's. Check the id.",
    "forbidden": "The form is shared with the person in a role that does not allow this. Ask its owner.",
}
NOT_PUBLISHED = {"not_published": "The form was never published. Publish it first."}
CREATED = {"const": True, "description": "The form is new, and the conversation turns to it."}
STALE = {"stale_revision": "The draft has changed since that revision. Read it again with get_form."}


def arguments(required: Json, optional: Json | None = None) -> Json:
    properties = {**required, **(optional or {})}
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def result(**properties: Json) -> Json:
    always = {
        "status": {"const": "success", "description": "A failure has status error, a code, a message and a hint."},
        "message": text("What happened, in the person's language."),
    }
    return {"type": "object", "properties": always | properties, "required": [*always, *properties]}


def text(description: str) -> Json:
    return {"type": "string", "description": description}


def texts(description: str) -> Json:
    return {"type": "array", "items": {"type": "string"}, "description": description}
