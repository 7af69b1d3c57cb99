from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from formagent.tools.failures import backend_failures
from formagent.tools.notifying import EN_END, EN_RESPONSE, EN_START, ZH_END, ZH_ON_SENDING, ZH_RESPONSE, ZH_START
from forms_backend.delivery import services

URL = r"(?P<url>https?://[!-~]{1,2000}(?<![.,;!?]))"
PHRASES = [
    rf"{EN_START}(?:send|post|forward|push) (?:(?:each|every|all(?: the)?|the|its) )?{EN_RESPONSE} to"
    rf"(?: (?:my|our|this|the|a) (?:webhook|endpoint|url))?(?: at|:)? {URL}{EN_END}",
    rf"{EN_START}(?:(?:add|set up|create|use|call) )?(?:(?:a|the|this|my|our) )?webhook"
    rf"(?: (?:to|at|for)|:)? {URL}{EN_END}",
    rf"{ZH_START}{ZH_ON_SENDING}?(?:把|将)?(?:每一?[条份个]|所有)?(?:{ZH_RESPONSE})?都?(?:发送?|推送|转发|同步)[到至给]"
    rf"(?:这个地址|\s?webhook)?[:：]?\s?{URL}{ZH_END}",
    rf"{ZH_START}(?:添加|加上?|设置)(?:一?个)?\s?webhook\s?(?:地址)?[到为:：]?\s?{URL}{ZH_END}",
]


@backend_failures()
def add_webhook(user: Any, form_id: str, url: str) -> Json:
    """The report goes into replies and prompts, so it never holds the secret."""
    message = _("The webhook to %(host)s is set up. The Notify tab has its signing secret, a test button and its log.")
    return {"message": message % {"host": services.add_webhook(user, form_id, url).host}}


tool = Tool(
    name="add_webhook",
    title=gettext_lazy("Add webhook"),
    description="Post each response to a web address.",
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
)
