from contextlib import asynccontextmanager

import pytest
from asgiref.testing import ApplicationCommunicator
from django.core.files.uploadedfile import SimpleUploadedFile

from formagent import asgi
from formagent.accounts.models import User
from forms_backend.services.forms import collaborators, drafts, publishing
from tests.forms_backend.samples import NAME, definition, open_page

CV = {"key": "cv", "type": "file", "label": "CV"}


@pytest.fixture
def people(owner, stranger):
    return {"owner": owner, "stranger": stranger} | {
        name: User.objects.create_user(name) for name in ("reader", "reviewer", "editor")
    }


@pytest.fixture
def form(people, owner, client, settings, tmp_path):
    """Published, shared with a colleague in each role, and with one response that has a file."""
    settings.MEDIA_ROOT = tmp_path
    form = drafts.create_form(owner, definition(NAME, CV, max_responses=5))
    form = publishing.publish_form(owner, form.pk)
    for role in ("reader", "reviewer", "editor"):
        collaborators.share(owner, form.pk, role, role)
    open_page(client, form)(name="Ada", cv=SimpleUploadedFile("cv.pdf", b"Ada's CV"))
    return form


@pytest.fixture
def open_socket():
    """Opens a socket as a user who is signed in. It yields None if the socket is refused."""

    @asynccontextmanager
    async def opened(path, user):
        socket = ApplicationCommunicator(
            asgi.sockets, {"type": "websocket", "path": path, "query_string": b"", "user": user}
        )
        await socket.send_input({"type": "websocket.connect"})
        yield socket if (await socket.receive_output(timeout=20))["type"] == "websocket.accept" else None
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(timeout=20)

    return opened
