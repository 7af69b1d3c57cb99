"""A socket outlives the handshake that let it in, so its sign-in is checked again for as long as it is open."""

import asyncio

from channels.db import database_sync_to_async
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from formagent.gateway.protocol import App, Message, Receive, Scope, Send

IDLE_CHECK_SECONDS = 5
# Pages reconnect after this code, and so carry on if the person has signed in again in another tab.
TRY_AGAIN_LATER = 1013


class WhileSignedIn:
    """No message passes, either way, after a sign-out, a new password or the disabling of the account."""

    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = _CheckedSocket(scope["session"].session_key, receive, send)
        await self.app(scope, socket.receive, socket.send)


class _CheckedSocket:
    def __init__(self, session_key: str, receive: Receive, send: Send) -> None:
        self._session_key, self._receive, self._send = session_key, receive, send
        self._closed = False

    async def receive(self) -> Message:
        arriving = asyncio.ensure_future(self._receive())
        try:
            while True:
                arrived, _pending = await asyncio.wait([arriving], timeout=IDLE_CHECK_SECONDS)
                if arrived and arriving.result()["type"] != "websocket.receive":
                    return arriving.result()
                if not await self._stays_open():
                    return {"type": "websocket.disconnect", "code": TRY_AGAIN_LATER}
                if arrived:
                    return arriving.result()
        finally:
            arriving.cancel()

    async def send(self, message: Message) -> None:
        if message["type"] == "websocket.send":
            await self._stays_open()
        if not self._closed:
            self._closed = message["type"] == "websocket.close"
            await self._send(message)

    async def _stays_open(self) -> bool:
        if not await database_sync_to_async(_is_signed_in, thread_sensitive=False)(self._session_key):
            await self.send({"type": "websocket.close", "code": TRY_AGAIN_LATER})
        return not self._closed


def _is_signed_in(session_key: str) -> bool:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    return get_user(request).is_authenticated
