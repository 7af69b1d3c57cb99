import asyncio
import threading
from contextlib import suppress

import pytest
from channels.layers import get_channel_layer
from django.db import transaction

from forms_backend import events
from forms_backend.services.forms.drafts import rename_form
from tests.forms_backend.samples import open_page

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def on_server():
    """Runs a coroutine on a loop in another thread, which stands where the server's would."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    events.attach(loop)
    yield lambda coroutine: asyncio.run_coroutine_threadsafe(coroutine, loop).result(timeout=10)
    events.attach(None)
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.fixture
def next_event(published, on_server):
    layer = get_channel_layer()
    channel = on_server(layer.new_channel())
    on_server(layer.group_add(events.form_group(published.pk), channel))
    return lambda: on_server(layer.receive(channel))


def test_only_what_was_committed_is_announced(owner, client, published, next_event):
    with suppress(RuntimeError), transaction.atomic():
        rename_form(owner, published.pk, "Never")
        raise RuntimeError
    open_page(client, published)(name="Ada")
    rename_form(owner, published.pk, "Clay day")
    assert [next_event(), next_event()] == [{"type": "announced", "what": what} for what in ("response", "form")]


def test_async_code_can_announce(published, on_server, next_event):
    async def announce():
        events.announce(events.form_group(published.pk), what="step")

    on_server(announce())
    assert next_event()["what"] == "step"
