"""Styles and scripts, compressed once and then served from memory. A share page's come joined into bundles."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.utils.http import parse_etags

from formagent.gateway import bundles
from formagent.gateway.protocol import App, Receive, Scope, Send, header

CONTENT_TYPES = {".css": b"text/css; charset=utf-8", ".js": b"text/javascript; charset=utf-8"}
# A file keeps its name through an upgrade, so a browser must soon ask whether it has changed.
CACHE_CONTROL = b"public, max-age=300"
BUNDLE = re.compile(r"(?P<folder>.*/respond/)bundle\.(?P<names>[a-z.-]+)(?P<suffix>\.css|\.js)")


class CompressedStatic:
    """Other files, and single files for clients that do not take gzip, are left to the middleware behind it."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.files = _find_files()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        parts = self._parts_of_bundle(scope["path"])
        file = parts[0] if parts else self.files.get(scope["path"])
        if file is None or scope["method"] not in ("GET", "HEAD"):
            return await self.app(scope, receive, send)
        takes_gzip = "gzip" in header(scope, b"accept-encoding")
        if not (parts or takes_gzip):
            return await self.app(scope, receive, send)
        content, etag = _prepare(parts or file, takes_gzip)
        headers = [(b"etag", etag.encode()), (b"cache-control", CACHE_CONTROL), (b"vary", b"Accept-Encoding")]
        headers.append((b"access-control-allow-origin", b"*"))  # A sandboxed frame fetches modules as another origin.
        if etag in parse_etags(header(scope, b"if-none-match")):
            status, content = 304, b""
        else:
            status = 200
            headers += [
                (b"content-type", CONTENT_TYPES[file.suffix]),
                *([(b"content-encoding", b"gzip")] if takes_gzip else []),
                (b"content-length", str(len(content)).encode()),
                (b"x-content-type-options", b"nosniff"),
            ]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        return await send({"type": "http.response.body", "body": content})

    def _parts_of_bundle(self, path: str) -> tuple[Path, ...]:
        """Empty unless the path is a bundle's, and names only files that exist."""
        if not (bundle := BUNDLE.fullmatch(path)):
            return ()
        paths = [bundle["folder"] + name + bundle["suffix"] for name in dict.fromkeys(bundle["names"].split("."))]
        return tuple(self.files[part] for part in paths) if all(part in self.files for part in paths) else ()


def _find_files() -> dict[str, Path]:
    """By address."""
    return {
        f"{settings.STATIC_URL}{Path(name).as_posix()}": Path(storage.path(name))
        for finder in get_finders()
        for name, storage in finder.list([])
        if Path(name).suffix in CONTENT_TYPES
    }


@lru_cache(maxsize=512)
def _prepare(source: Path | tuple[Path, ...], compressed: bool) -> tuple[bytes, str]:
    """The content and its ETag."""
    content = source.read_bytes() if isinstance(source, Path) else bundles.joined(source).encode()
    content = gzip.compress(content, mtime=0) if compressed else content
    return content, f'"{hashlib.sha256(content).hexdigest()[:16]}"'
