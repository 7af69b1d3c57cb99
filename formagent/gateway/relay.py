"""The channel layer for several processes: each serves its own sockets from memory, and Redis tells the others.

channels-redis would keep the groups in Redis, and every socket would fail along with it. The chat sends its messages
over a socket, so that would stop the chat. Here, losing Redis loses only what other processes announce.
"""

import asyncio
import json
import logging
from typing import Any
from uuid import uuid4

from channels.layers import InMemoryChannelLayer
from redis.asyncio import Redis
from redis.exceptions import RedisError

logger = logging.getLogger(__name__)

TOPIC = "formagent.events"
SECONDS_TO_ANSWER = 2
SECONDS_BETWEEN_CHECKS = 10
SECONDS_BETWEEN_TRIES = 1
CATCH_UP = {"type": "announced", "what": "form"}


class RedisRelay(InMemoryChannelLayer):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._redis = Redis.from_url(
            url,
            socket_connect_timeout=SECONDS_TO_ANSWER,
            socket_timeout=SECONDS_TO_ANSWER,
            health_check_interval=SECONDS_BETWEEN_CHECKS,
        )
        self._process = uuid4().hex
        self._listener: asyncio.Task[None] | None = None
        self._is_cut_off = False

    async def group_add(self, group: str, channel: str) -> None:
        await super().group_add(group, channel)
        self._listener = self._listener or asyncio.create_task(self._keep_listening())

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        await super().group_send(group, message)
        try:
            await self._redis.publish(TOPIC, json.dumps([self._process, group, message]))
        except (RedisError, OSError) as error:
            self._warn_once(error)
        else:
            self._is_cut_off = False

    async def _keep_listening(self) -> None:
        while True:
            try:
                await self._listen()
            except (RedisError, OSError) as error:
                self._warn_once(error)
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    async def _listen(self) -> None:
        async with self._redis.pubsub() as subscription:
            await subscription.subscribe(TOPIC)
            while True:
                heard = await subscription.get_message(timeout=SECONDS_BETWEEN_CHECKS)
                if heard and heard["type"] == "subscribe":
                    await self._catch_up()
                elif heard and heard["type"] == "message":
                    await self._pass_on(*json.loads(heard["data"]))

    async def _catch_up(self) -> None:
        """Whatever was announced while nobody listened is lost, so every open page looks again."""
        self._is_cut_off = False
        for group in list(self.groups):
            await super().group_send(group, CATCH_UP)

    async def _pass_on(self, process: str, group: str, message: dict[str, Any]) -> None:
        if process != self._process:
            await super().group_send(group, message)

    def _warn_once(self, error: Exception) -> None:
        if not self._is_cut_off:
            logger.warning("Redis does not answer, so live updates stay within each process: %s", error)
        self._is_cut_off = True
