"""The switch on a real server, seen from a second machine. With PostgreSQL and Redis, the server has two workers."""

import ctypes
import os
import re
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx2
import psutil
import pytest

from tests import postgres
from tests.forms_backend.samples import NAME, definition, token_in
from tests.forms_backend.themes.samples import picture
from tests.scaling.test_two_servers import Supervisor
from tests.servers import MANAGE, OWNER, PASSWORD, PATIENCE

pytestmark = [pytest.mark.network, pytest.mark.django_db]

ADDRESS, NEXT_ADDRESS = "192.168.77.1", "192.168.77.9"
WORKERS = 2 if postgres.URL else 1


@pytest.fixture
def on_phone():
    """Calls a function on a thread that lives on the other machine."""

    def enter():
        with Path("/run/netns", os.environ["TEST_NEIGHBOUR"]).open("rb") as namespace:
            assert ctypes.CDLL(None).setns(namespace.fileno(), 0) == 0

    with ThreadPoolExecutor(1, initializer=enter) as thread:
        yield lambda function, *arguments, **options: thread.submit(function, *arguments, **options).result()


@pytest.fixture
def server(tmp_path):
    env = {"REDIS_URL": os.environ["TEST_REDIS_URL"]} if WORKERS > 1 else {}
    with Supervisor(tmp_path, env, MANAGE, ["--workers", str(WORKERS)]) as server:
        yield server
    move_to(ADDRESS)


def move_to(address):
    for change in (["flush"], ["add", f"{address}/24"]):
        subprocess.run(["ip", "address", *change, "dev", "wlan0"], check=True)


def wait_for_listeners(server, *addresses):
    """Until every worker listens at these, and nothing listens anywhere else but on loopback."""
    deadline = time.monotonic() + PATIENCE
    while True:
        sockets = [each for each in psutil.net_connections() if each.status == psutil.CONN_LISTEN]
        found = [each.laddr.ip for each in sockets if each.laddr.port == server.port and each.laddr.ip != "127.0.0.1"]
        if found == list(addresses) * WORKERS:
            return
        assert time.monotonic() < deadline, found
        time.sleep(0.1)


def test_the_switch_lets_a_neighbour_reach_forms_and_nothing_else(server, on_phone):
    # Each request has a new connection, and so may meet any worker.
    with closing(server.client(headers={"Connection": "close"})) as teacher:
        there = f"http://{ADDRESS}:{server.port}"

        def phone(method, path, **options):
            return on_phone(httpx2.request, method, there + path, trust_env=False, timeout=PATIENCE, **options)

        def send(path, **fields):
            return teacher.post(path, data=fields, headers={"X-CSRFToken": teacher.cookies["formagent_csrf"]})

        first_visit = teacher.get("/", follow_redirects=True).url.path
        assert send(first_visit, username=OWNER, password=PASSWORD).status_code == 302
        bearer = {"Authorization": f"Bearer {server.token()}"}
        written = definition(NAME, allow_corrections=True)
        form = "/forms/" + teacher.post("/api/v1/forms", json=written, headers=bearer).json()["form_id"]
        teacher.post(f"/api/v1{form}/images/logo", files={"file": ("a.png", picture().read())}, headers=bearer)
        link = teacher.post(f"/api/v1{form}/publish", headers=bearer).json()["share_url"].removeprefix(server.url)
        with pytest.raises(httpx2.ConnectError):
            phone("GET", link)

        with socket.create_server((ADDRESS, server.port)):
            send("/settings/links/network/", state="on")
            assert "Another program has port" in teacher.get(f"{form}/share/").text
        send("/settings/links/network/", state="on")
        wait_for_listeners(server, ADDRESS)
        assert all(f'value="{there}{link}"' in teacher.get(f"{form}/share/").text for _ in range(6))

        page = phone("GET", link).text
        files = re.findall(r'(?:src|href)="(/[^"]+)"', page)
        assert {Path(file).suffix for file in files} >= {".css", ".js", ".webp"}
        assert {phone("GET", file).status_code for file in files} == {200}
        thanks = phone("POST", link, data={"_token": token_in(page), "name": "Ada"}, follow_redirects=True)
        private = re.search(rf">{there}(/f/\w+/r/[\w-]+)<", thanks.text)[1]
        assert 'value="Ada"' in phone("GET", private).text

        session = f"formagent_session={teacher.cookies['formagent_session']}"
        as_the_owner = bearer | {"Host": f"127.0.0.1:{server.port}", "Cookie": session}
        for path in ("/", first_visit, "/sign-in/", f"{form}/share/", f"/api/v1{form}", "/mcp", "/healthz"):
            for method in ("GET", "POST"):
                reply = phone(method, path, headers=as_the_owner)
                assert reply.status_code == 404 and "Only forms open" in reply.text
        upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
        upgrade |= {"Sec-WebSocket-Key": "A" * 22 + "==", "Origin": server.url}
        assert phone("GET", f"/ws{form}/responses/", headers=as_the_owner | upgrade).status_code == 403

        server.restart()
        assert f"Share links start with {there}" in server.console
        assert phone("GET", link).status_code == 200

        move_to(NEXT_ADDRESS)
        there = f"http://{NEXT_ADDRESS}:{server.port}"
        wait_for_listeners(server, NEXT_ADDRESS)
        assert phone("GET", link).status_code == 200
        assert f'value="{there}{link}"' in teacher.get(f"{form}/share/").text

        send("/settings/links/network/", state="off")
        wait_for_listeners(server)
        with pytest.raises(httpx2.ConnectError):
            phone("GET", link)
        assert "Traceback" not in server.console
