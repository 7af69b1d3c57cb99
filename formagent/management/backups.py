"""A backup is one ZIP file with the SQLite database, the uploads and the secret key, laid out like a data directory."""

import shutil
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.management import CommandError
from filelock import FileLock, Timeout

from formagent.management import database
from forms_backend.disk import PARTIAL

DATABASE, KEY, UPLOADS = "formagent.sqlite3", "secret_key", "uploads"
BACKING_UP, RESTORING, IN_USE = ".formagent-backup-", ".restoring-", "in-use.lock"
# Loading the settings makes a key, and a mounted volume comes with lost+found.
FOUND_IN_A_NEW_DIRECTORY = {KEY, f"{KEY}.lock", database.LOCK_NAME, "lost+found"}


def write(target: Path) -> None:
    """The file appears only once it is whole."""
    _require_sqlite()
    if not database.sqlite_path().exists():
        raise CommandError(f"There is no database in {settings.DATA_DIR}. Is FORMAGENT_DATA_DIR set as for the server?")
    if target.exists():
        raise CommandError(f"{target} already exists. Choose another name.")
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _clear_killed_backups(target.parent)
        with TemporaryDirectory(dir=target.parent, prefix=BACKING_UP) as scratch, FileLock(Path(scratch, IN_USE)):
            _pack(Path(scratch)).replace(target)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot write the backup to {target}: {error}.") from error


def restore(source: Path) -> None:
    _require_sqlite()
    directory = settings.DATA_DIR
    with FileLock(directory / database.LOCK_NAME):
        _undo_killed_restores(directory)
        # A directory that a server is using holds a database, so this refuses that too.
        if found := {path.name for path in directory.iterdir()} - FOUND_IN_A_NEW_DIRECTORY:
            raise CommandError(
                f"{directory} is in use or not empty (it holds {min(found)}), so nothing was restored. "
                "Set FORMAGENT_DATA_DIR to a new directory."
            )
        try:
            with TemporaryDirectory(dir=directory, prefix=RESTORING) as scratch:
                _unpack(source, Path(scratch))
                # The database goes last: a restore that is cut short must not pass for a whole one.
                for name in (UPLOADS, KEY, DATABASE):
                    Path(scratch, name).replace(directory / name)
        except (BadZipFile, zlib.error, sqlite3.Error) as error:
            raise CommandError(f"{source} is damaged, or is not a formagent backup: {error}.") from error
        except OSError as error:
            raise CommandError(f"Cannot restore {source}: {error}.") from error


def _clear_killed_backups(directory: Path) -> None:
    for scratch in directory.glob(f"{BACKING_UP}*"):
        with suppress(Timeout, OSError):  # Another backup is under way, or it is another user's.
            with FileLock(scratch / IN_USE, timeout=0):
                pass
            shutil.rmtree(scratch)


def _undo_killed_restores(directory: Path) -> None:
    for scratch in directory.glob(f"{RESTORING}*"):
        had_moved_uploads = (scratch / DATABASE).exists() and not (scratch / UPLOADS).exists()
        if had_moved_uploads and not (directory / DATABASE).exists():
            shutil.rmtree(directory / UPLOADS, ignore_errors=True)
        shutil.rmtree(scratch, ignore_errors=True)


def _require_sqlite() -> None:
    if not database.is_sqlite():
        raise CommandError(
            "This command is for SQLite. With PostgreSQL, use pg_dump and pg_restore: docs/hosting/backups.md."
        )


def _pack(scratch: Path) -> Path:
    path = scratch / "backup.zip"
    path.touch(mode=0o600)
    with ZipFile(path, "w", strict_timestamps=False) as archive:
        # Before the snapshot for files that are deleted meanwhile, and after it for those that arrive.
        _add_new_uploads(archive)
        database.snapshot(scratch / DATABASE)
        _add_new_uploads(archive)
        archive.write(scratch / DATABASE, DATABASE, ZIP_DEFLATED, compresslevel=1)
        archive.writestr(KEY, settings.SECRET_KEY)
    return path


def _add_new_uploads(archive: ZipFile) -> None:
    added = set(archive.namelist())
    for path in (settings.DATA_DIR / UPLOADS).glob("*"):
        name = f"{UPLOADS}/{path.name}"
        with suppress(FileNotFoundError):
            if name not in added and path.suffix != PARTIAL:
                archive.write(path, name)


def _unpack(source: Path, scratch: Path) -> None:
    with ZipFile(source) as archive:
        if missing := {DATABASE, KEY} - set(archive.namelist()):
            raise BadZipFile(f"it has no {min(missing)}")
        (scratch / UPLOADS).mkdir()
        archive.extractall(scratch)
    (scratch / KEY).chmod(0o600)
    with closing(sqlite3.connect(scratch / DATABASE)) as restored:
        if restored.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise BadZipFile("its database fails SQLite's check")
