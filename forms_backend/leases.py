"""Leases let one worker at a time hold a row of work, and let another take over when that worker dies."""

import uuid
from datetime import datetime, timedelta
from typing import Any

from django.db import models
from django.utils import timezone


class Leased(models.Model):
    lease_token = models.UUIDField(null=True, blank=True, editable=False)
    lease_until = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        abstract = True


def unleased() -> models.Q:
    """Rows that nobody holds, or whose holder has let the time run out."""
    return models.Q(lease_until__isnull=True) | models.Q(lease_until__lte=timezone.now())


def claim(queryset: models.QuerySet[Any], pk: Any, seconds: float) -> uuid.UUID | None:
    """Take the row if it is in `queryset` and free. It is one conditional UPDATE, so only one rival gets a token."""
    token = uuid.uuid4()
    claimed = queryset.filter(unleased(), pk=pk).update(lease_token=token, lease_until=_after(seconds))
    return token if claimed else None


def renew(model: type[Leased], pk: Any, token: uuid.UUID, seconds: float) -> bool:
    """Hold the row for longer. False means that someone else has taken it over, and the caller must stop."""
    return bool(_held(model, pk, token).update(lease_until=_after(seconds)))


def release(model: type[Leased], pk: Any, token: uuid.UUID) -> None:
    _held(model, pk, token).update(lease_token=None, lease_until=None)


def _held(model: type[Leased], pk: Any, token: uuid.UUID) -> models.QuerySet[Any]:
    return model._default_manager.filter(pk=pk, lease_token=token)


def _after(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)
