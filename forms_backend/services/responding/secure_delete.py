"""SQLite overwrites a deleted row, as the settings ask. Its write-ahead log keeps a copy until it is emptied."""

import threading
from typing import Any

from django.db import connection, transaction

PATIENCE_MS = 500  # Respondents wait meanwhile. If a long read is under way, the next round empties the log.

_thread = threading.local()


def empty_log_afterwards(**signal: Any) -> None:
    """Runs for each deleted response or form. However many one transaction deletes, the log is emptied once."""
    _thread.has_deleted = True
    transaction.on_commit(_empty_log_once, robust=True)


def empty_log() -> None:
    """Also runs every minute, for answers that were corrected and chat messages that were blanked."""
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
