"""The socket that tells the summary and the table when to fetch themselves again. It carries no answers."""

from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import path

from forms_backend import events
from forms_backend.errors import NotFound
from forms_backend.services.access import Need, get_form


class ResponsesConsumer(AsyncWebsocketConsumer):
    """After a nudge it is silent until the page answers, so a rush of responses costs one message."""

    async def connect(self) -> None:
        self.form_id = self.scope["url_route"]["kwargs"]["form_id"]
        if not await self._may_listen():
            await self.close()
            return
        self.groups = [events.form_group(self.form_id)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()
        self.page_is_listening = True
        await self.announced({})  # Whatever came before the page connected was announced to nobody.

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.page_is_listening = True

    async def announced(self, event: dict[str, Any]) -> None:
        if event.get("what") == "form" and not await self._may_listen():  # It was deleted, or taken from this person.
            await self.close()
        elif self.page_is_listening:
            self.page_is_listening = False
            await self.send("changed")

    async def _may_listen(self) -> bool:
        find = database_sync_to_async(get_form, thread_sensitive=False)
        try:
            await find(self.scope["user"], self.form_id, Need.READ_RESPONSES)
        except NotFound:
            return False
        return True


websocket_urlpatterns = [path("ws/forms/<uuid:form_id>/responses/", ResponsesConsumer.as_asgi())]
