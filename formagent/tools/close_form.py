from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from forms_backend.services.forms import publishing


def close_form(user: Any, form_id: str) -> Json:
    return {"message": _("“%(name)s” no longer takes responses.") % {"name": publishing.close_form(user, form_id).name}}


tool = Tool(
    name="close_form",
    title=gettext_lazy("Close to responses"),
    description="Stop taking responses now. For a deadline, set closes_at instead.",
    examples={"en": ["Close the form", "Stop taking responses"], "zh": ["关闭表单", "停止收集"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(),
    run=close_form,
    failures=schemas.NOT_FOUND | schemas.NOT_PUBLISHED,
    writes=True,
    needs_consent=True,
)
