"""Names for the parts of the ASGI protocol."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[..., Awaitable[None]]


def header(scope: Scope, name: bytes) -> str:
    """The value of a request header, or "". `name` is in lower case."""
    return next((value.decode("latin-1") for key, value in scope["headers"] if key == name), "")
