from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import notifying, schemas
from formagent.tools.notifying import EN_END, EN_RESPONSE, EN_START, ZH_END, ZH_ON_SENDING, ZH_START
from forms_backend.delivery import services

PEOPLE = (
    r"(?:them|everyone|people|(?:the |each |every )?"
    r"(?:respondent|applicant|attendee|participant|parent|guest|customer|student|person|user)s?)"
)
RECEIPT = (
    r"(?:an? )?(?:(?:e-?mail )?receipts?|confirmation e-?mails?|e-?mail confirmations?"
    rf"|copy of their {EN_RESPONSE})(?: (?:by|via) e-?mail)?"
)
AFTERWARDS = r"(?: (?:after|when|once) (?:they \w+(?: up)?|submi\w+))?"
ZH_PEOPLE = r"(?:他们|对方|每个人|家长|学生|客户|用户|(?:填写|填表|报名|申请|提交|参加)[人者])"
ZH_RECEIPT = r"(?:一?[封份个])?(?:确认邮件|回执邮件|邮件回执|回执)"

PHRASES = [
    rf"{EN_START}(?:stop sending|don'?t send|do not send|(?:turn|switch) off)(?: {PEOPLE}| the)? {RECEIPT}"
    rf"{EN_END}(?P<state__off>)",
    rf"{EN_START}(?:(?:send|e-?mail) (?:{PEOPLE} {RECEIPT}|{RECEIPT}(?: to {PEOPLE})?)|e-?mail {PEOPLE} a confirmation"
    rf"|{PEOPLE} (?:should |will )?(?:get|receive)s? {RECEIPT}|(?:turn|switch) on receipts)"
    rf"{AFTERWARDS}{EN_END}(?P<state__on>)",
    rf"{ZH_START}(?:(?:不要|不用|别|停止)再?(?:给{ZH_PEOPLE})?发送?|关闭|取消){ZH_RECEIPT}了?{ZH_END}(?P<state__off>)",
    rf"{ZH_START}{ZH_ON_SENDING}?(?:[给向]{ZH_PEOPLE})?(?:自动)?发送?{ZH_RECEIPT}(?:给{ZH_PEOPLE})?{ZH_END}(?P<state__on>)",
]


def send_receipts(user: Any, form_id: str, state: str) -> Json:
    rule = services.set_mail(user, form_id, receipts=state == "on")
    if not rule.receipts:
        return {"message": _("Respondents will get no receipt."), "unmet": []}
    if rule.form.definition["settings"].get("allow_corrections"):
        promise = _("Respondents will get a receipt by e-mail, with a link to correct their answers.")
    else:
        promise = _("Respondents will get a receipt by e-mail. Allow corrections, and it will carry a link for that.")
    return notifying.mail_report(services.receipt_obstacles(rule), promise, _("Receipts by e-mail"))


tool = Tool(
    name="send_receipts",
    title=gettext_lazy("Set up receipts"),
    description="E-mail each respondent a confirmation with their answers, or stop.",
    examples={
        "en": ["Send applicants a confirmation email", "Turn off receipts"],
        "zh": ["给填写人发确认邮件", "关闭回执"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID, "state": {"enum": ["on", "off"], "description": "Whether they are sent."}}
    ),
    result=notifying.MAIL_RESULT,
    run=send_receipts,
    failures=schemas.NOT_FOUND,
    writes=True,
    needs_consent=True,
    phrases=PHRASES,
    subject=notifying.state_of_mail,
)
