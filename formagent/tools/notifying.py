"""What the tools for e-mail and webhooks share: pieces of their phrases, and an honest report."""

from typing import Any

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.tools import schemas
from forms_backend.delivery import services

# A phrase is a whole clause, so that "don't email me…" and an option such as "Email me" ask for nothing.
EN_START = (
    r"(?:^|(?<=\n)|(?<=[,;.!?] )| (?=(?:and|but|then) ))"
    r"(?:(?:and|but|then|also|please|just|now|(?:can|could|would) you"
    r"|i(?: want| need|'d like| would like)(?: you)?(?: to)?|(?:can|could) (?:i|we)) ){0,4}"
)
EN_END = r"(?:,? please| too| instead| as well)?(?= ?(?:$|\n|[,;.!?](?:\s|$))| (?:and|but|then) )"
ZH_START = r"(?:^|(?<=[\n，。；！？,;]))\s?(?:并且?|然后|另外|同时|还|也|再|请|麻烦|帮我|记得|需要|要|改成|改为){0,3}"
ZH_END = r"(?:一下)?(?:就行|就好|即可|吧)?(?=\s?(?:$|[\n，。；！？,;!]))"

EN_RESPONSE = (
    r"(?:new )?(?:response|submission|application|answer|repl(?:y|ie)|entr(?:y|ie)|registration|sign[- ]?up|booking"
    r"|applicant|candidate|order|request|rsvp|result|[ei]nquir(?:y|ie)|message|report|one)s?"
)
ZH_RESPONSE = r"(?:新的?)?(?:回复|提交|申请|应聘|简历|报名|答卷|订单|预约|反馈|结果|数据)"
ZH_ON_SENDING = (
    r"(?:(?:每次|每当|每|一)?(?:有人|有|收到)?(?:一?[条份个])?"
    rf"(?:{ZH_RESPONSE}|填写|填表|填完|投递?简历|投递)(?:成功|完成)?(?:之?后|时|的时候)?[，,]?(?:就|都|请|要|自动){{0,2}})"
)

MAIL_RESULT = schemas.result(unmet=schemas.texts("What was saved but cannot happen yet. The message says why."))


def mail_report(obstacles: list[str], promise: str, wish: str) -> Json:
    """Makes the promise only if nothing stands in its way."""
    if obstacles:
        return {"message": " ".join([_("I saved that, but it cannot work yet."), *obstacles]), "unmet": [wish]}
    return {"message": promise, "unmet": []}


def state_of_mail(user: Any, form_id: str, **arguments: Any) -> Any:
    rule = services.mail_rule(user, form_id)
    own = services.subscriptions_of(user, form_id).filter(user=user)
    return rule.when, rule.recipient, rule.receipts, user.email, [(each.when, each.recipient) for each in own]


def state_of_webhooks(user: Any, form_id: str, **arguments: Any) -> Any:
    return list(services.webhooks_of(user, form_id).values_list("pk", "enabled"))
