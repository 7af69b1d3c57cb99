from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.tools import schemas
from formagent.tools.colleagues import COLLEAGUE, MOST_OFFERED, meant_by, state_of_colleague
from formagent.tools.notifying import EN_END, EN_START, ZH_END, ZH_START
from forms_backend.definition.hints import shorten
from forms_backend.models import Role
from forms_backend.services.forms import collaborators


def share_form(user: Any, form_id: str, role: str, colleague: str = "") -> Json:
    collaborators.share(user, form_id, colleague, role)
    if role == Role.READER:
        message = _("%(name)s now has this form in their list, and can read its responses but change nothing.")
    elif role == Role.REVIEWER:
        message = _("%(name)s now has this form in their list, and can read its responses and set their statuses.")
    else:
        message = _("%(name)s now has this form in their list, and can edit it and its responses.")
    return {"message": message % {"name": colleague}}


def propose(user: Any, form_id: str, role: str, colleague: str = "") -> Json:
    holders = [holder.user.username for holder in collaborators.collaborators_of(user, form_id)]
    everyone = collaborators.candidates(user, form_id) + holders
    if not (names := meant_by(colleague, everyone)):
        raise _unknown(user, colleague, everyone)
    if role == Role.READER:
        label = _("Let %(name)s read the responses")
        lines = [_("A reader sees and downloads every response and file, and can change nothing.")]
    elif role == Role.REVIEWER:
        label = _("Let %(name)s set statuses")
        lines = [_("A reviewer sees and downloads every response and file, and sets statuses and notes.")]
    else:
        label = _("Let %(name)s edit")
        lines = [_("An editor can change the form, and read, correct and delete its responses.")]
    if len(names) > 1:
        lines.append(_("Choose the colleague, or tell me their user name."))
    choices = [{"label": label % {"name": name}, "arguments": {"role": role, "colleague": name}} for name in names]
    return {"message": " ".join(lines), "choices": choices[:MOST_OFFERED]}


def _unknown(user: Any, colleague: str, everyone: list[str]) -> ToolError:
    if everyone:
        message = _("No colleague here is called “%(name)s”. These have an account: %(names)s.")
    else:
        message = _("No colleague has an account here yet.")
    message %= {"name": shorten(colleague), "names": ", ".join(everyone[:MOST_OFFERED])}
    if not user.is_owner:
        hint = _("Ask the administrator to invite them. Once they have joined, ask me again.")
        return ToolError("unknown_colleague", message, hint, Fault.NEEDS_PERSON)
    hint = _("Send them an invitation link. Once they have joined, ask me again.")
    return ToolError("unknown_colleague", message, hint, Fault.NEEDS_PERSON, invite_url=reverse("accounts:people"))


tool = Tool(
    name="share_form",
    title=gettext_lazy("Share with a colleague"),
    description="Let a colleague read the responses, set statuses (reviewer), or edit too.",
    examples={
        "en": ["Let Sam read the responses", "Make Sam an editor", "Let Sam set statuses"],
        "zh": ["让小王查看回复", "让小王也能编辑", "让小王负责审核"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID, "role": {"enum": Role.values, "description": "reader, unless asked for more."}},
        {"colleague": COLLEAGUE},
    ),
    result=schemas.result(),
    run=share_form,
    failures=schemas.NOT_FOUND | {"unknown_colleague": "Nobody has that user name. They must be invited first."},
    phrases=[
        rf"{EN_START}(?:let (?P<colleague>[\w.@-]{{1,60}}) (?:set (?:the )?statuses|(?:tick|check) people (?:off|in)"
        rf"|approve (?:the )?(?:responses|applications|requests))){EN_END}(?P<role__reviewer>)",
        rf"{EN_START}make (?P<colleague>[\w.@-]{{1,60}}) a reviewer{EN_END}(?P<role__reviewer>)",
        rf"{ZH_START}让(?P<colleague>\w{{1,30}}?)(?:也能|可以|负责|帮忙|来)(?:审核|签到|设置状态){ZH_END}(?P<role__reviewer>)",
    ],
    writes=True,
    needs_consent=True,
    propose=propose,
    click_only=True,
    subject=state_of_colleague,
    template="tools/share_form.html",
)
