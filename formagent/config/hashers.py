from typing import Any

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection

from forms_backend import slow_work


class QueuedHasher(PBKDF2PasswordHasher):
    """Django's usual hashes. Each takes a good part of a second, so they are made a few at a time."""

    def encode(self, *arguments: Any, **options: Any) -> str:
        if connection.in_atomic_block:  # Waiting would keep the database locked.
            return super().encode(*arguments, **options)
        with slow_work.PASSWORDS.turn():
            return super().encode(*arguments, **options)
