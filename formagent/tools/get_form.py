from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from forms_backend.fields import field_type
from forms_backend.services import access


def get_form(user: Any, form_id: str) -> Json:
    form = access.get_form(user, form_id)
    labels = [element["label"] for element in form.definition["elements"] if field_type(element).is_input]
    return {
        "form_id": str(form.pk),
        "revision": form.revision,
        "form_status": form.status,
        "definition": form.definition,
        "message": _("“%(name)s” asks: %(labels)s") % {"name": form.name, "labels": " · ".join(labels)},
    }


tool = Tool(
    name="get_form",
    title=gettext_lazy("Read the form"),
    description="Read a form's draft: its questions, settings and revision.",
    examples={"en": ["What does the form ask?", "List the questions"], "zh": ["表单里有哪些问题？", "列出所有问题"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(
        form_id=schemas.FORM_ID,
        revision=schemas.REVISION,
        form_status=schemas.text("draft, published or closed."),
        definition={"type": "object", "description": "The draft in normal form."},
    ),
    run=get_form,
    failures=schemas.NOT_FOUND,
)
