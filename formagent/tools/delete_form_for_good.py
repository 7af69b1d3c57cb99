"""A tool apart from `delete_form`, so that consent to the bin is never taken for consent to this."""

from typing import Any

from django.utils.translation import gettext_lazy, ngettext

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from formagent.tools.delete_form import state_with_responses
from forms_backend.services import access
from forms_backend.services.forms import bin


def delete_form_for_good(user: Any, form_id: str) -> Json:
    form = access.get_form(user, form_id, access.Need.DISPOSE)
    count = form.responses.count()
    bin.delete_for_good(user, form_id)
    message = ngettext(
        "“%(name)s” and its %(count)d response were deleted for good.",
        "“%(name)s” and its %(count)d responses were deleted for good.",
        count,
    )
    return {"message": message % {"name": form.name, "count": count}}


def propose(user: Any, form_id: str) -> Json:
    form = access.get_form(user, form_id, access.Need.DISPOSE)
    count = form.responses.count()
    message = ngettext(
        "Delete “%(name)s” and its %(count)d response for good? This cannot be undone.",
        "Delete “%(name)s” and its %(count)d responses for good? This cannot be undone.",
        count,
    )
    return {"message": message % {"name": form.name, "count": count}}


tool = Tool(
    name="delete_form_for_good",
    title=gettext_lazy("Delete for good"),
    description="Delete the form and its responses permanently, without the bin.",
    examples={
        "en": ["Delete this form for good", "Permanently delete the form"],
        "zh": ["永久删除这个表单", "彻底删除表单"],
    },
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(),
    run=delete_form_for_good,
    failures=schemas.NOT_FOUND,
    writes=True,
    needs_consent=True,
    click_only=True,
    destroys=True,
    propose=propose,
    subject=state_with_responses,
)
