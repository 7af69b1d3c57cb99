"""How a file's bytes come in over HTTP, and how they go out again."""

from collections.abc import AsyncIterator
from typing import Any

from asgiref.sync import sync_to_async
from django.core.files import File
from django.core.files.uploadhandler import TemporaryFileUploadHandler
from django.core.handlers.asgi import ASGIRequest
from django.db.models.fields.files import FieldFile
from django.http import FileResponse, HttpRequest

CHUNK_BYTES = 256 * 1024


class AnyNameUploadHandler(TemporaryFileUploadHandler):
    """Django ends its temporary file's name with all that follows the last dot, which a disk may refuse."""

    def new_file(self, field_name: str, file_name: str, *args: Any, **kwargs: Any) -> None:
        super().new_file(field_name, "upload", *args, **kwargs)
        self.file.name = file_name


def as_download(request: HttpRequest, stored: FieldFile, name: str) -> FileResponse:
    """Never shown as a page, whatever the file holds."""
    file = stored.open("rb")
    response = FileResponse(
        file,
        as_attachment=True,
        filename=name,
        content_type="application/octet-stream",
        headers={"Cache-Control": "private, no-store", "Content-Security-Policy": "default-src 'none'"},
    )
    if isinstance(request, ASGIRequest):
        # Under ASGI, Django would read all of an ordinary file into memory before sending any of it.
        response.streaming_content = _chunks(file)
    return response


async def _chunks(file: File) -> AsyncIterator[bytes]:
    while chunk := await sync_to_async(file.read, thread_sensitive=False)(CHUNK_BYTES):
        yield chunk
