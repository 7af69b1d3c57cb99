from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from formagent.tools.failures import backend_failures
from forms_backend.services import access, drafts


@backend_failures()
def delete_form(user: Any, form_id: str) -> Json:
    name = access.get_form(user, form_id).name
    drafts.delete_form(user, form_id)
    return {"message": _("“%(name)s” was deleted.") % {"name": name}}


tool = Tool(
    name="delete_form",
    title=gettext_lazy("Delete form"),
    description="Delete the whole form with its responses. To remove a question, edit the form instead.",
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(),
    run=delete_form,
    failures=schemas.NOT_FOUND,
    writes=True,
    needs_consent=True,
)
