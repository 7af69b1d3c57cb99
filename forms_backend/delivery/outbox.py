"""Rows for the outbox. Call these inside the response's own transaction, while the form is locked."""

from datetime import datetime, time, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone

from forms_backend import limits
from forms_backend.delivery.models import Delivery, Kind, MailRule, State, Webhook, When
from forms_backend.fields import field_type
from forms_backend.models import Response

DIGEST_TIME = time(8)


def has_mail_server() -> bool:
    return bool(settings.EMAIL_HOST)


def response_saved(response: Response, is_new: bool) -> None:
    _to_webhooks(response.form_id, kind=Kind.CREATED if is_new else Kind.UPDATED, response=response)
    if not (is_new and has_mail_server()):
        return
    rule = MailRule.objects.filter(form_id=response.form_id).first()
    if rule is None:
        return
    if rule.when == When.EACH and rule.recipient:
        Delivery.objects.create(form_id=rule.form_id, kind=Kind.CREATED, response=response, recipient=rule.recipient)
    if rule.when == When.DAILY and rule.recipient:
        _add_to_digest(rule, response)
    if rule.receipts:
        _add_receipt(response)


def response_deleted(response: Response) -> None:
    _to_webhooks(response.form_id, kind=Kind.DELETED, response_ids=[response.pk])


def _to_webhooks(form_id: UUID, **about: object) -> None:
    webhooks = Webhook.objects.filter(form_id=form_id, enabled=True)
    Delivery.objects.bulk_create(Delivery(form_id=form_id, webhook=webhook, **about) for webhook in webhooks)


def _add_to_digest(rule: MailRule, response: Response) -> None:
    """The day's first response opens the digest, so a day without responses has none."""
    digest, _is_new = Delivery.objects.get_or_create(
        form_id=rule.form_id,
        kind=Kind.DIGEST,
        state=State.WAITING,
        attempts=0,
        due_at=_next_morning(ZoneInfo(rule.form.time_zone)),
        defaults={"recipient": rule.recipient, "response_ids": [response.pk]},
    )
    digest.response_ids = [digest.response_ids[0], response.pk]
    digest.save(update_fields=["response_ids"])


def _next_morning(zone: ZoneInfo) -> datetime:
    now = timezone.now().astimezone(zone)
    today = datetime.combine(now.date(), DIGEST_TIME, zone)
    return today if now < today else today + timedelta(days=1)


def _add_receipt(response: Response) -> None:
    """To the first e-mail question only: a later one is often someone else's, who must not get the private link."""
    keys = (element["key"] for element in response.version.definition["elements"] if field_type(element).receives_mail)
    address = next((response.answers[key] for key in keys if key in response.answers), None)
    if not address:
        return
    about = {"form_id": response.form_id, "kind": Kind.RECEIPT, "recipient": address}
    # Anyone can type any address, so a form must not be a way to flood one.
    today = Delivery.objects.filter(**about, created_at__gt=timezone.now() - timedelta(days=1))
    if today.count() < limits.MAX_RECEIPTS_A_DAY:
        Delivery.objects.create(**about, response=response)
