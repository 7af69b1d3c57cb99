"""Styles and scripts, compressed once and then served from memory. Each new respondent fetches half a dozen."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.utils.http import parse_etags

from formagent.gateway.protocol import App, Receive, Scope, Send, header

CONTENT_TYPES = {".css": b"text/css; charset=utf-8", ".js": b"text/javascript; charset=utf-8"}
# A file keeps its name through an upgrade, so a browser must soon ask whether it has changed.
CACHE_CONTROL = b"public, max-age=300"


class CompressedStatic:
    """Other files, and clients that do not take gzip, are left to the middleware behind it."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.files = _find_files()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self.files.get(scope["path"])
        if file is None or scope["method"] != "GET" or "gzip" not in header(scope, b"accept-encoding"):
            return await self.app(scope, receive, send)
        content, etag = _compress(file)
        headers = [(b"etag", etag.encode()), (b"cache-control", CACHE_CONTROL), (b"vary", b"Accept-Encoding")]
        headers.append((b"access-control-allow-origin", b"*"))  # A sandboxed frame fetches modules as another origin.
        if etag in parse_etags(header(scope, b"if-none-match")):
            status, content = 304, b""
        else:
            status = 200
            headers += [
                (b"content-type", CONTENT_TYPES[file.suffix]),
                (b"content-encoding", b"gzip"),
                (b"content-length", str(len(content)).encode()),
                (b"x-content-type-options", b"nosniff"),
            ]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        return await send({"type": "http.response.body", "body": content})


def _find_files() -> dict[str, Path]:
    """By address."""
    return {
        f"{settings.STATIC_URL}{Path(name).as_posix()}": Path(storage.path(name))
        for finder in get_finders()
        for name, storage in finder.list([])
        if Path(name).suffix in CONTENT_TYPES
    }


@cache
def _compress(file: Path) -> tuple[bytes, str]:
    content = file.read_bytes()
    return gzip.compress(content, mtime=0), f'"{hashlib.sha256(content).hexdigest()[:16]}"'
