from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool, ToolError
from formagent.tools import schemas
from forms_backend.services.forms import publishing


def validate_form_structure(user: Any, form_id: str) -> Json:
    verdict = publishing.validate_form(user, form_id)
    problems = [problem.as_dict() for problem in verdict.problems]
    if not verdict.valid:
        hint = next(problem.hint for problem in verdict.problems if problem.severity == "error")
        raise ToolError("invalid_form", _("The form cannot be published yet."), hint, valid=False, problems=problems)
    return {"valid": True, "problems": problems, "message": verdict.summary}


tool = Tool(
    name="validate_form_structure",
    title=gettext_lazy("Check the structure"),
    description="Check that people can fill in a form's draft as meant. Changes nothing.",
    examples={
        "en": ["Check the form for mistakes", "Is it ready to publish?"],
        "zh": ["检查一下表单有没有问题", "现在可以发布了吗？"],
    },
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(
        valid={"type": "boolean", "description": "No problem is an error."},
        problems={"type": "array", "description": "Warnings, each with severity, code, element, message and hint."},
    ),
    run=validate_form_structure,
    failures={**schemas.NOT_FOUND, "invalid_form": "The draft has errors. Correct each problem with edit_form."},
)
