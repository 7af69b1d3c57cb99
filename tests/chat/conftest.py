import pytest

from tests.model_server import ModelServer


@pytest.fixture
def conversation_id(transactional_db, api):
    return api.post("/conversations").json()["conversation_id"]


@pytest.fixture
def say(api, conversation_id):
    def send(text, **more):
        reply = api.post(f"/conversations/{conversation_id}/messages", {"text": text, **more})
        assert reply.status_code == 200, reply.content
        return reply.json()

    return send


@pytest.fixture
def model(settings):
    with ModelServer() as server:
        for name, value in server.env.items():
            setattr(settings, name, value)
        yield server
