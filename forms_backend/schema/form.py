"""A whole definition, and the operations that edit one."""

from typing import Annotated, Any, TypedDict

from django.utils.translation import gettext_lazy as _

from forms_backend import limits
from forms_backend.schema.declaration import Declaration, Json, Schema, declarations_of, object_of, schemas_of
from forms_backend.schema.elements import Element
from forms_backend.schema.settings import Settings


class Definition(TypedDict, total=False):
    """In normal form only the description may be missing."""

    format: int
    name: Annotated[
        str,
        Declaration(
            _("Form title"),
            "The form's title.",
            {"call the form Summer picnic": "Summer picnic", "标题改成春游报名": "春游报名"},
            schema={"minLength": 1, "maxLength": limits.MAX_NAME_LENGTH},
        ),
    ]
    description: Annotated[
        str,
        Declaration(
            _("Description"),
            "Shown under the title.",
            {"set the description to “Bring a dish”": "Bring a dish", "表单说明改成“请如实填写”": "请如实填写"},
            schema={"maxLength": limits.MAX_PROSE_LENGTH},
        ),
    ]
    elements: list[Element]
    settings: Settings


class Operation(TypedDict, total=False):
    """`element` and `changes` are as they were given, not yet in normal form."""

    op: str
    key: str
    element: Any
    changes: Json
    after: str
    before: str
    into: str
    keys: list[str]


def _operation(
    name: str, label: Any, explanation: str, requests: Json, required: dict[str, Schema], **optional: Schema
) -> tuple[str, Declaration]:
    schema = object_of({"op": {"const": name}} | required | optional, ["op", *required])
    whole = {words: {"op": name, **arguments} for words, arguments in requests.items()}
    return name, Declaration(label, explanation, whole, name=name, schema=schema | {"description": explanation})


_ELEMENT = {
    "type": "string",
    "minLength": 1,
    "maxLength": limits.MAX_PROSE_LENGTH,
    "description": "An element's key, or else its label.",
}
_HEADING = schemas_of(declarations_of(Definition))
_FORM_CHANGES: dict[str, Schema] = _HEADING | {
    "description": _HEADING["description"] | {"type": ["string", "null"]},
    "settings": {"type": "object", "description": "Merged into the settings; null clears one."},
}

OPERATIONS = dict(
    [
        _operation(
            "add",
            _("Add a question"),
            "Adds `element` at the end, `before` or `after` another, or last `into` a repeating group.",
            {
                "also ask for their email": {"element": {"type": "email", "label": "Email"}},
                "在{question}后面加上电话": {"element": {"type": "phone", "label": "电话"}, "after": "{question}"},
            },
            {"element": {}},  # checked apart, against the schema of its own type
            after=_ELEMENT,
            before=_ELEMENT,
            into=_ELEMENT,
        ),
        _operation(
            "update",
            _("Edit question"),
            "Applies `changes` to the properties of the element `key`; null clears one.",
            {
                "make {question} a drop-down": {"key": "{question}", "changes": {"type": "select"}},
                "把{question}改成多选": {"key": "{question}", "changes": {"type": "checkboxes"}},
            },
            {"key": _ELEMENT, "changes": {"type": "object", "description": "Properties to change; null clears one."}},
        ),
        _operation(
            "remove",
            _("Delete question"),
            "Removes the element `key`.",
            {"remove {question}": {"key": "{question}"}, "删掉{question}": {"key": "{question}"}},
            {"key": _ELEMENT},
        ),
        _operation(
            "move",
            _("Move a question"),
            "Moves the element `key` to `before` or `after` another, or last `into` a repeating group. The follow-ups "
            "right below it move too.",
            {
                "put {question} after Name": {"key": "{question}", "after": "Name"},
                "把{question}移到姓名前面": {"key": "{question}", "before": "姓名"},
            },
            {"key": _ELEMENT},
            after=_ELEMENT,
            before=_ELEMENT,
            into=_ELEMENT,
        ),
        _operation(
            "wrap",
            _("Repeat questions"),
            "Puts the elements `keys` into a new repeating group, which has the properties of `element`.",
            {
                "let them add more rows of {question}": {"keys": ["{question}"], "element": {"label": "Items"}},
                "{question}可以添加多行": {"keys": ["{question}"], "element": {"label": "明细"}},
            },
            {
                "keys": {"type": "array", "items": _ELEMENT, "maxItems": limits.MAX_IN_A_ROW},
                "element": {"type": "object"},
            },
        ),
        _operation(
            "unwrap",
            _("Stop repeating"),
            "Removes the repeating group `key`, and leaves its questions in its place.",
            {"ask for {question} only once": {"key": "{question}"}, "{question}只填一次": {"key": "{question}"}},
            {"key": _ELEMENT},
        ),
        _operation(
            "set",
            _("Change the title or the settings"),
            "Applies `changes` to the form's `name`, `description` or `settings`; null clears one.",
            {"rename the form to Picnic": {"changes": {"name": "Picnic"}}, "改名为春游": {"changes": {"name": "春游"}}},
            {"changes": object_of(_FORM_CHANGES)},
        ),
    ]
)
