"""SQLite overwrites a deleted row, as the settings ask. Its write-ahead log keeps a copy until it is emptied."""

import threading
from typing import Any

from django.db import connection, transaction

from forms_backend.services.responding.write_lock import write_lock

PATIENCE_MS = 500  # Respondents wait meanwhile. If a long read is under way, the next round empties the log.

PAGES_AT_ONCE = 500

_thread = threading.local()


def empty_log_afterwards(**signal: Any) -> None:
    """Runs for each deleted response or form. However many one transaction deletes, the log is emptied once."""
    _thread.has_deleted = True
    transaction.on_commit(_empty_log_once, robust=True)


def tidy() -> None:
    """Runs every minute. It also covers answers that were corrected, and gives freed pages back to the disk."""
    if connection.vendor != "sqlite":
        return
    empty_log()
    with connection.cursor() as cursor:
        (can_shrink,) = cursor.execute("PRAGMA auto_vacuum").fetchone()
        (free_pages,) = cursor.execute("PRAGMA freelist_count").fetchone()
    for _ in range(free_pages // PAGES_AT_ONCE if can_shrink else 0):
        with write_lock():
            # Run as a statement, it would stop after the first page.
            connection.connection.executescript(f"PRAGMA incremental_vacuum({PAGES_AT_ONCE})")
            empty_log()


def empty_log() -> None:
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual:d}")


def _empty_log_once() -> None:
    if _thread.has_deleted:
        _thread.has_deleted = False
        empty_log()
