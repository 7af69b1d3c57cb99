import asyncio
import json

import pytest
from asgiref.sync import sync_to_async
from asgiref.testing import ApplicationCommunicator
from channels.layers import get_channel_layer
from django.test import Client

from formagent.accounts import people, sockets
from formagent.asgi import application
from formagent.chat import conversations
from formagent.chat.models import Run
from forms_backend import events
from forms_backend.models import Form
from forms_backend.services.forms import drafts

PATIENCE = 30


def change_password(client, user):
    user.set_password("quince-ladder-brook")
    user.save()


@pytest.fixture(
    params=[lambda client, user: client.post("/sign-out/"), lambda client, user: people.disable(user), change_password],
    ids=["signed out", "disabled", "new password"],
)
def after_the_end(request, transactional_db, stranger):
    """Opens a socket, ends its sign-in, does `then`, and returns the type of what the server sends next."""
    client = Client()
    client.force_login(stranger)
    cookie = f"formagent_session={client.session.session_key}".encode()
    headers = [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", cookie)]

    async def run(path, then):
        scope = {"type": "websocket", "scheme": "ws", "path": path, "query_string": b"", "headers": headers}
        socket = ApplicationCommunicator(application, scope)
        await socket.send_input({"type": "websocket.connect"})
        assert (await socket.receive_output(PATIENCE))["type"] == "websocket.accept"
        assert (await socket.receive_output(PATIENCE))["type"] == "websocket.send"
        await sync_to_async(request.param)(client, stranger)
        await then(socket)
        message = await socket.receive_output(PATIENCE)
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(PATIENCE)
        return message["type"]

    return lambda path, then: asyncio.run(run(path, then))


def test_no_message_is_taken(after_the_end, stranger):
    async def say(socket):
        await socket.send_input({"type": "websocket.receive", "text": json.dumps({"text": "A picnic form"})})

    assert after_the_end(f"/ws/chat/{conversations.start(stranger).pk}/", say) == "websocket.close"
    assert not Run.objects.exists()


def test_an_idle_socket_is_closed(after_the_end, stranger, monkeypatch):
    monkeypatch.setattr(sockets, "IDLE_CHECK_SECONDS", 0.05)
    path = f"/ws/chat/{conversations.start(stranger).pk}/"
    assert after_the_end(path, lambda socket: asyncio.sleep(0)) == "websocket.close"


def test_no_update_is_sent(after_the_end, stranger):
    form = drafts.create_form(stranger, {"name": "Picnic", "elements": [{"type": "text", "label": "Name"}]})
    path = f"/ws/chat/{conversations.about(stranger, form.pk).pk}/"

    async def rename(socket):
        await Form.objects.aupdate(name="Secret", definition=form.definition | {"name": "Secret"})
        await get_channel_layer().group_send(events.form_group(form.pk), {"type": "announced", "what": "form"})

    assert after_the_end(path, rename) == "websocket.close"
