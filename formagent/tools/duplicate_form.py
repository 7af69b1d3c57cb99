from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from forms_backend.services.forms import drafts


def duplicate_form(user: Any, form_id: str) -> Json:
    copy = drafts.duplicate_form(user, form_id)
    message = _("This is your copy. It starts as a draft, with no responses.")
    return {"form_id": str(copy.pk), "revision": copy.revision, "created": True, "message": message}


tool = Tool(
    name="duplicate_form",
    title=gettext_lazy("Duplicate"),
    description="Copy a form's draft, without its responses, and go on with the copy.",
    examples={"en": ["Duplicate this form", "Make a copy"], "zh": ["复制这个表单", "做一个副本"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(form_id=schemas.FORM_ID, revision=schemas.REVISION, created=schemas.CREATED),
    run=duplicate_form,
    failures=schemas.NOT_FOUND,
    writes=True,
)
