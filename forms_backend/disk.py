"""Keeps the end of the disk free: files stop first, then responses, so that there is always room to delete."""

import errno
import logging
import shutil
import time
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files import File
from django.core.files.storage import FileSystemStorage
from django.db import OperationalError, connection
from django.utils.translation import gettext as _

from forms_backend.errors import Unavailable
from forms_backend.limits import MAX_UPLOAD_MB, MEGABYTE, RESERVE_MB

logger = logging.getLogger(__name__)

PARTIAL = ".partial"
PARTIAL_KEPT_SECONDS = 3600


class Space(IntEnum):
    AMPLE = 0
    LOW = 1  # Some files no longer fit: while one arrives, it takes twice its size.
    FULL = 2  # Nor do responses.


def space() -> Space:
    free, reserve = _free_and_reserve(settings.DATA_DIR)
    if free < reserve // 4 and connection.vendor == "sqlite":
        return Space.FULL
    return Space.LOW if free < reserve + 2 * min(reserve, MAX_UPLOAD_MB * MEGABYTE) else Space.AMPLE


def fits_the_database_twice() -> bool:
    if connection.vendor != "sqlite":
        return True
    return shutil.disk_usage(settings.DATA_DIR).free > Path(connection.settings_dict["NAME"]).stat().st_size


def require_room(directory: Path | str, size: int) -> None:
    free, reserve = _free_and_reserve(directory)
    if free - size < reserve:
        raise no_room()


def require_room_for_response(**signal: Any) -> None:
    """Runs before a response is saved or changed, held or not."""
    if space() is Space.FULL:
        raise no_room()


def no_room() -> Unavailable:
    hint = _("Whoever runs the server must free some space, for example by deleting forms or responses with files.")
    return Unavailable(_("The server’s disk is nearly full."), code="disk_full", hint=hint)


def is_full_error(error: BaseException | None) -> bool:
    if isinstance(error, OperationalError):
        return "disk is full" in str(error)
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def look_after() -> None:
    """Warns the host, and deletes files that a killed server left half written."""
    if space() is not Space.AMPLE:
        logger.warning("The disk that holds %s is nearly full. Uploads stop first, then responses.", settings.DATA_DIR)
    for path in Path(settings.MEDIA_ROOT, "uploads").glob(f"*{PARTIAL}"):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - PARTIAL_KEPT_SECONDS:
                path.unlink()


class LocalStorage(FileSystemStorage):
    def _save(self, name: str, content: File) -> str:
        """A file gets its name only once it is whole."""
        require_room(settings.DATA_DIR, content.size)
        partial = Path(self.path(name + PARTIAL))
        try:
            super()._save(name + PARTIAL, content)  # type: ignore[misc]
            partial.replace(self.path(name))
        except OSError:
            partial.unlink(missing_ok=True)
            raise
        return name


def _free_and_reserve(directory: Path | str) -> tuple[int, int]:
    usage = shutil.disk_usage(directory)
    return usage.free, min(RESERVE_MB * MEGABYTE, usage.total // 5)
