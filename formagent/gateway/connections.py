"""Uvicorn's HTTP, with the limits that it lacks: on how long a client may dawdle, and on the size of headers."""

import asyncio
import heapq
import sys
import time
from functools import cache
from typing import Any

import uvicorn
from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEADER_BYTES = 64 * 1024
PATIENCE_SECONDS = 30  # For all of the headers; for a pause in a body; for a reply that is not being read.
SLOWEST_BYTES_A_SECOND = 1024
MAX_PIPELINED = 32
OPEN_FILES = 10_240  # The most that macOS grants.
SECONDS_TO_FINISH_REQUESTS = 3
SECONDS_FOR_A_WORKER_TO_ANSWER = 60  # Uvicorn's five would kill a worker that is only slow to start.


def server_config(application: str, **options: Any) -> uvicorn.Config:
    return uvicorn.Config(
        application,
        http=GuardedHttp,
        # Also counts requests whose sender has gone. Idle connections make way before it is reached.
        limit_concurrency=most_connections() * 9 // 8,
        timeout_worker_healthcheck=SECONDS_FOR_A_WORKER_TO_ANSWER,
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        ws_max_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        timeout_graceful_shutdown=SECONDS_TO_FINISH_REQUESTS,
        **options,
    )


@cache
def most_connections() -> int:
    """Asks the system for more open files than its usual 256 or 1,024. A connection may need a second for its body."""
    files = OPEN_FILES
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = files if hard == resource.RLIM_INFINITY else min(files, hard)
        if 0 <= soft < files:
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files * 2 // 5


class GuardedHttp(HttpToolsProtocol):
    _open: set["GuardedHttp"] = set()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._waiting_since = time.monotonic()
        self._header_bytes = self._unsent = 0
        self._timer = self.loop.call_later(PATIENCE_SECONDS / 6, self._watch)
        if len(self._open) >= most_connections():
            self._make_room()
        self._open.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._forget()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        """Whatever arrives without being part of a body counts as headers, so trailers are bounded too."""
        while data and self in self._open and not self.transport.is_closing():
            room = MAX_HEADER_BYTES - self._header_bytes
            part, data = data[:room], data[room:]
            self._header_bytes += len(part)
            super().data_received(part)
            if self._header_bytes >= MAX_HEADER_BYTES and not self.transport.is_closing():
                self._refuse_headers()

    def on_headers_complete(self) -> None:
        if len(self.pipeline) >= MAX_PIPELINED:
            raise ValueError("Too many requests are waiting on one connection.")  # The parser answers 400.
        self._header_bytes, self._waiting_since = 0, time.monotonic()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        self._waiting_since = min(time.monotonic(), self._waiting_since + len(body) / SLOWEST_BYTES_A_SECOND)
        super().on_body(body)

    def on_response_complete(self) -> None:
        self._waiting_since = time.monotonic()
        super().on_response_complete()

    def _waits_for_client(self) -> bool:
        if self.transport.get_write_buffer_size():
            return True
        cycle: Any = self.cycle
        return cycle is None or cycle.response_complete or (cycle.more_body and not self.flow.read_paused)

    def _watch(self) -> None:
        now, unsent = time.monotonic(), self.transport.get_write_buffer_size()
        if unsent != self._unsent or not self._waits_for_client():
            self._waiting_since, self._unsent = now, unsent
        if now - self._waiting_since >= PATIENCE_SECONDS:
            self._drop()
        else:
            self._timer = self.loop.call_later(PATIENCE_SECONDS / 6, self._watch)

    def _make_room(self) -> None:
        """Those who have kept the server waiting longest make way for a newcomer."""
        idle = (other for other in self._open if other._waits_for_client())
        for other in heapq.nsmallest(1 + len(self._open) // 20, idle, key=lambda other: other._waiting_since):
            other._drop()

    def _drop(self) -> None:
        self._forget()
        self.transport.abort()

    def _forget(self) -> None:
        self._timer.cancel()
        self._open.discard(self)

    def _refuse_headers(self) -> None:
        text = f"The address and headers of a request can be up to {MAX_HEADER_BYTES // 1024} KB.\n"
        head = f"content-type: text/plain\r\ncontent-length: {len(text)}\r\nconnection: close"
        self.transport.write(f"HTTP/1.1 431 Request Header Fields Too Large\r\n{head}\r\n\r\n{text}".encode())
        self.transport.close()
