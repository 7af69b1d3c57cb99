"""The one-time code that proves a first visitor can see the server's console."""

import base64
import re
import unicodedata

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare, salted_hmac

from formagent.web.visitors import is_at_this_computer


def needs_code(request: HttpRequest) -> bool:
    # With a public address there is a proxy or a tunnel, and its visitors can look exactly like local ones.
    return bool(settings.PUBLIC_URL) or not is_at_this_computer(request)


def one_time_code() -> str:
    """Derived from the secret key, so it outlasts a restart. It opens nothing once there is an owner."""
    digest = salted_hmac("formagent.first_visit", "code", algorithm="sha256").digest()
    letters = base64.b32encode(digest).decode()
    return f"{letters[:4]}-{letters[4:8]}-{letters[8:12]}"


def is_the_code(typed: str) -> bool:
    return constant_time_compare(_plain(typed), _plain(one_time_code()))


def _plain(code: str) -> str:
    """Forgives case, spacing and full-width letters. Base 32 has no 0, 1 or 8, so those were meant as O, I and B."""
    letters = re.sub(r"[^A-Z0-9]", "", unicodedata.normalize("NFKC", code).upper())
    return letters.translate(str.maketrans("018", "OIB"))
