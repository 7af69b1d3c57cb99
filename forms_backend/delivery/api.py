"""E-mail, webhooks and their log over REST."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from ninja import Field, Router, Schema, Status

from forms_backend.api.paging import DEFAULT_PAGE_SIZE, PageSize, page_of
from forms_backend.api.requests import ApiRequest
from forms_backend.delivery import services
from forms_backend.delivery.models import Delivery, Kind, MailRule, State, Webhook, When

router = Router(tags=["notifications"])


class MailChoice(Schema):
    when: When | None = None
    address: str | None = None
    receipts: bool | None = None


class SubscriptionDetail(Schema):
    username: str = Field(validation_alias="user.username")
    when: When
    recipient: str


class MailDetail(Schema):
    when: When
    address: str
    recipient: str
    receipts: bool
    obstacles: list[str]
    colleagues: list[SubscriptionDetail] = Field(validation_alias="form.subscriptions", description="Their own e-mail.")

    @staticmethod
    def resolve_obstacles(rule: MailRule) -> list[str]:
        return services.obstacles(rule)


class NewWebhook(Schema):
    url: str


class WebhookSwitch(Schema):
    enabled: bool


class WebhookDetail(Schema):
    id: int
    url: str
    secret: str
    enabled: bool


class DeliveryDetail(Schema):
    id: int
    kind: Kind
    destination: str
    webhook_id: int | None
    response_id: int | None
    state: State
    attempts: int
    outcome: str
    created_at: datetime
    due_at: datetime


class DeliveryPage(Schema):
    count: int
    next: str | None
    items: list[DeliveryDetail]


@router.get("/forms/{form_id}/email", response=MailDetail)
def get_email(request: ApiRequest, form_id: str) -> MailRule:
    """`obstacles` says why e-mail that is switched on would not arrive."""
    return services.mail_rule(request.auth, form_id)


@router.patch("/forms/{form_id}/email", response=MailDetail)
def set_email(request: ApiRequest, form_id: str, choice: MailChoice) -> MailRule:
    """An empty `address` means the one in the owner's profile."""
    return services.set_mail(request.auth, form_id, **choice.model_dump())


@router.post("/forms/{form_id}/email/test", response={202: DeliveryDetail})
def send_test_email(request: ApiRequest, form_id: str) -> Status[Delivery]:
    """Queues a test e-mail to the owner's address."""
    return Status(202, services.send_test_mail(request.auth, form_id))


@router.get("/forms/{form_id}/webhooks", response=list[WebhookDetail])
def list_webhooks(request: ApiRequest, form_id: str) -> QuerySet[Webhook]:
    """The form's webhooks, with their signing secrets."""
    return services.webhooks_of(request.auth, form_id)


@router.post("/forms/{form_id}/webhooks", response={201: WebhookDetail})
def add_webhook(request: ApiRequest, form_id: str, webhook: NewWebhook) -> Status[Webhook]:
    """Each response is then posted to `url` as signed JSON."""
    return Status(201, services.add_webhook(request.auth, form_id, webhook.url))


@router.patch("/forms/{form_id}/webhooks/{webhook_id}", response=WebhookDetail)
def switch_webhook(request: ApiRequest, form_id: str, webhook_id: int, switch: WebhookSwitch) -> Webhook:
    """Switches a webhook on or off."""
    return services.switch_webhook(request.auth, form_id, webhook_id, switch.enabled)


@router.delete("/forms/{form_id}/webhooks/{webhook_id}", response={204: None})
def remove_webhook(request: ApiRequest, form_id: str, webhook_id: int) -> Status[None]:
    """Removes a webhook."""
    services.remove_webhook(request.auth, form_id, webhook_id)
    return Status(204, None)


@router.post("/forms/{form_id}/webhooks/{webhook_id}/test", response={202: DeliveryDetail})
def send_test_event(request: ApiRequest, form_id: str, webhook_id: int) -> Status[Delivery]:
    """Queues a test event for this webhook."""
    return Status(202, services.send_test_event(request.auth, form_id, webhook_id))


@router.get("/forms/{form_id}/deliveries", response=DeliveryPage)
def list_deliveries(
    request: ApiRequest,
    form_id: str,
    after: int | None = None,
    limit: PageSize = DEFAULT_PAGE_SIZE,
) -> dict[str, Any]:
    """Oldest first."""
    return page_of(request, services.deliveries_of(request.auth, form_id), after, limit)


@router.post("/forms/{form_id}/deliveries/{delivery_id}/resend", response={202: DeliveryDetail})
def resend(request: ApiRequest, form_id: str, delivery_id: int) -> Status[Delivery]:
    """Queues that delivery again."""
    return Status(202, services.resend(request.auth, form_id, delivery_id))
