"""How many of the model's tokens one user may spend in a day. Days are in UTC."""

from typing import Any

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from formagent.chat.models import DailySpend


def is_spent(user: Any) -> bool:
    today = DailySpend.objects.filter(user=user, day=timezone.now().date())
    return settings.RATE_LIMITS and today.filter(tokens__gte=settings.FORMAGENT_DAILY_TOKENS).exists()


def charge(user: Any, tokens: int) -> None:
    if tokens:
        spend, _is_new = DailySpend.objects.get_or_create(user=user, day=timezone.now().date())
        DailySpend.objects.filter(pk=spend.pk).update(tokens=F("tokens") + tokens)
