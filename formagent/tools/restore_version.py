from typing import Any

from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import redrafting, schemas
from forms_backend.services.forms import versions

NUMBER = {"type": "integer", "minimum": 1, "description": "The published version's number; the first is 1."}


def restore_version(user: Any, form_id: str, number: int) -> Json:
    return redrafting.report_change(user, form_id, versions.restore_version, number)


tool = Tool(
    name="restore_version",
    title=gettext_lazy("Restore into the draft"),
    description="Make an earlier published version the draft.",
    examples={"en": ["Go back to version 2", "Restore version 1"], "zh": ["恢复到第2版", "回到版本1"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID, "number": NUMBER}),
    result=redrafting.RESULT,
    run=restore_version,
    failures={"not_found": "There is no such form or version. History lists the versions."},
    writes=True,
)
