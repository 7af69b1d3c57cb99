from typing import Any

from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import redrafting, schemas
from forms_backend.services.forms import drafts


def redo_edit(user: Any, form_id: str, revision: int | None = None) -> Json:
    return redrafting.report_change(user, form_id, drafts.redo, revision)


tool = Tool(
    name="redo_edit",
    title=gettext_lazy("Redo"),
    description="Make again the change that was last undone.",
    examples={"en": ["Redo", "Redo that"], "zh": ["重做", "恢复刚才撤销的修改"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}, {"revision": schemas.REVISION}),
    result=redrafting.RESULT,
    run=redo_edit,
    failures={
        **schemas.NOT_FOUND,
        **schemas.STALE,
        "nothing_to_redo": "Nothing was undone since the last edit. Say what to change.",
    },
    writes=True,
    has_button=True,
)
