from typing import Any

from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import redrafting, schemas
from forms_backend.services.forms import drafts


def undo_edit(user: Any, form_id: str, revision: int | None = None) -> Json:
    return redrafting.report_change(user, form_id, drafts.undo, revision)


tool = Tool(
    name="undo_edit",
    title=gettext_lazy("Undo"),
    description="Take back the last change to the draft.",
    examples={"en": ["Undo", "Take that back"], "zh": ["撤销", "撤回刚才的修改"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}, {"revision": schemas.REVISION}),
    result=redrafting.RESULT,
    run=undo_edit,
    failures={
        **schemas.NOT_FOUND,
        **schemas.STALE,
        "nothing_to_undo": "The draft is as it was created. Say what to change.",
    },
    writes=True,
    has_button=True,
)
