"""How often one user or address may do a thing. The counts are in this process's memory, or in Redis if it is set."""

import logging
import math
import time
from contextlib import suppress
from functools import cache

from django.conf import settings
from django.utils.translation import gettext as _
from limits import parse
from limits.errors import StorageError
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

from forms_backend.errors import TooOften

logger = logging.getLogger(__name__)

REDIS_SECONDS = 0.5
RATES = {
    # For each user
    "api": parse("3000 per minute"),
    "message": parse("120 per minute"),
    "attachment": parse("60 per minute"),
    # For each address, on one form
    "upload": parse("3000 per 10 minutes"),
    "response": parse("5000 per 10 minutes"),
    "unfinished": parse("1000 per 10 minutes"),
    "access_code": parse("30 per 5 minutes"),  # wrong ones
    # Passwords: formagent/accounts/throttle.py says whose tries each one counts
    "sign_in": parse("10 per 5 minutes"),
    "sign_in_name": parse("30 per 5 minutes"),
    "sign_in_address": parse("600 per 5 minutes"),
    "one_time_code": parse("10 per 5 minutes"),
    "reset_request": parse("60 per 5 minutes"),
    "reset_letter": parse("3 per hour"),
    # For each view of a share page
    "reuse": parse("20 per 5 minutes"),
}


def allow(kind: str, who: object) -> bool:
    """Count one more use, and say whether it is within the rate. Losing Redis turns nobody away."""
    if not settings.RATE_LIMITS:
        return True
    try:
        return _limiter(settings.REDIS_URL).hit(RATES[kind], kind, str(who))
    except StorageError:
        logger.warning("Redis did not answer, so a rate limit was not applied")
        return True


def require(kind: str, who: object) -> None:
    """Like `allow`, but raises `TooOften`."""
    if not allow(kind, who):
        raise _too_often(kind, who)


def require_unspent(kind: str, who: object) -> None:
    """Raises `TooOften` if the rate is used up. It counts nothing, for when only failures count."""
    with suppress(StorageError):
        if settings.RATE_LIMITS and not _limiter(settings.REDIS_URL).test(RATES[kind], kind, str(who)):
            raise _too_often(kind, who)


def seconds_to_wait(kind: str, who: object) -> int:
    try:
        window = _limiter(settings.REDIS_URL).get_window_stats(RATES[kind], kind, str(who))
    except StorageError:
        return 1
    return max(1, math.ceil(window.reset_time - time.time()))


def _too_often(kind: str, who: object) -> TooOften:
    seconds = seconds_to_wait(kind, who)
    hint = _("Try again in %(seconds)d seconds.") % {"seconds": seconds}
    return TooOften(_("That was too many in a short time."), hint=hint, retry_after=seconds)


@cache
def _limiter(redis_url: str) -> FixedWindowRateLimiter:
    if not redis_url:
        return FixedWindowRateLimiter(storage_from_string("memory://"))
    address = f"redis+{redis_url}" if redis_url.startswith("unix:") else redis_url
    return FixedWindowRateLimiter(
        storage_from_string(
            address, wrap_exceptions=True, socket_timeout=REDIS_SECONDS, socket_connect_timeout=REDIS_SECONDS
        )
    )
