"""SQLite has one writer at a time, and the others poll with ever longer sleeps. A lock wakes the next one at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from forms_backend import slow_work

LONGEST_WAIT_SECONDS = 1

_lock = threading.Lock()


@contextmanager
def write_lock() -> Iterator[None]:
    """Around a transaction. It only saves time: the database's own lock keeps things exact, with or without it."""
    if connection.vendor != "sqlite":
        yield
    elif _lock.acquire(timeout=LONGEST_WAIT_SECONDS):
        try:
            yield
        finally:
            _lock.release()
    else:  # Something holds the database for long. Pages can still be read meanwhile.
        with slow_work.LOCKED_DATABASE.turn():
            yield
