"""Its reports reach prompts and the trace, so they count the recipients and do not name them."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.tools import response_filters, schemas
from formagent.tools.notifying import EN_END, EN_START, ZH_END, ZH_START
from forms_backend import limits
from forms_backend.delivery import messages, outbox
from forms_backend.models import Form
from forms_backend.services.access import Need, get_form
from forms_backend.services.reports.filters import ResponseFilter

EN_THEM = (
    r"(?:(?P<only__waiting>(?:every(?:one|body) on |those on )?the wait(?:ing)? ?list)"
    r"|every(?:one|body) (?:marked(?: as)?|with (?:the )?status) (?P<status>\w[\w -]{0,40}?)"
    r"|every(?:one|body)(?: who(?:'s| is) coming| who (?:signed up|registered))?"
    r"|all(?: the)? (?:attendees|participants|guests|respondents))"
)
EN_WRITE = r"(?:(?:e-?mail|write to|message|remind)|send (?:an? )?(?:reminder|message|e-?mail) to)"
ZH_THEM = (
    r"(?:(?P<only__waiting>(?:所有)?候补(?:名单上)?的人)|状态[为是](?P<status>\w{1,20}?)的人"
    r"|所有人|大家|所有(?:报名|参加)(?:的人|者))"
)
ZH_WRITE = r"群?发(?:一?[封个条])?(?:提醒)?(?:邮件|通知|提醒)"
PHRASES = [
    rf"{EN_START}{EN_WRITE} {EN_THEM}(?:: ?| saying:? )(?P<body>[\s\S]+)",
    rf"^(?:please )?{EN_WRITE} {EN_THEM}{EN_END}[.!]?$",
    rf"{ZH_START}给{ZH_THEM}{ZH_WRITE}(?:[：:]|[，,]?(?:说|内容是)[：:]?)(?P<body>[\s\S]+)",
    rf"^(?:请|帮我)?给{ZH_THEM}{ZH_WRITE}{ZH_END}[。！]?$",
]


def write_to_respondents(user: Any, form_id: str, **asked: Any) -> Json:
    _form, chosen, shown = _preview(user, form_id, **asked)
    count = messages.send(user, form_id, chosen, shown.subject, shown.body, shown.confirmation)
    return {"count": count, "message": f"{outbox.on_its_way(count)} " + _("The Notify tab shows how each one went.")}


def propose(user: Any, form_id: str, **asked: Any) -> Json:
    form, chosen, shown = _preview(user, form_id, **asked)
    count, missing = len(shown.audience.addresses), shown.audience.without_address
    lines = [_("Subject") + f": {shown.subject}", shown.body, "", response_filters.filter_line(form, chosen)]
    if form.has_queue and chosen.waiting is None:
        lines.append(_("Those on the waiting list are left out."))
    if missing:
        line = ngettext(
            "%(count)s response has no e-mail address.", "%(count)s responses have no e-mail address.", missing
        )
        lines.append(line % {"count": missing})
    label = ngettext("Send to %(count)s person", "Send to %(count)s people", count) % {"count": count}
    return {"message": "\n".join(lines), "choices": [{"label": label, "arguments": asked}]}


def _preview(
    user: Any, form_id: str, subject: str = "", body: str = "", only: str = "", **by: Any
) -> tuple[Form, ResponseFilter, messages.Preview]:
    get_form(user, form_id, Need.EDIT)
    form = response_filters.published_form(user, form_id)
    if not body.strip():
        hint = _("Say, for example, “E-mail everyone: doors open at 7”, or use “Write to them” on the Responses tab.")
        raise ToolError("no_text", _("What should the message say?"), hint, Fault.NEEDS_PERSON)
    chosen = response_filters.filter_from(form, waiting=True if only else None, **by)
    return form, chosen, messages.preview(user, form_id, chosen, subject or form.name, body)


tool = Tool(
    name="write_to_respondents",
    title=gettext_lazy("Write to them"),
    description="E-mail a message to the respondents who match, once the person confirms.",
    examples={
        "en": ["Email everyone: doors open at 7", "Write to the waiting list: we added a second date"],
        "zh": ["给所有人发邮件：明天七点开门", "给候补的人发通知：加开了一场"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID},
        {
            "subject": {**schemas.text("The form's name if left out."), "maxLength": limits.MAX_NAME_LENGTH},
            "body": {**schemas.text("Plain text."), "maxLength": limits.MAX_PROSE_LENGTH},
            "only": {"enum": ["waiting"], "description": "Those on the waiting list."},
            **{name: schema for name, schema in response_filters.FILTER.items() if name != "waiting"},
        },
    ),
    result=schemas.result(count={"type": "integer", "description": "How many e-mails are in the outbox."}),
    run=write_to_respondents,
    failures=response_filters.FAILURES
    | {
        "no_text": "The message has no text. Ask what it should say.",
        "no_mail_server": "The server cannot send e-mail. Tell the person.",
        "no_recipients": "Nobody who matches gave an address. Tell the person.",
        "too_many_recipients": "Too many people match. Narrow the filter.",
    },
    phrases=PHRASES,
    writes=True,
    needs_consent=True,
    click_only=True,
    propose=propose,
    subject=lambda user, form_id, **asked: _preview(user, form_id, **asked)[2].digest,
    about_responses=True,
)
