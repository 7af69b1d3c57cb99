"""Rows for the outbox. Call these inside the response's own transaction, while the form is locked."""

import secrets
from datetime import datetime, time, timedelta
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend import anonymity, hosting, limits
from forms_backend.delivery.models import TO_RESPONDENTS, Delivery, Kind, MailRule, State, Subscription, Webhook, When
from forms_backend.fields import field_type
from forms_backend.models import Form, Person, Response

DIGEST_TIME = time(8)


def has_mail_server() -> bool:
    return bool(hosting.mail_server().host)


def no_mail_server() -> str:
    return _("There is no mail server, so no e-mail is sent. The administrator can add one under Settings → E-mail.")


def on_its_way(count: int) -> str:
    return ngettext("%(count)s e-mail is on its way.", "%(count)s e-mails are on their way.", count) % {"count": count}


def response_saved(response: Response, is_new: bool) -> None:
    _to_webhooks(
        response.form_id,
        is_delayed=response.is_anonymous,
        kind=Kind.CREATED if is_new else Kind.UPDATED,
        response=response,
    )
    if not (is_new and has_mail_server()):
        return
    rule = MailRule.objects.filter(form_id=response.form_id).first()
    subscriptions = Subscription.objects.filter(form_id=response.form_id).select_related("user").order_by("pk")
    told = set()
    wishes: list[MailRule | Subscription] = [*([rule] if rule else []), *subscriptions]
    for wish in wishes:
        if wish.when != When.NEVER and wish.recipient and (wish.when, wish.recipient.lower()) not in told:
            told.add((wish.when, wish.recipient.lower()))
            _tell(wish, response)
    if rule and rule.receipts and not response.is_anonymous:  # The log would have its address and its time.
        tell_respondent(response, Kind.RECEIPT)


def moved_up(response: Response) -> None:
    response_saved(response, is_new=False)
    tell_respondent(response, Kind.MOVED_UP)


def tell_respondent(response: Response, kind: Kind) -> bool:
    """Whether an e-mail will go to them."""
    address = address_for(response, kind)
    if not (has_mail_server() and address and may_get_a_receipt(response, address, kind)):
        return False
    Delivery.objects.create(form_id=response.form_id, kind=kind, response=response, recipient=address)
    return True


def response_resent(response: Response) -> None:
    """Its sender may have mended the address, after the receipt went to the wrong one or to none."""
    address = "" if response.is_anonymous else receipt_address(response)
    if not (
        address and has_mail_server() and MailRule.objects.filter(form_id=response.form_id, receipts=True).exists()
    ):
        return
    receipts = Delivery.objects.filter(response=response, kind=Kind.RECEIPT)
    # One that still waits follows the response by itself.
    has_one = receipts.filter(Q(recipient=address) | Q(state=State.WAITING)).exists()
    if not has_one and may_get_a_receipt(response, address):
        Delivery.objects.create(form_id=response.form_id, kind=Kind.RECEIPT, response=response, recipient=address)


def response_deleted(response: Response) -> None:
    _to_webhooks(response.form_id, kind=Kind.DELETED, response_ids=[response.pk])


def stop_sending_for(person: Any, forms: QuerySet[Form]) -> None:
    """Someone has lost these forms, so the addresses and webhooks that they set up get no more responses."""
    Subscription.objects.filter(form__in=forms, user=person).delete()
    Webhook.objects.filter(form__in=forms, set_by=person).update(enabled=False)
    theirs = Q(set_by=person) | Q(address__iexact=person.email)
    rules = MailRule.objects.filter(theirs, form__in=forms).exclude(address="")
    for rule in rules.exclude(address__iexact=F("form__owner__email")):
        unsent_mail(rule.form_id).delete()
        rule.when, rule.address, rule.set_by = When.NEVER, "", None
        rule.save()


def unsent_mail(form_id: UUID) -> QuerySet[Delivery]:
    """What waits to go to the address of the form's `MailRule`."""
    mail = Delivery.objects.filter(form_id=form_id, webhook=None, subscription=None)
    return mail.filter(state=State.WAITING).exclude(kind__in=TO_RESPONDENTS)


def switched_off() -> str:
    return _("The webhook is switched off.")


def _to_webhooks(form_id: UUID, is_delayed: bool = False, **about: object) -> None:
    """One that is switched off gets a line in the log all the same, from which it can be sent later."""
    deliveries = [Delivery(form_id=form_id, webhook=hook, **about) for hook in Webhook.objects.filter(form_id=form_id)]
    for delivery in deliveries:
        if is_delayed:
            _delay(delivery)
        if delivery.webhook and not delivery.webhook.enabled:
            delivery.state, delivery.outcome = State.FAILED, switched_off()
    Delivery.objects.bulk_create(deliveries)


def _delay(delivery: Delivery) -> None:
    """Sent at once, it would tell the receiver when an anonymous response came. A day's go together, shuffled."""
    zone = ZoneInfo(delivery.form.time_zone)
    delivery.pk = anonymity.random_id(Delivery, delivery.form_id)
    delivery.created_at = anonymity.day_of(timezone.now(), zone)
    morning = datetime.combine(delivery.created_at.date() + timedelta(days=1), DIGEST_TIME, zone)
    delivery.due_at = morning + timedelta(milliseconds=1 + secrets.randbelow(60_000))  # Never that of a daily summary.


def _tell_of_anonymous(wish: MailRule | Subscription, to: dict[str, Any]) -> None:
    """One e-mail for the day, which names no response."""
    day = anonymity.day_of(timezone.now(), ZoneInfo(wish.form.time_zone))
    if not Delivery.objects.filter(**to, kind=Kind.DIGEST, created_at=day, state=State.WAITING).exists():
        digest = Delivery(**to, kind=Kind.DIGEST, recipient=wish.recipient)
        _delay(digest)
        digest.save()


def _tell(wish: MailRule | Subscription, response: Response) -> None:
    to = {"form_id": wish.form_id, "subscription": wish if isinstance(wish, Subscription) else None}
    if response.is_anonymous:
        _tell_of_anonymous(wish, to)
        return
    if wish.when == When.EACH:
        Delivery.objects.create(**to, kind=Kind.CREATED, response=response, recipient=wish.recipient)
        return
    # The day's first response opens the digest, so a day without responses has none.
    digest, _is_new = Delivery.objects.get_or_create(
        **to,
        kind=Kind.DIGEST,
        state=State.WAITING,
        attempts=0,
        due_at=_next_morning(ZoneInfo(wish.form.time_zone)),
        defaults={"recipient": wish.recipient, "response_ids": [response.pk]},
    )
    digest.response_ids = [digest.response_ids[0], response.pk]
    digest.save(update_fields=["response_ids"])


def _next_morning(zone: ZoneInfo) -> datetime:
    now = timezone.now().astimezone(zone)
    today = datetime.combine(now.date(), DIGEST_TIME, zone)
    return today if now < today else today + timedelta(days=1)


def address_for(response: Response, kind: str) -> str:
    """News also reaches someone who typed no address, if the roster has one for them."""
    address = receipt_address(response)
    if address or kind == Kind.RECEIPT or not response.person_name:
        return address
    return Person.objects.filter(response=response).values_list("email", flat=True).first() or ""


def receipt_address(response: Response) -> str:
    """To the first e-mail question only: a later one is often someone else's, who must not get the private link."""
    keys = (element["key"] for element in response.version.definition["elements"] if field_type(element).receives_mail)
    return next((response.answers[key] for key in keys if key in response.answers), None) or ""


def may_get_a_receipt(response: Response, address: str, kind: str = Kind.RECEIPT) -> bool:
    """Anyone can type any address, so a form must not be a way to flood one."""
    receipts = Delivery.objects.filter(form_id=response.form_id, kind=kind, recipient=address)
    return receipts.filter(created_at__gt=timezone.now() - timedelta(days=1)).count() < limits.MAX_RECEIPTS_A_DAY
