"""The time that automatic deletions go by. After a jump of the clock it stands still, until the jump has lasted.

A server that was switched off cannot tell that from a jump, and waits in the same way.
"""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from forms_backend.models import Clock, Form, Response

logger = logging.getLogger(__name__)

JUMP = timedelta(days=1)
MUST_LAST = timedelta(days=3)


@transaction.atomic
def trusted_now() -> datetime:
    """Background work calls this every few minutes, which is how a jump is noticed."""
    now = timezone.now()
    clocks = Clock.objects.select_for_update()
    clock = clocks.first() or clocks.get_or_create(pk=1, defaults={"seen_at": _last_activity()})[0]
    if clock.jumped_from and clock.jumped_to:
        if now < clock.jumped_to - JUMP / 2:  # It was put right.
            clock.seen_at, clock.jumped_from, clock.jumped_to = clock.jumped_from, None, None
        elif now >= clock.jumped_to + MUST_LAST:
            clock.jumped_from = clock.jumped_to = None
    if clock.jumped_from is None and now - clock.seen_at > JUMP:
        clock.jumped_from, clock.jumped_to = clock.seen_at, now
        message = "The clock has jumped from %s to %s, or the server was off. Automatic deletion waits until %s."
        logger.warning(message, *(f"{moment:%Y-%m-%d %H:%M} UTC" for moment in (clock.seen_at, now, now + MUST_LAST)))
    clock.seen_at = now
    clock.save()
    return min(clock.jumped_from or now, now)


def pending_jump() -> Clock | None:
    return Clock.objects.filter(jumped_to__isnull=False).first()


def _last_activity() -> datetime:
    """Stands in for the last reading, in data that has none yet."""
    changed = Form.objects.aggregate(last=Max("changed_at"))["last"]
    submitted = Response.objects.order_by("-id").values_list("submitted_at", flat=True).first()
    return max(filter(None, [changed, submitted]), default=timezone.now())
