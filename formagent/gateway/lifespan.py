"""What runs for as long as the server does."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from channels.db import database_sync_to_async

from formagent.chat.worker import resume_runs
from formagent.documents.attachments import sweep_old
from formagent.gateway.network_door import door
from formagent.gateway.protocol import Receive, Scope, Send
from formagent.hosting import refreshing
from forms_backend import disk, events
from forms_backend.delivery.worker import send_due, sweep_log
from forms_backend.services.forms.bin import empty_overdue
from forms_backend.services.forms.images import sweep_unused
from forms_backend.services.reports.tallies import catch_up_all
from forms_backend.services.responding import secure_delete
from forms_backend.services.responding.retention import delete_expired
from forms_backend.services.responding.unfinished import sweep_expired
from forms_backend.services.responding.uploads import sweep_abandoned

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_ROUNDS: dict[Callable[[], object], int] = {
    refreshing.refresh: refreshing.SECONDS_BETWEEN_ROUNDS,
    resume_runs: 3,
    send_due: 1,
    sweep_log: 3600,
    catch_up_all: 10,
    sweep_abandoned: 600,
    disk.look_after: 600,
    secure_delete.tidy: 60,
    sweep_old: 3600,
    sweep_unused: 3600,
    empty_overdue: 3600,
    delete_expired: 1800,
    sweep_expired: 1800,
}
# Enough for all, so that a job which waits for a bucket or a lock holds up no other.
_threads = ThreadPoolExecutor(len(SECONDS_BETWEEN_ROUNDS), thread_name_prefix="background")


async def lifespan(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    events.attach(asyncio.get_running_loop())
    door.attach()
    await _run(refreshing.refresh)  # Before the first visitor, and the first e-mail.
    background = [asyncio.create_task(_repeat(job, seconds)) for job, seconds in SECONDS_BETWEEN_ROUNDS.items()]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in background:
        task.cancel()
    await door.close()
    events.attach(None)
    await send({"type": "lifespan.shutdown.complete"})


async def _repeat(job: Callable[[], object], seconds: int) -> None:
    while True:
        await _run(job)
        await asyncio.sleep(seconds)


async def _run(job: Callable[[], object]) -> None:
    try:
        await database_sync_to_async(job, thread_sensitive=False, executor=_threads)()
    except Exception:
        logger.exception("Background work failed and will be tried again")
