"""Decides who may open a WebSocket."""

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from formagent.gateway.protocol import App, Receive, Scope, Send, header


class OwnPagesOnly:
    """Admits signed-in users on this site's pages. A browser sends the session cookie whichever page is asking."""

    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        admitted = _is_same_origin(scope) and scope["user"].is_authenticated
        await (self.app if admitted else refuse)(scope, receive, send)


async def refuse(scope: Scope, receive: Receive, send: Send) -> None:
    """Answers the handshake with 403."""
    await receive()
    await send({"type": "websocket.close"})


def _is_same_origin(scope: Scope) -> bool:
    # Channels' own validator ignores the port, and so would admit every other program on this computer.
    origin, host = header(scope, b"origin"), header(scope, b"host")
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    scheme = "https" if scope["scheme"] == "wss" else "http"
    return origin == f"{scheme}://{host}" and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
