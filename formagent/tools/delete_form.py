from typing import Any

from django.db.models import Count, Max
from django.utils.translation import gettext_lazy, ngettext

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from forms_backend.services import access
from forms_backend.services.forms import bin


def delete_form(user: Any, form_id: str) -> Json:
    form = bin.move_to_bin(user, form_id)
    count = form.responses.count()
    message = ngettext(
        "“%(name)s” is in the bin with its %(count)d response. You can restore it for %(days)d days.",
        "“%(name)s” is in the bin with its %(count)d responses. You can restore it for %(days)d days.",
        count,
    )
    return {"message": message % {"name": form.name, "count": count, "days": bin.KEPT_FOR.days}}


def state_with_responses(user: Any, form_id: str) -> Any:
    form = access.get_form(user, form_id)
    rows = (form.responses, form.held_responses)
    return form.revision, form.status, [each.aggregate(Count("pk"), Max("pk")) for each in rows]


tool = Tool(
    name="delete_form",
    title=gettext_lazy("Delete form"),
    description="Move the whole form to the bin. To remove a question, edit the form instead.",
    examples={"en": ["Delete this form", "Move the form to the bin"], "zh": ["删除这个表单", "把表单放进回收站"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(),
    run=delete_form,
    failures=schemas.NOT_FOUND,
    writes=True,
    needs_consent=True,
    destroys=True,
    subject=state_with_responses,
)
