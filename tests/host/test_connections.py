"""Clients that dawdle or say too much, over real sockets. The patience is cut short, and nothing is timed."""

import socket
import threading
from contextlib import ExitStack, suppress

import pytest
import uvicorn

from formagent.gateway import connections
from tests.servers import PATIENCE

GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
POST = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100000\r\n\r\n"
CHUNKED = b"POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
LONG_REPLY = 30_000_000


async def application(scope, receive, send):
    while (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": bytes(LONG_REPLY if scope["path"] == "/long" else 0)})


@pytest.fixture
def connect():
    config = uvicorn.Config(application, http=connections.GuardedHttp, lifespan="off", log_config=None)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as clients:
        address = listener.getsockname()
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()

        def connect(text=b""):
            client = clients.enter_context(socket.create_connection(address, timeout=PATIENCE))
            client.sendall(text)
            return client

        connect.server_side = server.server_state.connections
        yield connect
        clients.close()
        server.should_exit = True
        thread.join()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE_SECONDS", 0.3)


def until_closed(client):
    received = b""
    with suppress(ConnectionError):
        while chunk := client.recv(1 << 20):
            received += chunk
    return received


@pytest.mark.parametrize("text", [b"", GET[:20], POST + b"name="])
def test_a_client_that_falls_silent_is_dropped(impatient, connect, text):
    assert until_closed(connect(text)) == b""


@pytest.mark.parametrize("start", [b"GET / HTTP/1.1\r\nX: ", GET + b"GET / HTTP/1.1\r\nX: ", POST])
def test_a_trickle_does_not_keep_a_connection(impatient, connect, start):
    client = connect(start)
    with pytest.raises(ConnectionError):
        for _ in range(2000):
            client.sendall(b"a")
            threading.Event().wait(0.02)


def test_a_reply_that_is_not_read_is_given_up(impatient, connect):
    client = connect(GET.replace(b"/ ", b"/long "))
    client.recv(1)
    for _ in range(2000):
        if not connect.server_side:
            break
        threading.Event().wait(0.02)
    assert len(until_closed(client)) < LONG_REPLY


@pytest.mark.parametrize(("size", "status"), [(60_000, b"200"), (connections.MAX_HEADER_BYTES, b"431")])
@pytest.mark.parametrize(
    "text", [b"GET / HTTP/1.1\r\nX: %b\r\n\r\n", b"GET /%b HTTP/1.1\r\n\r\n"], ids=["header", "address"]
)
def test_headers_have_a_size(connect, text, size, status):
    assert connect(text % (b"a" * size)).recv(12)[9:] == status


def test_trailers_count_as_headers_and_a_body_does_not(connect):
    assert connect(CHUNKED + b"0\r\nX: " + b"a" * 2 * connections.MAX_HEADER_BYTES).recv(12).endswith(b"431")
    assert connect(POST + bytes(100_000)).recv(12).endswith(b"200")


def test_requests_cannot_pile_up_on_one_connection(connect):
    assert b" 400 " in until_closed(connect(GET * 200))


def test_the_longest_silent_make_way_for_a_newcomer(connect, monkeypatch):
    monkeypatch.setattr(connections, "most_connections", lambda: 10)
    monkeypatch.setattr(connections, "PATIENCE_SECONDS", 10 * PATIENCE)
    silent = [connect() for _ in range(30)]
    assert connect(GET).recv(12).endswith(b"200")
    assert until_closed(silent[0]) == b"" and len(connect.server_side) <= 10
