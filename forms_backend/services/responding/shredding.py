"""SQLite keeps a deleted row in its free pages and its write-ahead log, until something overwrites it."""

from django.db import connection, transaction

PATIENCE_MS = 500  # Respondents wait meanwhile. If a long read is under way, later writes overwrite the log instead.


def shred_what_is_deleted() -> None:
    """Call it in the transaction, before deleting."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA secure_delete = ON")
        transaction.on_commit(_empty_log, robust=True)


def _empty_log() -> None:
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual:d}")
