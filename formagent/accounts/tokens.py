"""API tokens: making one, and finding whose one is."""

import hashlib
import secrets

from django.http import HttpRequest
from django.utils import timezone
from ninja.security import HttpBearer

from formagent.accounts.models import ApiToken, User
from forms_backend import rate_limits

# Makes a token recognisable in a configuration file, and keeps it from starting with "-" on a command line.
PREFIX = "fa_"


def issue_token(user: User, name: str = "") -> str:
    """A new token for `user`. It cannot be shown again."""
    token = PREFIX + secrets.token_urlsafe(32)
    ApiToken.objects.create(user=user, name=name, digest=digest_of(token))
    return token


class BearerToken(HttpBearer):
    """Makes the token's user `request.auth`."""

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        matching = ApiToken.objects.filter(digest=digest_of(token.strip()))
        found = matching.filter(user__is_active=True).select_related("user").first()
        if found is None:
            return None
        rate_limits.require("api", found.user_id)
        # Only the day is kept, so that reading does not cost a write each time.
        if found.last_used_on != (today := timezone.localdate()):
            matching.update(last_used_on=today)
        return found.user


def digest_of(token: str) -> str:
    # A token is 256 random bits, so unlike a password it needs no slow hash.
    return hashlib.sha256(token.encode()).hexdigest()
