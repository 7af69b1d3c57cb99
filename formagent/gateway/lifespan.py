"""What runs for as long as the server does."""

import asyncio
import logging

from channels.db import database_sync_to_async

from formagent.chat.worker import resume_runs
from formagent.gateway.protocol import Receive, Scope, Send
from forms_backend import events

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_ROUNDS = 3


async def lifespan(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    events.attach(asyncio.get_running_loop())
    background = asyncio.create_task(_work_in_background())
    await send({"type": "lifespan.startup.complete"})
    await receive()
    background.cancel()
    events.attach(None)
    await send({"type": "lifespan.shutdown.complete"})


async def _work_in_background() -> None:
    while True:
        try:
            await database_sync_to_async(resume_runs, thread_sensitive=False)()
        except Exception:
            logger.exception("Background work failed and will be tried again")
        await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)
