"""Refuses an oversized request. Django would spool all of it to disk before any limit or middleware ran."""

from io import BytesIO

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest

from formagent import error_pages
from formagent.gateway.protocol import App, Message, Receive, Scope, Send, header


class BodyLimit:
    """Passes a request on only when its whole body has arrived, so a slow sender never occupies a thread."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.max_bytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if int(header(scope, b"content-length") or 0) > self.max_bytes:
            return await self._refuse(scope, send)
        body = bytearray()
        while True:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            if len(body) > self.max_bytes:
                return await self._refuse(scope, send)
            if not message.get("more_body"):
                return await self.app(_with_length(scope, len(body)), _replay(bytes(body), receive), send)

    async def _refuse(self, scope: Scope, send: Send) -> None:
        response = error_pages.too_large(ASGIRequest(scope, BytesIO()))
        headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
        await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
        await send({"type": "http.response.body", "body": response.content})


def _with_length(scope: Scope, length: int) -> Scope:
    """A chunked body states no length, and Django's WSGI handler would read it as empty."""
    if not length or header(scope, b"content-length"):
        return scope
    return {**scope, "headers": [*scope["headers"], (b"content-length", str(length).encode())]}


def _replay(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
