from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import notifying, schemas
from formagent.tools.notifying import EN_END, EN_RESPONSE, EN_START, ZH_END, ZH_ON_SENDING, ZH_RESPONSE, ZH_START
from forms_backend.delivery import services

URL = r"(?P<url>https?://[!-~]{1,2000}(?<![.,;!?]))"
EN_SENT = rf"(?:(?:(?:each|every|all(?: the)?|the|its) )?(?:{EN_RESPONSE}|data)|it|everything)"
EN_RECEIVER = r"(?: (?:my|our|this|the|an?)(?: \w+){1,2}| web ?hook)?(?: at|[:,])?"
EN_ON_SENDING = (
    rf"(?:(?:on|for|with|after) (?:each|every) {EN_RESPONSE}"
    r"|(?:when(?:ever)?|each time|every time) (?:someone|anyone|people|an? \w+) \w+(?: up| in| it| the form)?)"
)
EN_VERB = r"(?:send|post|forward|push|sync|pipe|deliver)"
PHRASES = [
    rf"{EN_START}(?:{EN_ON_SENDING},? )?(?:{EN_VERB}(?: {EN_SENT})? to|{EN_SENT} (?:should )?go(?:es)? to"
    rf"|(?:(?:i|we) (?:want|need|would like) )?{EN_SENT} (?:should be |to be )?(?:sent|posted|forwarded|pushed) to"
    rf"|call|ping|notify|(?:hook it up|connect(?: it| the form)?) to)"
    rf"{EN_RECEIVER} {URL}(?: {EN_ON_SENDING}| as json)?{EN_END}",
    rf"{EN_START}(?:(?:add|set(?: up)?|create|use|call|connect) )?(?:(?:a|the|this|my|our) )?web ?hook"
    rf"(?: (?:url|address))?(?: (?:to|at|for|is)|:)? {URL}{EN_END}",
    rf"{EN_START}(?:add|use|set) {URL} as (?:a|the|my|our) web ?hook{EN_END}",
    rf"{ZH_START}{ZH_ON_SENDING}(?:回调|调用|通知|请求)\s?{URL}{ZH_END}",
    rf"{ZH_START}{ZH_ON_SENDING}?(?:把|将)?(?:每一?[条份个]|所有)?(?:{ZH_RESPONSE}){{0,2}}都?(?:发送?|推送|转发|同步)[到至给]"
    rf"(?:这个地址|\s?webhook)?[:：]?\s?{URL}{ZH_END}",
    rf"{ZH_START}(?:添加|加上?|设置|配置)?(?:一?个)?(?:\s?webhook\s?|回调)(?:地址)?[到为是]?[:：]?\s?{URL}{ZH_END}",
]


def add_webhook(user: Any, form_id: str, url: str) -> Json:
    """The report goes into replies and prompts, so it never holds the secret."""
    message = _("The webhook to %(host)s is set up. The Notify tab has its signing secret, a test button and its log.")
    return {"message": message % {"host": services.add_webhook(user, form_id, url).host}}


tool = Tool(
    name="add_webhook",
    title=gettext_lazy("Add webhook"),
    description="Post each response to a web address.",
    examples={
        "en": ["Send each response to https://example.com/hook", "Add a webhook to https://example.com/hook"],
        "zh": ["把回复推送到 https://example.com/hook", "添加 webhook https://example.com/hook"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID, "url": {"type": "string", "format": "uri", "description": "From the message."}}
    ),
    result=schemas.result(),
    run=add_webhook,
    failures=schemas.NOT_FOUND
    | {
        "bad_address": "That is no http or https address. Ask for it.",
        "too_many_webhooks": "The form has all that it may. Remove one first.",
    },
    writes=True,
    needs_consent=True,
    phrases=PHRASES,
    subject=notifying.state_of_webhooks,
)
