"""The whole server as one ASGI application: pages, share links, WebSockets and background work."""

import asyncio
import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "formagent.settings")
pages = get_asgi_application()

# These import models, so they must wait for Django to be set up.
from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from formagent.accounts.sockets import WhileSignedIn
from formagent.chat.routing import websocket_urlpatterns
from formagent.gateway.body_limit import BodyLimit
from formagent.gateway.lifespan import lifespan
from formagent.gateway.mcp_door import mcp_door
from formagent.gateway.network_door import RespondentsOnly
from formagent.gateway.protocol import App, Receive, Scope, Send
from formagent.gateway.sockets import OwnPagesOnly, refuse
from formagent.gateway.static_files import CompressedStatic
from formagent.gateway.threads import OnThreads
from forms_backend.respond import wsgi_app
from forms_backend.views import socket

# Respondents get a fixed pool of threads with lasting database connections, which is several times faster.
share_links = OnThreads(wsgi_app.application)
# Django starts a thread for each of the other requests.
pages_at_once = asyncio.Semaphore(300)


async def http(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["path"].startswith("/f/"):
        await share_links(scope, receive, send)
    else:
        handler: App = mcp_door if scope["path"] in ("/mcp", "/mcp/") else pages
        async with pages_at_once:
            await handler(scope, receive, send)


sockets = URLRouter([*websocket_urlpatterns, *socket.websocket_urlpatterns, re_path("", refuse)])  # type: ignore[arg-type]

web = CompressedStatic(BodyLimit(http))
for_the_network = RespondentsOnly(web)
application = ProtocolTypeRouter(
    {
        "http": web,
        "websocket": AuthMiddlewareStack(OwnPagesOnly(WhileSignedIn(sockets))),
        "lifespan": lifespan,
    }
)
