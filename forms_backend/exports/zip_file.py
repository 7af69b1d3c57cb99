"""The uploads, in a folder per response."""

import io
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZipFile, ZipInfo

from django.core.files.storage import default_storage
from django.utils.translation import gettext as _

from forms_backend.exports.sheet import Sheet
from forms_backend.models import Upload
from forms_backend.services.reports.rows import Row

UNSAFE_IN_A_NAME = re.compile(r'[\x00-\x1f\\/:*?"<>|]')
LONGEST_NAME = 60  # characters, which keeps even Chinese names within every system's limit


class Pipe(io.RawIOBase):
    """Cannot seek, which makes ZipFile write strictly forwards."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []

    def write(self, data: Any) -> int:
        self.pieces.append(bytes(data))
        return len(data)

    def drain(self) -> bytes:
        pieces, self.pieces = self.pieces, []
        return b"".join(pieces)


def write_zip(sheet: Sheet) -> Iterator[bytes]:
    pipe = Pipe()
    with ZipFile(pipe, "w") as archive:
        for path, upload in _uploads(sheet):
            entry = ZipInfo(path, upload.created_at.astimezone(sheet.zone).timetuple()[:6])
            entry.external_attr = 0o644 << 16
            if not default_storage.exists(upload.file.name):
                archive.writestr(f"{path}.missing.txt", _("This file is missing from the server's storage."))
                continue
            with upload.file.open("rb") as source, archive.open(entry, "w") as target:
                for chunk in source.chunks():
                    target.write(chunk)
                    yield pipe.drain()
    yield pipe.drain()


def _uploads(sheet: Sheet) -> Iterator[tuple[str, Upload]]:
    for batch in sheet.batches():
        responses = {row.id: row for row in batch}
        taken: set[str] = set()
        for upload in Upload.objects.filter(response__in=responses).order_by("response", "created_at"):
            assert upload.response_id is not None
            folder, name = _folder(sheet, responses[upload.response_id]), PurePosixPath(_safe(upload.name) or "file")
            path, count = f"{folder}/{name.stem[:LONGEST_NAME]}{name.suffix[:10]}", 1
            while path.casefold() in taken:
                count += 1
                path = f"{folder}/{name.stem[:LONGEST_NAME]} ({count}){name.suffix[:10]}"
            taken.add(path.casefold())
            yield path, upload


def _folder(sheet: Sheet, row: Row) -> str:
    """The response's number, and its first short text, which is usually a name."""
    texts = (row.answers.get(key) for key, series in sheet.questions.columns.items() if series.kind.may_be_a_name)
    return _safe(f"{row.id} {next((text for text in texts if isinstance(text, str)), '')}"[:LONGEST_NAME])


def _safe(name: str) -> str:
    return UNSAFE_IN_A_NAME.sub("_", name).strip(" .")
