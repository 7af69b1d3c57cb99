"""Setting up e-mail and webhooks, and reading their log. The page, REST and the tools all come through here."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx2
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db.models import Count, Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from forms_backend import leases, limits
from forms_backend.delivery.mail import ONE_ADDRESS
from forms_backend.delivery.models import Delivery, Kind, MailRule, State, Subscription, Webhook, When
from forms_backend.delivery.outbox import has_mail_server, no_mail_server, unsent_mail
from forms_backend.errors import BackendError, NotFound
from forms_backend.fields import field_type
from forms_backend.models import Form
from forms_backend.services.access import FormId, Need, User, changing, get_form

_MISSED = Q(deliveries__state=State.FAILED, deliveries__kind__in=[Kind.CREATED, Kind.UPDATED, Kind.DELETED])


class CannotNotify(BackendError):
    status = 422
    code = "cannot_notify"


# E-mail


def mail_rule(user: User, form_id: FormId) -> MailRule:
    return _rule_of(get_form(user, form_id, Need.EDIT))


def set_mail(
    user: User, form_id: FormId, *, when: str | None = None, address: str | None = None, receipts: bool | None = None
) -> MailRule:
    """None leaves a part as it is. An empty address means the one in the owner's profile."""
    if address:
        _check_address(address)
    with _changing(user, form_id) as form:
        rule = _rule_of(form)
        if address is not None and address != rule.address:
            rule.address, rule.set_by = address, user
        if rule.receipts and receipts is False:
            waiting = form.deliveries.filter(kind=Kind.RECEIPT, state=State.WAITING)
            waiting.update(state=State.FAILED, outcome=_("Receipts were switched off before it was sent."))
        rule.when = when or rule.when
        rule.receipts = rule.receipts if receipts is None else receipts
        rule.language = translation.get_language() or rule.language
        rule.save()
        if rule.when == When.NEVER or not rule.recipient:
            unsent_mail(form.pk).delete()
        else:
            unsent_mail(form.pk).update(recipient=rule.recipient)
    return rule


def mail_me(user: User, form_id: FormId, when: str, address: str | None = None) -> MailRule | Subscription:
    """For whoever asks. The owner has the form's own rule, and a colleague one beside it."""
    rule = mail_rule(user, form_id)
    is_theirs = bool(rule.address) and (rule.set_by_id == user.pk or rule.address.lower() == user.email.lower())
    if rule.form.owner_id == user.pk:
        is_a_colleagues = rule.set_by_id is not None and not is_theirs
        return set_mail(user, form_id, when=when, address=address or ("" if is_a_colleagues else None))
    if address:
        _check_address(address)
    with _changing(user, form_id) as form:
        if is_theirs and rule.address.lower() != form.owner.email.lower():
            form.subscriptions.filter(user=user).delete()
            return set_mail(user, form_id, when=when, address=address)
        choice = {
            "when": when,
            "language": translation.get_language() or "en",
            **({"address": address} if address else {}),
        }
        subscription, _is_new = form.subscriptions.update_or_create(user=user, defaults=choice)
        if when == When.NEVER:
            subscription.delete()
    return subscription


def subscriptions_of(user: User, form_id: FormId) -> QuerySet[Subscription]:
    return get_form(user, form_id, Need.EDIT).subscriptions.select_related("user").order_by("pk")


def stop_subscription(user: User, form_id: FormId, username: str) -> None:
    with _changing(user, form_id) as form:
        if username.isprintable():
            form.subscriptions.filter(user__username=username).delete()


def obstacles(rule: MailRule) -> list[str]:
    """Why e-mail that is switched on would not arrive."""
    to_owner = owner_obstacles(rule) if rule.when != When.NEVER else []
    return list(dict.fromkeys(to_owner + (receipt_obstacles(rule) if rule.receipts else [])))


def owner_obstacles(rule: MailRule | Subscription) -> list[str]:
    no_address = _("There is no address to write to. Add yours under Settings, or give one for this form.")
    return ([] if has_mail_server() else [no_mail_server()]) + ([] if rule.recipient else [no_address])


def receipt_obstacles(rule: MailRule) -> list[str]:
    if not has_mail_server():
        return [no_mail_server()]
    if rule.form.definition["settings"].get("anonymous"):
        return [_("An anonymous form sends no receipts.")]
    if all(not field_type(element).receives_mail for element in rule.form.definition["elements"]):
        return [_("Receipts need an e-mail question, and this form has none.")]
    return []


def send_test_mail(user: User, form_id: FormId) -> Delivery:
    with _changing(user, form_id) as form:
        if not has_mail_server():
            raise CannotNotify(no_mail_server(), code="no_mail_server")
        if not (recipient := _rule_of(form).recipient):
            raise CannotNotify(_("Enter an address to send the test to."), code="bad_address")
        return form.deliveries.create(kind=Kind.TEST, recipient=recipient)


def _rule_of(form: Form) -> MailRule:
    return MailRule.objects.filter(form=form).first() or MailRule(form=form)


def _check_address(address: str) -> None:
    refusal = CannotNotify(_("Enter one e-mail address, such as name@example.org."), code="bad_address")
    if len(address) > limits.MAX_EMAIL_LENGTH or not ONE_ADDRESS.fullmatch(address):
        raise refusal
    try:
        validate_email(address)
    except ValidationError:
        raise refusal from None


# Webhooks


def webhooks_of(user: User, form_id: FormId) -> QuerySet[Webhook]:
    """With their secrets, so this is for those who may change them."""
    webhooks = get_form(user, form_id, Need.EDIT).webhooks
    return webhooks.annotate(missed=Count("deliveries", filter=_MISSED)).order_by("pk")


def add_webhook(user: User, form_id: FormId, url: str) -> Webhook:
    """An address that the form already has is switched on, and not added twice."""
    with _changing(user, form_id) as form:
        if not _is_web_address(url):
            message = _("Enter an address that starts with https:// or http:// and has no user name in it.")
            raise CannotNotify(message, code="bad_address")
        if form.webhooks.exclude(url=url).count() >= limits.MAX_WEBHOOKS:
            message = _("A form can have %(count)s webhooks. Remove one first.") % {"count": limits.MAX_WEBHOOKS}
            raise CannotNotify(message, code="too_many_webhooks")
        return form.webhooks.update_or_create(url=url, defaults={"enabled": True, "set_by": user})[0]


def switch_webhook(user: User, form_id: FormId, webhook_id: int, enabled: bool) -> Webhook:
    with _changing(user, form_id) as form:
        webhook = _webhook(form, webhook_id)
        if enabled and not webhook.enabled:
            webhook.set_by = user
        webhook.enabled = enabled
        webhook.save()
    return webhook


def remove_webhook(user: User, form_id: FormId, webhook_id: int) -> None:
    with _changing(user, form_id) as form:
        _webhook(form, webhook_id).delete()


def send_test_event(user: User, form_id: FormId, webhook_id: int) -> Delivery:
    with _changing(user, form_id) as form:
        return form.deliveries.create(kind=Kind.TEST, webhook=_webhook(form, webhook_id))


def send_missed(user: User, form_id: FormId, webhook_id: int) -> None:
    """Every event in the log that did not reach the webhook, such as while it was off."""
    with _changing(user, form_id) as form:
        _start_afresh(_webhook(form, webhook_id).deliveries.filter(state=State.FAILED).exclude(kind=Kind.TEST))


def _webhook(form: Form, webhook_id: int) -> Webhook:
    if webhook := form.webhooks.filter(pk=webhook_id).first():
        return webhook
    raise NotFound(_("There is no such webhook."))


def _is_web_address(text: str) -> bool:
    """Judged by the parser that will send to it. Where it leads is checked at each connection."""
    if len(text) > limits.MAX_LINE_LENGTH or not text.isprintable() or " " in text:
        return False
    try:
        url = httpx2.URL(text)
        has_host = bool(url.host and Webhook(url=text).host)
    except (httpx2.InvalidURL, ValueError):
        return False
    return has_host and url.scheme in ("http", "https") and not url.userinfo and 0 < (url.port or 1) <= 65535


# When a colleague is removed


def destinations(user: User, form_id: FormId) -> list[str]:
    """Where responses go other than to the owner."""
    rule = mail_rule(user, form_id)
    is_elsewhere = rule.when != When.NEVER and rule.recipient.lower() != rule.form.owner.email.lower()
    hosts = (webhook.host for webhook in webhooks_of(user, form_id).filter(enabled=True))
    colleagues = filter(None, (subscription.recipient for subscription in subscriptions_of(user, form_id)))
    return list(dict.fromkeys([*([rule.recipient] if is_elsewhere else []), *colleagues, *hosts]))


def destinations_warning(user: User, form_id: FormId) -> str:
    """What the owner is told on removing a colleague."""
    stopped = _("Any e-mail or webhook that they set up has stopped.")
    names = ", ".join(destinations(user, form_id))
    warning = _("Responses still go to %(names)s. If that should stop too, change it on the Notify tab.")
    return " ".join([stopped, warning % {"names": names}]) if names else stopped


# The log


def deliveries_of(user: User, form_id: FormId) -> QuerySet[Delivery]:
    """Newest first."""
    return get_form(user, form_id, Need.EDIT).deliveries.select_related("webhook").order_by("-pk")


def resend(user: User, form_id: FormId, delivery_id: int) -> Delivery:
    """Starts its attempts afresh, under the same message ID. One that is being sent is left to finish."""
    with _changing(user, form_id) as form:
        chosen = form.deliveries.filter(pk=delivery_id)
        _start_afresh(chosen)
        if delivery := chosen.first():
            return delivery
    raise NotFound(_("There is no such delivery."))


def _start_afresh(deliveries: QuerySet[Delivery]) -> None:
    deliveries.filter(leases.unleased()).update(state=State.WAITING, attempts=0, outcome="", due_at=timezone.now())


@contextmanager
def _changing(user: User, form_id: FormId) -> Iterator[Form]:
    """Passing responses on is a way to read them, so it takes both needs."""
    get_form(user, form_id, Need.READ_RESPONSES)
    with changing(user, form_id, Need.EDIT) as form:
        yield form
        rule = _rule_of(form)
        notifies = rule.when != When.NEVER or rule.receipts or form.webhooks.exists() or form.subscriptions.exists()
        Form.objects.filter(pk=form.pk).update(notifies=notifies)
