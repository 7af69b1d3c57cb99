"""Runs a WSGI application on a fixed pool of threads, with one trip to a thread for each request.

A general bridge streams, and so goes back to the event loop for the body, the headers and each part of the reply.
For small pages those trips cost more than making the page.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import Any

from a2wsgi.wsgi import build_environ
from django.http.response import HttpResponseBase

from formagent.gateway.protocol import Message, Receive, Scope, Send
from forms_backend.limits import MEGABYTE

THREADS = 10


class OnThreads:
    def __init__(self, app: Callable[..., HttpResponseBase]) -> None:
        self.app = app
        self.pool = ThreadPoolExecutor(THREADS, thread_name_prefix="respondents")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(max_size=MEGABYTE) as body:
            has_more = True
            while has_more:
                message = await receive()
                body.write(message.get("body", b""))
                has_more = message.get("more_body", False)
            body.seek(0)
            environ = build_environ(scope, body)  # type: ignore[arg-type]
            start, content = await asyncio.get_running_loop().run_in_executor(self.pool, self._run, environ)
        await send(start)
        await send({"type": "http.response.body", "body": content})

    def _run(self, environ: Any) -> tuple[Message, bytes]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]

        response = self.app(environ, start_response)
        try:
            return start, b"".join(response)
        finally:
            response.close()
