"""Refuses an oversized request. Django would spool all of it to disk before any limit or middleware ran."""

import re
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponse

from formagent.gateway.protocol import App, Message, Receive, Scope, Send, header
from formagent.web import error_pages
from forms_backend.limits import MAX_UPLOAD_MB, MEGABYTE
from forms_backend.respond import outage

TAKES_FILES = re.compile(
    r"/f/|/forms/[^/]+/(preview|responses/add|responses/[0-9]+/correct)/"
    r"|(/api/v1)?(/forms/[^/]+/images/|/attachments)"
)


class BodyLimit:
    """Passes a request on only when its whole body has arrived, so a slow sender never occupies a thread."""

    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        max_bytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE + (MAX_UPLOAD_MB * MEGABYTE if _has_files(scope) else 0)
        if int(header(scope, b"content-length") or 0) > max_bytes:
            return await _refuse(scope, send)
        with SpooledTemporaryFile(max_size=MEGABYTE) as body:
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return None
                try:
                    body.write(message.get("body", b""))
                    body.flush()
                except OSError as fault:  # A large body goes to disk, which may be full.
                    return await _answer(outage.explain(ASGIRequest(scope, BytesIO()), "", fault), send)
                if body.tell() > max_bytes:
                    return await _refuse(scope, send)
                if not message.get("more_body"):
                    return await self.app(_with_length(scope, body.tell()), _replay(body, receive), send)


def _has_files(scope: Scope) -> bool:
    is_multipart = header(scope, b"content-type").lower().startswith("multipart/form-data")
    return is_multipart and bool(TAKES_FILES.match(scope["path"]))


async def _refuse(scope: Scope, send: Send) -> None:
    explain = error_pages.files_too_large if _has_files(scope) else error_pages.too_large
    await _answer(explain(ASGIRequest(scope, BytesIO())), send)


async def _answer(response: HttpResponse, send: Send) -> None:
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})


def _with_length(scope: Scope, length: int) -> Scope:
    """A chunked body states no length, and Django's WSGI handler would read it as empty."""
    if not length or header(scope, b"content-length"):
        return scope
    return {**scope, "headers": [*scope["headers"], (b"content-length", str(length).encode())]}


def _replay(body: IO[bytes], receive: Receive) -> Receive:
    length = body.tell()
    body.seek(0)
    has_more = True

    async def receive_again() -> Message:
        nonlocal has_more
        if not has_more:
            return await receive()
        chunk = body.read(MEGABYTE)
        has_more = body.tell() < length
        return {"type": "http.request", "body": chunk, "more_body": has_more}

    return receive_again
