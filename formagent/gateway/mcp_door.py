"""Lets the holder of an API token in at /mcp."""

import asyncio
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO

from channels.db import database_sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError

from formagent.accounts.tokens import BearerToken
from formagent.gateway.protocol import Receive, Scope, Send, answer
from forms_backend.api.problems import as_outage, problem_document, refusal_for, unauthorised
from forms_backend.errors import BackendError


async def mcp_door(scope: Scope, receive: Receive, send: Send) -> None:
    try:
        user = await database_sync_to_async(BearerToken(), thread_sensitive=False)(ASGIRequest(scope, BytesIO()))
    except (BackendError, DatabaseError) as error:
        if not (refusal := error if isinstance(error, BackendError) else as_outage(error)):
            raise
        return await answer(refusal_for(refusal), send)
    if user is None:
        return await answer(unauthorised(), send)
    if find_spec("mcp") is None:
        return await answer(problem_document(501, "no_mcp", "This server lacks the MCP SDK.", "Install mcp."), send)
    server = await asyncio.to_thread(import_module, "formagent.mcp_server")  # The SDK takes a second to load.
    return await server.answer_request(user.username, scope, receive, send)
