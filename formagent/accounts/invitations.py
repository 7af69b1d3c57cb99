"""Invitations: links that each make one account."""

import secrets
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from formagent.accounts.links import link_to
from formagent.accounts.models import Invitation, User
from formagent.accounts.tokens import digest_of

LIFETIME = timedelta(days=7)


def invite(name: str) -> str:
    """A new link. It cannot be shown again."""
    token = secrets.token_urlsafe(32)
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()
    Invitation.objects.create(name=name, digest=digest_of(token), expires_at=timezone.now() + LIFETIME)
    return link_to("accounts:join", token)


def waiting() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now()).order_by("-pk")


def matching(token: str) -> QuerySet[Invitation]:
    return waiting().filter(digest=digest_of(token))


def accept(token: str, username: str, email: str, password: str) -> User | None:
    """The new account, or None if the link is spent. A taken name raises IntegrityError and leaves the link good."""
    password_hash = make_password(password)
    with transaction.atomic():
        deleted, _by_model = matching(token).delete()
        if not deleted:
            return None
        return User.objects.create(username=username, email=email, recovery_email=email, password=password_hash)
