from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.tools import notifying, schemas
from formagent.tools.add_webhook import URL
from formagent.tools.notifying import EN_END, EN_RESPONSE, EN_START, ZH_END, ZH_RESPONSE, ZH_START
from forms_backend.delivery import services

EN_WEBHOOK = rf"(?:(?:(?:the|that|this|my|our)(?: \w+)? )?web ?hook(?:(?: (?:to|at|for)|:)?(?= http))? ?)?{URL}?"
EN_NAMED = rf"(?=(?:\w+ ){{0,2}}web ?hook|http){EN_WEBHOOK}(?<! )(?: any ?more| for now| again| now)?"
EN_EVERY = r"(?P<which__all>(?:all(?: of)?(?: the| my| our)?|both|the|my|our|more) web ?hooks|every web ?hook)"
EN_REMOVE = r"(?:remove|delete|drop|disconnect|unhook|cancel|get rid of|no|(?:i|we) (?:don't|do not|no longer) need)"
EN_STOP = (
    r"(?P<how__switch_off>(?:turn|switch) off|disable|pause|stop|(?:stop|don't|do not|no longer) "
    rf"(?:send|post|forward|push|call)(?:ing)?(?: (?:the |any )?(?:{EN_RESPONSE}|anything|data))?(?: to)?)"
)
ZH_WEBHOOK = rf"(?:[这那]个)?(?:\s?webhook\s?|回调|推送(?=[到至]?\s?http))(?:地址)?[到至:：]?\s?{URL}?\s?"
ZH_REMOVE = r"(?:删除|删掉|删了|去掉|移除|取消|不要|不需要)"
ZH_STOP = r"(?P<how__switch_off>关闭|关掉|关了|停用|停止|停掉|暂停|禁用)"
PHRASES = [
    rf"{EN_START}(?:{EN_REMOVE}|{EN_STOP}) (?:{EN_EVERY}|{EN_NAMED}){EN_END}",
    rf"{EN_START}(?P<how__switch_off>turn|switch|take) (?:the|that|my|our) web ?hook off{EN_END}",
    rf"{ZH_START}(?:{ZH_REMOVE}|{ZH_STOP})(?P<which__all>所有的?|全部的?)?{ZH_WEBHOOK}了?{ZH_END}",
    rf"{ZH_START}(?:把|将)?(?P<which__all>所有的?|全部的?)?{ZH_WEBHOOK}都?(?:{ZH_REMOVE}|{ZH_STOP})了?{ZH_END}",
    rf"{ZH_START}(?P<how__switch_off>不要?再|别再?|不用再?|停止)(?:把|将)?(?:{ZH_RESPONSE})?(?:发送?|推送|同步)[到至给]"
    rf"\s?(?:webhook|{URL})\s?了?{ZH_END}",
]


def remove_webhook(user: Any, form_id: str, url: str = "", which: str = "one", how: str = "remove") -> Json:
    """Only hosts are named, since the rest of an address may be a secret."""
    every = list(services.webhooks_of(user, form_id))
    meant = [webhook for webhook in every if not url or url.rstrip("/") == webhook.url.rstrip("/")]
    if not every:
        return {"message": _("This form has no webhook.")}
    if not meant or (len(meant) > 1 and which != "all"):
        message = _("Which webhook do you mean? This form sends to %(hosts)s.")
        hint = _("Give its whole address, or use the Notify tab.")
        hosts = ", ".join(webhook.host for webhook in every)
        raise ToolError("which_webhook", message % {"hosts": hosts}, hint, Fault.NEEDS_PERSON)
    for webhook in meant:
        if how == "remove":
            services.remove_webhook(user, form_id, webhook.pk)
        else:
            services.switch_webhook(user, form_id, webhook.pk, enabled=False)
    if how == "remove":
        line = _("The webhook to %(host)s is removed.")
    else:
        line = _("The webhook to %(host)s is switched off. The Notify tab can switch it on again.")
    return {"message": "\n".join(line % {"host": webhook.host} for webhook in meant)}


tool = Tool(
    name="remove_webhook",
    title=gettext_lazy("Stop the webhook"),
    description="Remove a webhook, or switch it off.",
    examples={"en": ["Remove the webhook", "Pause the webhook"], "zh": ["删除 webhook", "暂停 webhook"]},
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID},
        {
            "url": {**schemas.text("Needed only to pick one of several."), "format": "uri"},
            "which": {"enum": ["one", "all"], "description": "One by default."},
            "how": {"enum": ["remove", "switch_off"], "description": "switch_off keeps its secret and its log."},
        },
    ),
    result=schemas.result(),
    run=remove_webhook,
    failures=schemas.NOT_FOUND | {"which_webhook": "None or several fit. Ask for the address."},
    writes=True,
    needs_consent=True,
    phrases=PHRASES,
    destroys=True,
    subject=notifying.state_of_webhooks,
)
