"""Empties the outbox. Sending happens outside any transaction, under a lease."""

import logging
import threading
from datetime import timedelta
from uuid import UUID

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from forms_backend import clock, leases
from forms_backend.delivery import mail, outbox, webhooks
from forms_backend.delivery.failures import EndpointGone, Refused, Undelivered
from forms_backend.delivery.models import TO_RESPONDENTS, Delivery, Kind, MailRule, Message, State, Webhook
from forms_backend.languages import for_owner_of
from forms_backend.models import Form, Response

logger = logging.getLogger(__name__)

# After each failed attempt. Together they last a little over three days.
PAUSES = [timedelta(seconds=5), *(timedelta(minutes=n) for n in (1, 5, 30))]
PAUSES += [timedelta(hours=n) for n in (2, 5, 10, 14, 20, 24)]
LEASE_SECONDS = 90
MOST_SENDERS = 16
LONGEST_OUTCOME = 300
KEPT_FOR = timedelta(days=30)

# A thread for each webhook and one for e-mail (None), so that a dead receiver holds up only its own messages.
_senders: dict[int | None, threading.Thread] = {}


def send_due() -> list[threading.Thread]:
    """Starts the sending, and returns the threads that are at it."""
    for ended in [webhook_id for webhook_id, thread in _senders.items() if not thread.is_alive()]:
        del _senders[ended]
    for webhook_id in _due().values_list("webhook_id", flat=True).distinct():
        if webhook_id not in _senders and len(_senders) < MOST_SENDERS:
            _senders[webhook_id] = threading.Thread(target=_send_all, args=[webhook_id], name="outbox", daemon=True)
            _senders[webhook_id].start()
    return list(_senders.values())


def sweep_log() -> None:
    Delivery.objects.filter(state__in=[State.SENT, State.FAILED], due_at__lt=clock.trusted_now() - KEPT_FOR).delete()
    Message.objects.filter(deliveries=None).delete()


def _due() -> QuerySet[Delivery]:
    """The messages of a form in the bin wait there with it. A join would make the claim of a lease unsafe."""
    due = Delivery.objects.filter(leases.unleased(), state=State.WAITING, due_at__lte=timezone.now())
    return due.exclude(form__in=Form.objects.exclude(binned_at=None))


def _send_all(webhook_id: int | None) -> None:
    try:
        while pk := _due().filter(webhook=webhook_id).order_by("due_at").values_list("pk", flat=True).first():
            if token := leases.claim(_due(), pk, LEASE_SECONDS):
                _attempt(pk, token)
    except Exception:
        logger.exception("Sending stopped and will be tried again")
    finally:
        connection.close()


def _attempt(pk: int, token: UUID) -> None:
    held = Delivery.objects.filter(pk=pk, lease_token=token)
    delivery = held.select_related("form", "webhook", "response__version").first()
    if delivery is None:  # Its response was deleted a moment ago.
        return
    rule = delivery.subscription or MailRule.objects.filter(form=delivery.form).first()
    if rule and not delivery.webhook and delivery.kind not in TO_RESPONDENTS:
        delivery.recipient = rule.recipient  # The form may have been handed over while this waited.
    with translation.override(rule.language) if rule else for_owner_of(delivery.form.definition):
        state, outcome = _send(delivery)
    pause = PAUSES[delivery.attempts] if state == State.WAITING else timedelta()
    held.update(
        state=state,
        recipient=delivery.recipient,
        outcome=outcome[:LONGEST_OUTCOME],
        attempts=delivery.attempts + 1,
        due_at=timezone.now() + pause,
        lease_token=None,
        lease_until=None,
    )


def _send(delivery: Delivery) -> tuple[State, str]:
    webhook = delivery.webhook
    if webhook and not webhook.enabled and delivery.kind != Kind.TEST:
        return State.FAILED, outbox.switched_off()
    # Whoever presses Test is waiting for the verdict.
    after_failure = State.WAITING if delivery.attempts < len(PAUSES) and delivery.kind != Kind.TEST else State.FAILED
    try:
        if delivery.kind in TO_RESPONDENTS and delivery.response:
            _readdress(delivery, delivery.response)
        return State.SENT, webhooks.send(delivery, webhook) if webhook else mail.send(delivery)
    except Refused as refusal:
        if webhook and isinstance(refusal, EndpointGone):
            Webhook.objects.filter(pk=webhook.pk).update(enabled=False)
        return State.FAILED, str(refusal)
    except Undelivered as failure:
        return after_failure, str(failure)
    except Exception:
        logger.exception("Delivery %s crashed", delivery.pk)
        return after_failure, _("Something went wrong. The server’s log has the details.")


def _readdress(receipt: Delivery, response: Response) -> None:
    """What goes to a respondent may hold the private link, so it follows a correction of the address."""
    address = outbox.address_for(response, receipt.kind)
    if not address:
        raise Refused(_("The response no longer has an e-mail address."))
    if address != receipt.recipient and not outbox.may_get_a_receipt(response, address, receipt.kind):
        raise Refused(_("That address has had too many receipts today."))
    receipt.recipient = address
