"""Tells open pages that something changed. An event is only a nudge: the database holds the truth."""

import asyncio
import logging
from functools import partial
from typing import Any
from uuid import UUID

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction
from django.dispatch import Signal

logger = logging.getLogger(__name__)

# Sent with `form`, inside the transaction that moves it to the bin.
form_binned = Signal()
# Sent with `response`, inside the transaction in which a person deletes or withdraws it, while it is still there.
response_erased = Signal()

_server_loop: asyncio.AbstractEventLoop | None = None


def attach(loop: asyncio.AbstractEventLoop | None) -> None:
    """Name the loop that serves the sockets. The in-memory channel layer wakes them only from that loop."""
    global _server_loop
    _server_loop = loop
    get_channel_layer()  # Made now, since two threads that were the first to ask might each make one.


def form_group(form_id: UUID | str) -> str:
    return f"form.{form_id}"


def announce(group: str, **payload: Any) -> None:
    """Send an event to a group once the current transaction commits. Without a server, nothing happens."""
    send = partial(_hand_to_server, group, {"type": "announced", **payload})
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        transaction.on_commit(send)
    else:
        send()  # Async code cannot be inside a transaction, and may not ask the database whether it is.


def _hand_to_server(group: str, event: dict[str, Any]) -> None:
    loop = _server_loop
    if loop is not None and loop.is_running() and _may_be_heard(group):
        asyncio.run_coroutine_threadsafe(_send(group, event), loop)


def _may_be_heard(group: str) -> bool:
    """With Redis, another process may have the page open."""
    return bool(settings.REDIS_URL) or group in get_channel_layer().groups


async def _send(group: str, event: dict[str, Any]) -> None:
    try:
        await get_channel_layer().group_send(group, event)
    except Exception:
        logger.exception("A live update for %s was lost", group)
