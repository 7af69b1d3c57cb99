"""Brings the database up to date before a command uses it."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from formagent.hosting.refreshing import refresh

logger = logging.getLogger(__name__)

LOCK_NAME = "migrate.lock"
ADVISORY_LOCK = int.from_bytes(b"formagnt")
SNAPSHOT = "snapshots/before-upgrade-{}.sqlite3"
SNAPSHOTS_KEPT = 3


def prepare() -> None:
    """Creates or migrates the database. Of two commands that start together, one waits for the other."""
    try:
        with FileLock(settings.DATA_DIR / LOCK_NAME), _alone_among_hosts():
            executor = MigrationExecutor(connection)
            _refuse_if_newer(executor.loader)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                if is_sqlite() and executor.loader.applied_migrations:
                    _keep_snapshot(len(executor.loader.applied_migrations))
                call_command("migrate", interactive=False, verbosity=0)
                _prune_snapshots()
                if is_sqlite():
                    _rewrite()
        refresh()  # Commands print links and queue e-mail too.
    except DatabaseError as error:
        place = f"in {settings.DATA_DIR}" if is_sqlite() else "that DATABASE_URL names"
        raise CommandError(f"Cannot use the database {place}: {' '.join(str(error).split())}.") from error


def is_sqlite() -> bool:
    return connection.vendor == "sqlite"


def sqlite_path() -> Path:
    return Path(connection.settings_dict["NAME"])


def snapshot(target: Path) -> None:
    """Copies the SQLite database as it is at one moment, without holding up those who write to it."""
    with closing(sqlite3.connect(sqlite_path(), timeout=20)) as source, closing(sqlite3.connect(target)) as copy:
        source.backup(copy)


@contextmanager
def _alone_among_hosts() -> Iterator[None]:
    """Hosts that share PostgreSQL do not share a lock file."""
    if is_sqlite():
        yield
        return
    # A transaction on a second connection holds the lock. Behind a pooler, nothing else keeps to one session.
    with closing(connection.copy()) as holder:
        holder.set_autocommit(False)
        with holder.cursor() as cursor:
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            holder.rollback()


def _refuse_if_newer(loader: MigrationLoader) -> None:
    if unknown := loader.applied_migrations.keys() - loader.disk_migrations.keys():
        raise CommandError(
            f"The database was upgraded by a newer formagent (it has the migration {'.'.join(max(unknown))}). "
            "Install that version again, or go back to a copy from before the upgrade."
        )


def _keep_snapshot(migrations_applied: int) -> None:
    """Named by its schema, so that a migration that fails at every start does not fill the disk with copies."""
    target = settings.DATA_DIR / SNAPSHOT.format(migrations_applied)
    partial = target.with_suffix(".partial")
    try:
        target.parent.mkdir(mode=0o700, exist_ok=True)
        partial.unlink(missing_ok=True)
        snapshot(partial)
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Nothing was upgraded: cannot first copy the database to {target}: {error}.") from error
    logger.warning("Upgrading the database. A copy from before is in %s", target)


def _rewrite() -> None:
    """Earlier versions left deleted answers in the unused parts of the file, and a file that could not shrink."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA auto_vacuum = INCREMENTAL")
            cursor.execute("VACUUM")
    except DatabaseError as error:
        logger.warning("The database is upgraded, but could not be compacted: %s", error)


def _prune_snapshots() -> None:
    """Called only once an upgrade has succeeded: a failing one must not cost the copies to go back to."""
    try:
        snapshots = sorted(settings.DATA_DIR.glob(SNAPSHOT.format("*")), key=lambda path: path.stat().st_mtime)
        for old in snapshots[:-SNAPSHOTS_KEPT]:
            old.unlink()
    except OSError as error:
        logger.warning("Cannot delete an old copy of the database: %s", error)
