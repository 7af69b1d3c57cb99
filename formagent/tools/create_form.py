from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from formagent.agent.contracts import Json, Tool, ToolError
from formagent.tools import schemas
from forms_backend.fields import FIELD_TYPES, field_type
from forms_backend.services.forms import drafts

TYPE_ALIASES = {"tel": "phone", "string": "text", "checkbox": "checkboxes", "dropdown": "select"}
VALIDATED_TYPES = {
    "email_format": "email",
    "phone_format": "phone",
    "url_format": "url",
    "match_password": "password_confirm",
}
SHORTHAND_FIELD = {
    "type": "object",
    "required": ["name"],
    "properties": {
        "name": schemas.text("The question's label."),
        "type": schemas.text("A field type; tel means phone. Default: text."),
        "validation": {"enum": list(VALIDATED_TYPES), "description": "The check that answers must pass."},
    },
}


def create_form(user: Any, form_definition: Json) -> Json:
    form = drafts.create_form(user, form_definition)
    count = sum(field_type(element).is_input for element in form.definition["elements"])
    summary = ngettext(
        "I made “%(name)s” with %(count)d question.", "I made “%(name)s” with %(count)d questions.", count
    )
    return {
        "form_id": str(form.pk),
        "revision": form.revision,
        "created": True,
        "message": _("The form was created"),
        "summary": summary % {"name": form.name, "count": count},
    }


def expand_shorthand(arguments: Json) -> Json:
    given = arguments.get("form_definition", arguments)
    if "fields" not in given:
        return {"form_definition": given}
    elements: list[Json] = []
    for field in given["fields"]:
        elements.append(_element(field, elements))
    return {"form_definition": {"name": given["form_name"], "elements": elements}}


def _element(field: Json, earlier: list[Json]) -> Json:
    element = {name: value for name, value in field.items() if name not in ("name", "validation")}
    stated = field.get("type", "text")
    element["label"] = field["name"]
    element["type"] = VALIDATED_TYPES.get(field.get("validation", "")) or TYPE_ALIASES.get(stated, stated)
    kind = FIELD_TYPES.get(element["type"])
    if kind and kind.repeats and "match_field" not in element:
        passwords = [other["label"] for other in earlier if other["type"] == kind.repeats]
        if not passwords:
            message = _("“%(label)s” should repeat a password, but none comes before it.") % element
            raise ToolError("no_password_to_match", message, _("Put a password question before it."))
        element["match_field"] = passwords[-1]
    return element


SHORTHAND = {
    "form_name": schemas.text("Shorthand: the form's name."),
    "fields": {"type": "array", "items": SHORTHAND_FIELD, "description": "Shorthand: the questions, in order."},
}
PAIRED = {"dependentRequired": {"fields": ["form_name"], "form_name": ["fields"]}}
DEFINITION = {
    "type": "object",
    "description": "The whole form as {name, elements, settings}, or the shorthand {form_name, fields}.",
    "properties": SHORTHAND,
    **PAIRED,
}

tool = Tool(
    name="create_form",
    description="Create a form as a draft, which nobody else can see until it is published.",
    examples={
        "en": ["A sign-up form with name, email and phone", "Make a feedback form with a rating and comments"],
        "zh": ["做一个报名表，包含姓名、邮箱和电话", "创建一个反馈表，要有评分和意见"],
    },
    arguments={
        **schemas.arguments({}, {"form_definition": DEFINITION, **SHORTHAND}),
        **PAIRED,
        "oneOf": [{"required": ["form_definition"]}, {"required": ["fields"]}],
    },
    result=schemas.result(
        form_id=schemas.FORM_ID,
        revision=schemas.REVISION,
        created=schemas.CREATED,
        summary=schemas.text("What was made, for the reply."),
    ),
    run=create_form,
    failures={
        "invalid_definition": "A type, property or setting does not exist. Correct what the problems name.",
        "no_password_to_match": "A confirmation has no password before it. Add the password first.",
        "too_large": "The form is past a limit. Make it smaller.",
    },
    writes=True,
    map_arguments=expand_shorthand,
)
