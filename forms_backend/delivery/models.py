"""Where a form's responses go, and the outbox through which they leave."""

import base64
import secrets
import uuid
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from forms_backend.leases import Leased
from forms_backend.models import Form, Person, Response


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


def _person() -> "models.ForeignKey[Any, Any]":
    return models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )


class When(models.TextChoices):
    NEVER = "never", _("Never")
    EACH = "each", _("For each response")
    DAILY = "daily", _("Once a day")


class MailRule(models.Model):
    """Apart from the definition, so that no copy, import or prompt carries an address."""

    form = models.OneToOneField(Form, primary_key=True, on_delete=models.CASCADE, related_name="mail_rule")
    when = models.CharField(max_length=8, choices=When, default=When.NEVER)
    address = models.EmailField(blank=True)
    language = models.CharField(max_length=16, default="en")  # of the person who set it up
    receipts = models.BooleanField(default=False)
    set_by = _person()  # who gave the address

    def __str__(self) -> str:
        return f"E-mail of {self.form_id}"

    @property
    def recipient(self) -> str:
        return self.address or self.form.owner.email


class Subscription(models.Model):
    """A colleague's own e-mail about a form, beside the form's `MailRule`."""

    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="subscriptions")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    when = models.CharField(max_length=8, choices=When, default=When.NEVER)
    address = models.EmailField(blank=True)
    language = models.CharField(max_length=16, default="en")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["form", "user"], name="a_colleague_has_one_subscription")]

    def __str__(self) -> str:
        return f"E-mail of {self.form_id} for {self.user_id}"

    @property
    def recipient(self) -> str:
        return self.address or self.user.email


class Webhook(models.Model):
    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="webhooks")
    url = models.TextField()
    secret = models.CharField(max_length=64, default=new_secret)
    enabled = models.BooleanField(default=True)
    set_by = _person()  # who added it, or last switched it on

    def __str__(self) -> str:
        return self.host

    @property
    def host(self) -> str:
        """How it is named in a reply or the log. The rest of such an address is often a password of sorts."""
        return urlsplit(self.url).netloc


class Kind(models.TextChoices):
    """Those of webhooks are also the `type` in the payload."""

    CREATED = "response.created", _("New response")
    UPDATED = "response.updated", _("Corrected response")
    DELETED = "response.deleted", _("Deleted response")
    TEST = "test", _("Test")
    DIGEST = "digest", _("Daily summary")
    RECEIPT = "receipt", _("Receipt")
    MOVED_UP = "moved_up", _("Seat from the waiting list")
    STATUS = "status", _("New status")
    MESSAGE = "message", _("Message to respondents")
    INVITATION = "invitation", _("Invitation to answer")
    REMINDER = "reminder", _("Reminder to answer")


# These go to the address in their response, or on the roster.
TO_RESPONDENTS = [Kind.RECEIPT, Kind.MOVED_UP, Kind.STATUS, Kind.MESSAGE, Kind.INVITATION, Kind.REMINDER]


class Message(models.Model):
    """What someone wrote to a form's respondents. Each of them gets a `Delivery` of it."""

    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="+")
    confirmation = models.CharField(max_length=64, unique=True)  # of its preview, so that it is sent once
    subject = models.TextField()
    body = models.TextField()
    reply_to = models.EmailField(blank=True)

    def __str__(self) -> str:
        return self.subject


class State(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    SENT = "sent", _("Sent")
    FAILED = "failed", _("Failed")


class Delivery(Leased):
    """One message, to `webhook` or else to `recipient`. It holds no answers: they are read when it is sent."""

    message_id = models.UUIDField(default=uuid.uuid4, editable=False)  # lets the receiver tell a repeat
    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="deliveries")
    response = models.ForeignKey(Response, null=True, blank=True, on_delete=models.CASCADE, related_name="deliveries")
    webhook = models.ForeignKey(Webhook, null=True, blank=True, on_delete=models.CASCADE, related_name="deliveries")
    subscription = models.ForeignKey(
        Subscription, null=True, blank=True, on_delete=models.CASCADE, related_name="deliveries"
    )
    written = models.ForeignKey(Message, null=True, blank=True, on_delete=models.CASCADE, related_name="deliveries")
    person = models.ForeignKey(Person, null=True, blank=True, on_delete=models.CASCADE, related_name="deliveries")
    recipient = models.TextField(blank=True)
    kind = models.CharField(max_length=20, choices=Kind)
    response_ids = models.JSONField(default=list, blank=True)  # a digest's first and last, or the one that was deleted
    state = models.CharField(max_length=8, choices=State, default=State.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    outcome = models.TextField(blank=True)  # of the last attempt
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["state", "due_at"], name="deliveries_by_state"),
            models.Index(fields=["form", "recipient", "created_at"], name="deliveries_by_recipient"),
        ]

    def __str__(self) -> str:
        return f"Delivery {self.pk}"

    @property
    def destination(self) -> str:
        return self.webhook.host if self.webhook else self.recipient
