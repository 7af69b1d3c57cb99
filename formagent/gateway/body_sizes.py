"""How large a request's body may be."""

import re
from io import BytesIO

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.core.handlers.asgi import ASGIRequest

from formagent.accounts.models import ApiToken
from formagent.accounts.tokens import digest_of
from formagent.gateway.protocol import Scope, header
from forms_backend.limits import MAX_UPLOAD_MB, MEGABYTE
from forms_backend.respond import outage
from forms_backend.services.live import capacity
from forms_backend.services.live.state import find_live

TAKES_FILES = re.compile(
    r"/f/|/forms/[^/]+/(preview|responses/add|responses/[0-9]+/correct)/"
    r"|(/api/v1)?(/forms/[^/]+/(images/|pictures)|/imports|/forms/import/|/forms/[^/]+/responses/import|/attachments)"
)
BYTES_A_CHARACTER = 12  # Four of UTF-8, each written as %XX.


def has_files(scope: Scope) -> bool:
    is_multipart = header(scope, b"content-type").lower().startswith("multipart/form-data")
    return is_multipart and bool(TAKES_FILES.match(scope["path"]))


def for_anyone(scope: Scope) -> int:
    return settings.DATA_UPLOAD_MAX_MEMORY_SIZE + (MAX_UPLOAD_MB * MEGABYTE if has_files(scope) else 0)


def for_sender(scope: Scope) -> int | None:
    """Asks the database. None if nothing would read the body: there is no such form, or the sender is unknown."""
    try:
        if not scope["path"].startswith("/f/"):
            return for_anyone(scope) if _is_known(ASGIRequest(scope, BytesIO())) else None
        form = find_live(scope["path"].split("/")[2])
        if form is None:
            return None
        holds = capacity.of(form)
    except outage.FAULTS:  # The page that explains the outage hands the answers back.
        return for_anyone(scope)
    text = min(holds.characters * BYTES_A_CHARACTER, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    # Not the questions' own sizes: a file that is too large is refused beside its question, with the answers kept.
    return text + (MAX_UPLOAD_MB * MEGABYTE if holds.files and has_files(scope) else 0)


def _is_known(request: ASGIRequest) -> bool:
    token = request.headers.get("Authorization", "").partition(" ")[2].strip()
    if token and ApiToken.objects.filter(digest=digest_of(token), user__is_active=True).exists():
        return True
    return SESSION_KEY in SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
