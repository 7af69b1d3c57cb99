from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.tools import schemas
from formagent.tools.colleagues import COLLEAGUE, MOST_OFFERED, meant_by, state_of_colleague
from forms_backend.delivery.services import destinations_warning
from forms_backend.services.forms import collaborators


def unshare_form(user: Any, form_id: str, colleague: str = "") -> Json:
    if colleague not in (holders := _holders(user, form_id)):
        raise _not_shared(holders)
    collaborators.unshare(user, form_id, colleague)
    done = _("%(name)s can no longer see this form or its responses.") % {"name": colleague}
    return {"message": f"{done} {destinations_warning(user, form_id)}".strip()}


def propose(user: Any, form_id: str, colleague: str = "") -> Json:
    holders = _holders(user, form_id)
    if not (names := meant_by(colleague, holders)):
        raise _not_shared(holders)
    label = _("Stop sharing with %(name)s")
    return {
        "message": _("They lose the form and its responses at once, but keep what they have downloaded."),
        "choices": [{"label": label % {"name": n}, "arguments": {"colleague": n}} for n in names[:MOST_OFFERED]],
    }


def _holders(user: Any, form_id: str) -> list[str]:
    return [holder.user.username for holder in collaborators.collaborators_of(user, form_id)]


def _not_shared(holders: list[str]) -> ToolError:
    hint = _("It is shared with: %(names)s.") % {"names": ", ".join(holders)} if holders else _("Only you can see it.")
    return ToolError("not_shared", _("The form is not shared with anyone of that name."), hint, Fault.NEEDS_PERSON)


tool = Tool(
    name="unshare_form",
    title=gettext_lazy("Stop sharing"),
    description="Take the form away from a colleague.",
    examples={"en": ["Stop sharing with Sam", "Remove Sam's access"], "zh": ["取消小王的权限", "不再共享给小王"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}, {"colleague": COLLEAGUE}),
    result=schemas.result(),
    run=unshare_form,
    failures=schemas.NOT_FOUND | {"not_shared": "That colleague does not have the form. The hint says who does."},
    writes=True,
    needs_consent=True,
    propose=propose,
    click_only=True,
    subject=state_of_colleague,
)
