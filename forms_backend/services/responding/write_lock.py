"""SQLite has one writer at a time, and the others poll with ever longer sleeps. A lock wakes the next one at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

LONGEST_WAIT_SECONDS = 1

_lock = threading.Lock()


@contextmanager
def write_lock() -> Iterator[None]:
    """Around a transaction. It only saves time: the database's own lock keeps things exact, with or without it."""
    is_held = connection.vendor == "sqlite" and _lock.acquire(timeout=LONGEST_WAIT_SECONDS)
    try:
        yield
    finally:
        if is_held:
            _lock.release()
