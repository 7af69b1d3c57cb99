"""The checks that stand in front of Django, through one real server."""

import socket

import pytest
from django.conf import settings
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.servers import MANAGE, OWNER, PASSWORD, Server

PUBLIC_URL = "https://forms.test"
LIMIT = settings.DATA_UPLOAD_MAX_MEMORY_SIZE


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), {"FORMAGENT_PUBLIC_URL": PUBLIC_URL}, MANAGE) as server:
        yield server


@pytest.fixture(scope="module")
def session_cookie(server):
    """Made over plain http on loopback, where this client would drop a Secure cookie."""
    with server.client() as client:
        client.get("/welcome/")
        account = {"code": server.one_time_code, "username": OWNER, "password": PASSWORD}
        client.post("/welcome/", data={**account, "csrfmiddlewaretoken": client.cookies[settings.CSRF_COOKIE_NAME]})
        assert client.get("/").status_code == 200
        return f"{settings.SESSION_COOKIE_NAME}={client.cookies[settings.SESSION_COOKIE_NAME]}"


@pytest.fixture(scope="module")
def socket_path(server):
    with server.client(headers={"Authorization": f"Bearer {server.token()}"}) as client:
        return f"/ws/chat/{client.post('/api/v1/conversations').json()['conversation_id']}/"


@pytest.fixture
def client(server):
    with server.client() as client:
        yield client


def test_a_body_declared_too_large_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(b"POST /f/any HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000000\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("path", "kind"), [("/api/v1/forms", "application/problem+json"), ("/f/any", "text/html")])
def test_a_body_past_the_limit_is_refused_in_the_visitors_language(client, path, kind, chunked):
    body = b"x" * (LIMIT + 1)
    response = client.post(path, content=iter([body]) if chunked else body, headers={"Accept-Language": "zh-CN"})
    assert response.status_code == 413
    assert response.headers["Content-Type"].startswith(kind)
    assert "内容太大" in (response.text if kind == "text/html" else response.json()["detail"])


def test_a_chunked_body_at_the_limit_arrives_whole(server, client):
    body = b'{"name": "Picnic", "elements": [{"type": "text", "label": "Name"}]}'.rjust(LIMIT)
    headers = {"Authorization": f"Bearer {server.token('ann')}", "Content-Type": "application/json"}
    assert client.post("/api/v1/forms", content=iter([body[:9], body[9:]]), headers=headers).status_code == 201


@pytest.mark.parametrize("path", ["/", "/f/any", "/api/v1/forms"])
def test_a_refused_host_is_told_the_setting(client, path):
    response = client.get(path, headers={"Host": "other.test"})
    assert response.status_code == 400
    assert "FORMAGENT_PUBLIC_URL" in response.text


def test_cookies_are_secure_at_the_public_address(client, session_cookie):
    response = client.get("/sign-in/", headers={"Host": "forms.test"})
    assert "Secure" in response.headers["Set-Cookie"]


def handshake(server, path, origin, cookie):
    try:
        url = f"ws://127.0.0.1:{server.port}{path}"
        with connect(url, origin=origin, additional_headers={"Cookie": cookie}, proxy=None, open_timeout=60) as opened:
            return opened.response.status_code
    except InvalidStatus as refusal:
        return refusal.response.status_code


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://127.0.0.1:{port}", 101),
        (PUBLIC_URL, 101),
        ("http://127.0.0.1:1", 403),
        ("http://forms.test", 403),
        ("https://other.test", 403),
        ("null", 403),
        (None, 403),
    ],
)
def test_only_this_sites_pages_may_open_a_socket(server, session_cookie, socket_path, origin, status):
    assert handshake(server, socket_path, origin and origin.format(port=server.port), session_cookie) == status


def test_a_socket_needs_a_session_and_a_known_path(server, session_cookie, socket_path):
    assert handshake(server, socket_path, server.url, "signed=out") == 403
    assert handshake(server, "/nowhere/", server.url, session_cookie) == 403
