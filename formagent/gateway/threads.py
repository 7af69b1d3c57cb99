"""Runs a WSGI application on a fixed pool of threads, with one trip to a thread for each request.

A general bridge streams, and so goes back to the event loop for the body, the headers and each part of the reply.
For small pages those trips cost more than making the page.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import nullcontext, suppress
from io import BytesIO
from queue import SimpleQueue
from typing import Any

from a2wsgi.wsgi import build_environ
from django.core.handlers.asgi import ASGIRequest
from django.db import connection
from django.http.response import HttpResponseBase

from formagent.gateway.protocol import BODY, Message, Receive, Scope, Send, answer
from forms_backend import slow_work
from forms_backend.errors import Unavailable
from forms_backend.limits import SMALL_BODY_BYTES
from forms_backend.respond import outage

THREADS = 10

Reply = tuple[Message, bytes]


class OnThreads:
    """A thread that meets slow work leaves the pool: another takes its place, and it ends with its request."""

    def __init__(self, app: Callable[..., HttpResponseBase]) -> None:
        self.app = app
        self._requests: SimpleQueue[tuple[Any, asyncio.Future[Reply | Exception]]] = SimpleQueue()
        for _ in range(THREADS):
            self._add_thread()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reply: asyncio.Future[Reply | Exception] = asyncio.Future()
        self._requests.put((build_environ(scope, scope[BODY]), reply))  # type: ignore[arg-type]
        outcome = await reply
        if isinstance(outcome, Unavailable):
            return await answer(outage.explain(ASGIRequest(scope, BytesIO()), "", outcome), send)
        if isinstance(outcome, Exception):
            raise outcome
        start, content = outcome
        await send(start)
        return await send({"type": "http.response.body", "body": content})

    def _add_thread(self) -> None:
        threading.Thread(target=self._serve, name="respondents", daemon=True).start()

    def _serve(self) -> None:
        has_left = False

        def leave() -> None:
            nonlocal has_left
            if not has_left:
                self._add_thread()
                has_left = True
            if not connection.in_atomic_block:  # Hundreds may wait, and PostgreSQL allows few connections.
                connection.close()

        slow_work.request.on_slow_work = leave
        while not has_left:
            self._serve_one(*self._requests.get())
        connection.close()

    def _serve_one(self, environ: Any, reply: asyncio.Future[Reply | Exception]) -> None:
        if reply.cancelled():
            return
        slow_work.request.line = environ["PATH_INFO"].split("/")[2]
        outcome: Reply | Exception
        try:
            is_large = int(environ.get("CONTENT_LENGTH") or 0) > SMALL_BODY_BYTES
            with slow_work.LARGE_SENDS.turn() if is_large else nullcontext():
                outcome = self._run(environ)
        except Exception as error:
            outcome = error
        with suppress(RuntimeError):  # The server has stopped.
            reply.get_loop().call_soon_threadsafe(_deliver, reply, outcome)

    def _run(self, environ: Any) -> Reply:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]

        response = self.app(environ, start_response)
        try:
            return start, b"".join(response)
        finally:
            response.close()


def _deliver(reply: asyncio.Future[Reply | Exception], outcome: Reply | Exception) -> None:
    if not reply.cancelled():
        reply.set_result(outcome)
