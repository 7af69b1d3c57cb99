from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import notifying, schemas
from formagent.tools.notifying import EN_END, EN_RESPONSE, EN_START, ZH_END, ZH_ON_SENDING, ZH_RESPONSE, ZH_START
from forms_backend.delivery import services
from forms_backend.delivery.models import When
from forms_backend.delivery.outbox import has_mail_server

ADDRESS = r"(?P<address>[a-z0-9._%+'-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,6})"
AT = rf"(?: (?:at|to|on) {ADDRESS})?"
TELL_ME = (
    r"(?:(?:e-?mail|mail|notify|alert|ping) (?:me|us)|let (?:me|us) know"
    r"|make sure (?:i|we) (?:hear|know)|keep (?:me|us) (?:posted|informed)"
    r"|(?:be|get) (?:told|notified|alerted|informed|e-?mailed)|tell (?:me|us)(?= (?:by|via) )"
    r"|(?:(?:send|drop|shoot) (?:me|us)|get|receive|(?<=\bwant )|(?<=\blike ))"
    r" ?an? (?:e-?mail(?: alert)?|notification|alert))"
)
BY_MAIL = r"(?: (?:by|via|over) (?:e-?)?mail)?"
EACH = rf"(?:each|every|all(?: the)?|any) {EN_RESPONSE}"
UPON = (
    r"(?:when|whenever|each time|every time|as soon as|if) (?:(?:some|any)(?:one|body)|people|an? (?:new )?\w+) "
    r"(?:submit|respond|appl|repl|sign|regist|book|order|fill|answer|rsvp|send|complet)\w*"
    r"(?: (?:it|this|the form|in|out|up)){0,2}"
    rf"|(?:when|whenever|each time|every time) (?:there(?:'?s| is) |(?:i|we) (?:get|receive) )?an? {EN_RESPONSE}"
    r"(?: (?:comes in|arrives|lands|is \w+ed))?"
    rf"|(?:as|when|whenever) {EN_RESPONSE} (?:come in|arrive)"
)
DAILY = r"(?:daily|(?:once )?(?:a|per|each|every) (?:day|morning))"
SUMMARY = rf"(?:e-?mail )?(?:summary|digest|round-?up|e-?mail)(?: e-?mail)?(?: of (?:the |all )?{EN_RESPONSE})?"
ZH_TO = rf"(?:[到至给]\s?(?:我的?邮箱|邮箱|我们?)?[:：]?\s?{ADDRESS}?)"
ZH_MAIL = r"(?:一?[次份封个条])?(?:电子)?邮件"
ZH_SUMMARY = rf"(?:一?[次份封个])?(?:{ZH_RESPONSE}的?)?(?:邮件)?(?:汇总|摘要|日报|邮件)(?:邮件)?"

ENGLISH = {
    When.NEVER: [
        r"(?:stop|don'?t|do not) (?:e-?mail|notify)(?:ing)? me(?: any ?more)?"
        rf"(?: (?:about |of |for )?(?:{EACH}|{EN_RESPONSE}))?",
        r"(?:stop|(?:turn|switch) off|disable) (?:the |my )?(?:(?:e-?mail )?notifications|daily (?:summary|digest))",
    ],
    When.DAILY: [
        rf"(?:e-?mail|send|give)(?: me| us)? (?:an? |one )?(?:daily {SUMMARY}|{SUMMARY} {DAILY}){BY_MAIL}{AT}",
        rf"{TELL_ME}{BY_MAIL}{AT}(?: (?:of |about )?(?:the )?{EN_RESPONSE})? {DAILY}(?: with a {SUMMARY})?",
    ],
    When.EACH: [
        rf"{TELL_ME}{BY_MAIL} (?:(?:of |about |for )?(?:{EACH}|{EN_RESPONSE})|{UPON}){BY_MAIL},? (?:at|to) {ADDRESS}",
        rf"{TELL_ME}{BY_MAIL}{AT}"
        rf" (?:(?:of |about |for |on |with |after )?(?:{EACH}|(?:the )?{EN_RESPONSE})|{UPON}){BY_MAIL}",
        rf"(?:e-?mail|send|forward)(?: me| us)? (?:a copy of )?(?:{EACH}|(?:the )?{EN_RESPONSE}){BY_MAIL}"
        rf" (?:to (?:me|my (?:e-?mail|inbox)){BY_MAIL}|(?:to me at|to|at) {ADDRESS})",
        rf"send (?:me|us) (?:a copy of )?{EACH}{BY_MAIL}",
        rf"(?:e-?mail|notify|alert|ping) {ADDRESS} (?:(?:of|about|for|on|with) (?:{EACH}|{EN_RESPONSE})|{UPON})",
        rf"(?:{EACH}|{EN_RESPONSE}) (?:should|must|can) (?:go|be (?:sent|e-?mailed|forwarded)) to"
        rf" (?:me|my (?:e-?mail|inbox)|{ADDRESS})",
        rf"(?:e-?mail|notify|alert) (?:me|us) at {ADDRESS}",
        rf"(?:{UPON}),? {TELL_ME}{BY_MAIL}{AT}",
        r"(?:turn on|switch on|enable|set up) e-?mail (?:notifications|alerts)",
        rf"(?:notify|alert) (?:me|us) (?:by|via) e-?mail{AT}",
    ],
}
CHINESE = {
    When.NEVER: [
        r"(?:不要|不用|别|停止)再?(?:给我发邮件|发?邮件(?:通知|提醒)我?)了?|(?:关闭|关掉|取消)(?:邮件通知|邮件提醒|每日汇总)"
    ],
    When.DAILY: [
        rf"每[天日](?:早上)?(?:用邮件)?(?:给我们?)?发送?(?:给?我)?{ZH_SUMMARY}{ZH_TO}?",
        rf"每[天日](?:早上)?(?:把{ZH_RESPONSE})?汇总(?:一次)?发送?(?:邮件)?{ZH_TO}",
        r"每[天日](?:用|发)?邮件(?:通知|提醒)我(?:一次)?",
    ],
    When.EACH: [
        rf"{ZH_ON_SENDING}?(?:用|通过|发送?)?{ZH_MAIL}(?:通知|提醒|告诉)(?:我们?|\s?{ADDRESS})",
        rf"{ZH_ON_SENDING}(?:(?:通知|提醒)我们?|给我们?发送?{ZH_MAIL}(?:通知|提醒)?|发送?{ZH_MAIL}{ZH_TO})",
        rf"(?:把|将)?(?:每一?[条份个]|所有)?{ZH_RESPONSE}都?(?:用邮件|通过邮件)?(?:发送?|转发)(?=.{{0,8}}邮箱|.{{1,70}}@){ZH_TO}",
        rf"{ZH_ON_SENDING}(?:通知|提醒)\s?{ADDRESS}",
        rf"(?:通知|提醒)(?:邮件)?发送?[到至给]\s?{ADDRESS}",
        r"(?:开启|打开)邮件(?:通知|提醒)",
    ],
}
PHRASES = [
    f"{start}(?:{phrase}){end}(?P<when__{when}>)"
    for start, end, wording in ((EN_START, EN_END, ENGLISH), (ZH_START, ZH_END, CHINESE))
    for when, phrases in wording.items()
    for phrase in phrases
]


def notify_by_email(user: Any, form_id: str, when: str, address: str | None = None) -> Json:
    rule = services.mail_me(user, form_id, when, address)
    if when == When.NEVER:
        return {"message": _("You will get no more e-mail about this form’s responses."), "unmet": []}
    if when == When.DAILY:
        promise = _("A summary will go to %(address)s at 8:00 each day, if anything is new.")
    else:
        promise = _("Each response will be e-mailed to %(address)s.")
    if not rule.recipient and has_mail_server():
        ask = _("Which address should I write to? Your profile has none. Tell me here, or add it under Settings.")
        return {"message": ask, "unmet": [_("E-mail about new responses")]}
    promise %= {"address": rule.recipient}
    return notifying.mail_report(services.owner_obstacles(rule), promise, _("E-mail about new responses"))


tool = Tool(
    name="notify_by_email",
    title=gettext_lazy("Set up e-mail"),
    description="E-mail the person each response, or a daily summary, or stop.",
    examples={
        "en": ["Email me each response", "Send me a daily summary", "Stop emailing me"],
        "zh": ["有人提交就发邮件通知我", "每天给我发一份汇总", "关闭邮件通知"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID, "when": {"enum": When.values, "description": "How often."}},
        {"address": {"type": "string", "format": "email", "description": "Only if the message gives one."}},
    ),
    result=notifying.MAIL_RESULT,
    run=notify_by_email,
    failures=schemas.NOT_FOUND | {"bad_address": "That is not one e-mail address. Ask for it."},
    writes=True,
    needs_consent=True,
    phrases=PHRASES,
    subject=notifying.state_of_mail,
)
