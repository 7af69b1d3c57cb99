from typing import Any

from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from forms_backend.services.forms import publishing


def reopen_form(user: Any, form_id: str) -> Json:
    reopened = publishing.reopen_form(user, form_id)
    return {"form_id": str(reopened.form.pk), "revision": reopened.form.revision, "message": reopened.message}


tool = Tool(
    name="reopen_form",
    title=gettext_lazy("Reopen"),
    description="Take responses again, and clear a deadline that has passed.",
    examples={"en": ["Reopen the form", "Take responses again"], "zh": ["重新开放表单", "继续收集"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(form_id=schemas.FORM_ID, revision=schemas.REVISION),
    run=reopen_form,
    failures=schemas.NOT_FOUND | schemas.NOT_PUBLISHED,
    writes=True,
)
