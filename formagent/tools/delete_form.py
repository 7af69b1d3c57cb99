from typing import Any

from django.utils.translation import gettext_lazy, ngettext

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from formagent.tools.failures import backend_failures
from forms_backend.services.forms import bin


@backend_failures()
def delete_form(user: Any, form_id: str) -> Json:
    form = bin.move_to_bin(user, form_id)
    count = form.responses.count()
    message = ngettext(
        "“%(name)s” is in the bin with its %(count)d response. You can restore it for %(days)d days.",
        "“%(name)s” is in the bin with its %(count)d responses. You can restore it for %(days)d days.",
        count,
    )
    return {"message": message % {"name": form.name, "count": count, "days": bin.KEPT_FOR.days}}


tool = Tool(
    name="delete_form",
    title=gettext_lazy("Delete form"),
    description="Move the whole form to the bin. To remove a question, edit the form instead.",
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(),
    run=delete_form,
    failures=schemas.NOT_FOUND,
    writes=True,
    needs_consent=True,
)
