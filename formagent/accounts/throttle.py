"""Slows the guessing of passwords, without giving a stranger a way to keep someone out.

A browser in which a person has signed in before carries a signed cookie, and has an allowance of its own.
Nothing that is tried from other browsers, even at the same address, uses it up.
"""

import secrets
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from forms_backend.rate_limits import allow

REMEMBERED_FOR = timedelta(days=365)


def may_try_password(request: HttpRequest, username: str) -> bool:
    """Counts a name whether or not it has an account, so a refusal says nothing about which do."""
    name = _disguised(username)
    if browser := request.get_signed_cookie(_cookie_name(username), None, salt=name, max_age=REMEMBERED_FOR):
        return allow("sign_in", f"{name} {browser}")
    address = _address(request)
    # Narrowest first: a try that is refused there costs the neighbours nothing.
    return allow("sign_in", f"{name} {address}") and allow("sign_in_address", address) and allow("sign_in_name", name)


def remember_browser(response: HttpResponse, username: str) -> None:
    response.set_signed_cookie(
        _cookie_name(username),
        secrets.token_hex(8),
        salt=_disguised(username),
        max_age=REMEMBERED_FOR,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def may_try_code(request: HttpRequest) -> bool:
    return allow("one_time_code", _address(request))


def may_ask_for_reset(request: HttpRequest) -> bool:
    return allow("reset_request", _address(request))


def may_send_reset(username: str) -> bool:
    return allow("reset_letter", _disguised(username))


def _address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def _cookie_name(username: str) -> str:
    """One for each person, since a staff room's computer is shared."""
    return f"formagent_known_{_disguised(username)[:8]}"


def _disguised(username: str) -> str:
    """People type their password into the wrong box, and the counts may be kept in Redis."""
    return salted_hmac("formagent.throttle", username, algorithm="sha256").hexdigest()[:32]
