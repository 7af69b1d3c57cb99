"""Takes in a request's body, within limits. Django would spool all of it to disk before any middleware ran."""

import codecs
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO

from channels.db import database_sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse
from django.utils.http import parse_header_parameters
from django.utils.translation import gettext as _

from formagent.gateway import body_sizes
from formagent.gateway.protocol import BODY, App, Message, Receive, Scope, Send, answer, header
from formagent.web import error_pages
from forms_backend import disk
from forms_backend.errors import Unavailable
from forms_backend.limits import MAX_UPLOAD_MB, MAX_VALUE_BYTES, MEGABYTE, SMALL_BODY_BYTES
from forms_backend.respond import outage

# Of the large bodies that are arriving or being handled at one moment:
MOST_IN_MEMORY = 100  # each up to a megabyte
MOST_BYTES = 4_000 * MEGABYTE
MOST_BYTES_FROM_ONE_ADDRESS = 1_000 * MEGABYTE


class _Refused(Exception):
    def __init__(self, explain: Callable[[HttpRequest], HttpResponse]) -> None:
        self.explain = explain


class BodyLimit:
    """Passes a request on only when its whole body has arrived, so a slow sender never occupies a thread."""

    def __init__(self, app: App, size_for: Callable[[Scope], int | None] = body_sizes.for_sender) -> None:
        self.app = app
        self._size_for = database_sync_to_async(size_for, thread_sensitive=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with _Body(scope) as body:
            try:
                is_whole = await self._take_in(scope, receive, body)
            except _Refused as refusal:
                return await answer(refusal.explain(ASGIRequest(scope, BytesIO())), send)
            except OSError as fault:
                return await answer(_explain_outage(ASGIRequest(scope, BytesIO()), fault), send)
            if is_whole:
                await self.app(_with_body(scope, body.file, body.size), _replay(body.file, body.size, receive), send)
        return None

    async def _take_in(self, scope: Scope, receive: Receive, body: "_Body") -> bool:
        """False if the sender went away. A small body costs no question to the database."""
        declared, received, allowed = int(header(scope, b"content-length") or 0), 0, SMALL_BODY_BYTES
        has_asked, is_wanted = False, True
        message: Message = {"more_body": True}
        while True:
            size = max(declared, received)
            if size > allowed and not has_asked:
                allowed, has_asked = body_sizes.for_anyone(scope), True
                if size <= allowed:
                    own = await self._size_for(scope)
                    allowed, is_wanted = own or allowed, own is not None
            if size > allowed:
                raise _too_large(allowed)
            if is_wanted:
                body.add(message.get("body", b""))
            if not message.get("more_body"):
                break
            message = await receive()
            if message["type"] == "http.disconnect":
                return False
            received += len(message.get("body", b""))
        if not is_wanted:
            if not (scope["path"].startswith(("/f/", "/api/")) or header(scope, b"authorization")):
                raise _Refused(error_pages.too_large_for_a_stranger)
            body.file.truncate(0)  # It goes on empty, to get its usual 404 or 401.
            body.size = 0
        return True


class _Body:
    _large: set["_Body"] = set()
    _bytes_by_address: Counter[str] = Counter()

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.file = SpooledTemporaryFile(max_size=MEGABYTE)  # noqa: SIM115
        self.size = self._counted = self._value_bytes = 0

    def __enter__(self) -> "_Body":
        return self

    def __exit__(self, *error: object) -> None:
        if self._counted:
            self._large.remove(self)
            _Body._bytes_by_address -= Counter({self._address: self._counted})
        with suppress(OSError):  # Closing writes what a full disk has just refused.
            self.file.close()

    def add(self, chunk: bytes) -> None:
        if not chunk:
            return
        self.size += len(chunk)
        self._check_cost_of_decoding(chunk)
        if self.size > SMALL_BODY_BYTES:
            self._make_room()
        self.file.write(chunk)
        self.file.flush()

    @property
    def _address(self) -> str:
        return (self.scope.get("client") or [""])[0]

    def _make_room(self) -> None:
        arriving = self._bytes_by_address
        self._large.add(self)
        arriving[self._address] += self.size - self._counted
        self._counted = self.size
        if arriving[self._address] > MOST_BYTES_FROM_ONE_ADDRESS or arriving.total() > MOST_BYTES:
            raise Unavailable(_("The server is too busy just now."), code="busy_arriving", hint=_("Try again soon."))
        if self.size > MEGABYTE or len(self._large) > MOST_IN_MEMORY:
            disk.require_room(gettempdir(), self.size)  # Parsing it makes a second copy.
            self.file.rollover()

    def _check_cost_of_decoding(self, chunk: bytes) -> None:
        content_type = header(self.scope, b"content-type").lower()
        if "charset" in content_type and _is_slow_charset(content_type):
            raise _Refused(lambda request: error_pages.bad_request(request, ValueError()))
        # Python takes some 80 bytes of memory for each byte of the value that it is unquoting.
        if "urlencoded" in content_type and not self.scope["path"].startswith("/api/"):
            lengths = [len(value) for value in chunk.split(b"&")]
            lengths[0] += self._value_bytes
            self._value_bytes = lengths[-1]
            if max(lengths) > MAX_VALUE_BYTES:
                raise _too_large(MAX_VALUE_BYTES)


def _too_large(limit: int) -> _Refused:
    if limit > MAX_UPLOAD_MB * MEGABYTE:
        return _Refused(error_pages.files_too_large)
    return _Refused(lambda request: error_pages.too_large(request, limit))


def _is_slow_charset(content_type: str) -> bool:
    """Django decodes with any codec that a request names, and these two take quadratic time."""
    try:
        return codecs.lookup(parse_header_parameters(content_type)[1]["charset"]).name in ("punycode", "idna")
    except (LookupError, ValueError):
        return False


def _explain_outage(request: HttpRequest, fault: OSError) -> HttpResponse:
    if request.path.startswith("/f/"):
        return outage.explain(request, "", fault)
    return error_pages.unavailable(request, fault if isinstance(fault, Unavailable) else disk.no_room())


def _with_body(scope: Scope, body: IO[bytes], length: int) -> Scope:
    """A chunked body states no length, and Django's WSGI handler would read it as empty."""
    body.seek(0)
    headers = scope["headers"]
    if int(header(scope, b"content-length") or 0) != length:
        headers = [*(pair for pair in headers if pair[0] != b"content-length"), (b"content-length", b"%d" % length)]
    return {**scope, "headers": headers, BODY: body}


def _replay(body: IO[bytes], length: int, receive: Receive) -> Receive:
    has_more = True

    async def receive_again() -> Message:
        nonlocal has_more
        if not has_more:
            return await receive()
        chunk = body.read(MEGABYTE)
        has_more = body.tell() < length
        return {"type": "http.request", "body": chunk, "more_body": has_more}

    return receive_again
