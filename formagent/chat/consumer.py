"""The chat's socket: takes messages in, and sends out the parts of the page that changed."""

from collections.abc import Callable
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils import translation

from formagent.accounts.sockets import TRY_AGAIN_LATER
from formagent.chat import conversations, worker
from formagent.chat.models import Conversation
from formagent.chat.screen import Screen
from formagent.chat.sent import read_message
from forms_backend import events
from forms_backend.errors import BackendError, Forbidden, NotFound


class ChatConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.screen = Screen()
        self.conversation: Conversation | None = None
        self.query = QueryDict(self.scope["query_string"])
        self.groups: list[str] = []
        await self._update(lambda conversation: [])
        if self.conversation:
            await self.accept()
            # Whatever was announced while the page was not connected is lost, so everything is sent again.
            await self._update(self._everything)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self._update(lambda conversation: self._take(conversation, text_data or ""))

    async def announced(self, event: dict[str, Any]) -> None:
        if event["what"] != "response" or self.screen.offers_choices:
            await self._update(lambda conversation: self._changes(conversation, event.get("run")))

    async def _update(self, work: Callable[[Conversation], list[str]]) -> None:
        # Not on the one thread that sync consumers share: a slow query would hold up every socket.
        parts = await database_sync_to_async(self._in_conversation, thread_sensitive=False)(work)
        if self.conversation is None:
            await self.close(TRY_AGAIN_LATER)
            return
        if parts:
            await self.send("".join(parts))
        if await self._join_groups(self.conversation) and self.screen.parts:
            await self.announced({"what": "form"})

    def _in_conversation(self, work: Callable[[Conversation], list[str]]) -> list[str]:
        try:
            conversation_id = self.scope["url_route"]["kwargs"]["conversation_id"]
            self.conversation = conversations.for_tab(self.scope["user"], self.query.get("form"), conversation_id)
        except (NotFound, Forbidden):
            self.conversation = None
            return []
        language = self.query.get("language", "")
        with translation.override(language if translation.check_for_language(language) else "en"):
            return work(self.conversation)

    async def _join_groups(self, conversation: Conversation) -> bool:
        wanted = [conversation.group, *([events.form_group(conversation.form_id)] if conversation.form_id else [])]
        new = [group for group in wanted if group not in self.groups]
        for group in new:
            await self.channel_layer.group_add(group, self.channel_name)
        self.groups += new
        return bool(new)

    def _everything(self, conversation: Conversation) -> list[str]:
        return self.screen.frame(conversation) + self.screen.whole_thread(conversation)

    def _changes(self, conversation: Conversation, run_id: int | None) -> list[str]:
        return self.screen.frame(conversation) + self.screen.recent_runs(conversation, run_id)

    def _take(self, conversation: Conversation, data: str) -> list[str]:
        try:
            conversations.add_message(conversation, **read_message(data))
        except BackendError as error:
            return [render_to_string("chat/_refusal.html", {"error": error}), *self._changes(conversation, None)]
        worker.resume_runs()
        return [render_to_string("chat/_refusal.html"), *self._changes(conversation, None)]
