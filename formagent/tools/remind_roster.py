from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.tools import schemas
from formagent.tools.notifying import EN_END, ZH_END
from formagent.tools.query_roster import EN_ANSWERED, ZH_ANSWERED
from forms_backend import links
from forms_backend.services.forms import roster

EN_MISSING = (
    r"(?:those|everyone|people|the (?:ones|people|students))"
    rf" who ha(?:s|ve)(?:n['’]?t| not)(?: yet)? {EN_ANSWERED}(?: yet)?"
)
PHRASES = [
    rf"^\s*(?:please )?(?:remind|chase|nudge|send a reminder to) (?:{EN_MISSING}|the (?:rest|roster)){EN_END}",
    rf"^\s*(?:please )?(?:invite (?:everyone on )?the roster|e-?mail everyone their (?:personal )?links?){EN_END}",
    rf"^\s*请?(?:发邮件)?(?:提醒|催)(?:一下)?还?(?:没有?|未){ZH_ANSWERED}的(?:人|同学|学生|家长)?{ZH_END}",
    rf"^\s*请?给名单[上里]的人发(?:邀请|链接)(?:邮件)?{ZH_END}",
]


def remind_roster(user: Any, form_id: str) -> Json:
    _addresses(user, form_id)
    written = roster.write_to(user, form_id)
    return {"count": written.count, "message": written.message}


def propose(user: Any, form_id: str) -> Json:
    count = len(_addresses(user, form_id))
    message = ngettext(
        "%(count)s person has not answered and has an e-mail address. Send them their personal link?",
        "%(count)s people have not answered and have an e-mail address. Send each their personal link?",
        count,
    )
    choice = {"label": _("Send the e-mails"), "arguments": {"form_id": form_id}}
    lines = [links.reach_warning(), message % {"count": count}]
    return {"message": "\n".join(filter(None, lines)), "choices": [choice]}


def _addresses(user: Any, form_id: str) -> list[str]:
    try:
        addresses = [person.email for person in roster.to_write_to(user, form_id) if person.email]
    except roster.CannotWrite as refusal:
        raise ToolError(refusal.code, refusal.message, refusal.hint, Fault.NEEDS_PERSON) from None
    if not addresses:
        message = _("Nobody on the roster both has an e-mail address and has yet to answer.")
        raise ToolError(
            "cannot_write", message, _("Copy the names or the links from the Roster page instead."), Fault.NEEDS_PERSON
        )
    return addresses


tool = Tool(
    name="remind_roster",
    title=gettext_lazy("Invite or remind the roster"),
    description="E-mail their personal link to everyone on the roster who has not answered, to invite or remind them.",
    examples={
        "en": ["Remind those who haven't answered", "Invite everyone on the roster"],
        "zh": ["提醒还没填的人", "给名单上的人发邀请"],
    },
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(count={"type": "integer", "description": "How many e-mails are on their way."}),
    run=remind_roster,
    failures=schemas.NOT_FOUND
    | {"cannot_write": "No mail server, no open form, or nobody to write to. Tell the person."},
    writes=True,
    needs_consent=True,
    click_only=True,
    propose=propose,
    # Not who has answered: that changes while the button is read, and only ever leaves someone out.
    subject=lambda user, form_id: list(roster.people_of(user, form_id).values_list("pk", "email")),
    phrases=PHRASES,
)
