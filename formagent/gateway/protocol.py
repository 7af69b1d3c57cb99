"""Names for the parts of the ASGI protocol."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.http import HttpResponse

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[..., Awaitable[None]]

BODY = "formagent.body"  # In a scope: the whole body as a file, once it has arrived.


def header(scope: Scope, name: bytes) -> str:
    """The value of a request header, or "". `name` is in lower case."""
    return next((value.decode("latin-1") for key, value in scope["headers"] if key == name), "")


async def answer(response: HttpResponse, send: Send) -> None:
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
