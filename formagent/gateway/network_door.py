"""A second way in, at this computer's addresses on the local network, which leads only to the respondents' pages.

It has sockets and an application of its own, so nothing that a visitor sends decides what they may reach. While it is
shut, nothing listens there.
"""

import asyncio
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from io import BytesIO

import uvicorn
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest

from formagent.gateway.connections import server_config
from formagent.gateway.protocol import App, Receive, Scope, Send, answer
from formagent.gateway.sockets import refuse
from formagent.web import error_pages
from forms_backend.links import is_for_respondents

# An error page, which a respondent can meet too, is styled like the owner's pages.
ERROR_PAGE_FILES = {f"/static/app/{name}" for name in ("base.css", "components.css", "shell.css", "favicon.svg")}


class RespondentsOnly:
    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await refuse(scope, receive, send)
        elif is_for_respondents(scope["path"]) or scope["path"] in ERROR_PAGE_FILES:
            await self.app(scope, receive, send)
        else:
            await answer(error_pages.only_forms_here(ASGIRequest(scope, BytesIO())), send)


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl+C belongs to the main server.


class NetworkDoor:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._servers: dict[str, _Server] = {}
        self._serving: set[asyncio.Task[None]] = set()

    def attach(self) -> None:
        self._loop = asyncio.get_running_loop()

    async def close(self) -> None:
        self._loop = None
        for server in list(self._servers.values()):
            server.should_exit = True
        await asyncio.gather(*self._serving)

    def open_at(self, addresses: list[str]) -> list[str]:
        """Listens at these addresses and no others, and returns those that it got. Any thread may call it."""
        if self._loop is None:
            return addresses  # A command only prints links. The server listens.
        for address in self._servers.keys() - addresses:
            self._servers.pop(address).should_exit = True
        for address in addresses:
            if address not in self._servers:
                with suppress(OSError):
                    self._open(address, self._loop)
        return [address for address in addresses if address in self._servers]

    def _open(self, address: str, loop: asyncio.AbstractEventLoop) -> None:
        # Each worker has its own socket on the port.
        listener = socket.create_server((address, settings.PORT), reuse_port=sys.platform != "win32")
        server = self._servers[address] = _Server(server_config("formagent.asgi:for_the_network", lifespan="off"))
        # In an empty context, or visitors would inherit the language and the thread of the request that opened it.
        loop.call_soon_threadsafe(self._serve, server, listener, context=Context())

    def _serve(self, server: _Server, listener: socket.socket) -> None:
        task = asyncio.create_task(server.serve([listener]))
        self._serving.add(task)
        task.add_done_callback(self._serving.discard)


door = NetworkDoor()
