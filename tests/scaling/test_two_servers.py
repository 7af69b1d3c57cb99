"""Two servers with data directories of their own, as on two machines. They share PostgreSQL, Redis and a key."""

import json
import os
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import psycopg
import pytest
from django.conf import settings
from websockets.sync.client import connect

from tests import postgres
from tests.forms_backend.samples import NAME, definition, token_in
from tests.model_server import ModelServer
from tests.servers import MANAGE, OWNER, PASSWORD, PATIENCE, Server, free_port

pytestmark = pytest.mark.postgres

KEY = "a-key-that-every-host-shares-" * 2
REQUEST = "A sign-up form with name and email. Publish it."


class Redis:
    """A Redis that a test may kill."""

    def __init__(self, directory):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        self.command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--dir", directory, "--save", ""]

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)

    def kill(self):
        self.process.kill()
        self.process.wait()


class Supervisor(Server):
    def stop(self):
        """Killing it would leave its workers behind."""
        self.process.terminate()
        self.process.wait(PATIENCE)


class Site:
    """The owner's way into either server."""

    def __init__(self, servers, database_url):
        self.first, self.second = self.servers = servers
        self.database_url = database_url
        with self.first.client() as client:
            client.get("/welcome/")
            account = {"username": OWNER, "password": PASSWORD}
            client.post("/welcome/", data={**account, "csrfmiddlewaretoken": client.cookies[settings.CSRF_COOKIE_NAME]})
            self.cookie = f"{settings.SESSION_COOKIE_NAME}={client.cookies[settings.SESSION_COOKIE_NAME]}"
        self.token = self.first.token()

    def post(self, server, path, body=None):
        with server.client(headers={"Authorization": f"Bearer {self.token}"}) as client:
            return client.post(f"/api/v1{path}", json=body).raise_for_status().json()

    def publish(self, **options):
        form_id = self.post(self.first, "/forms", definition(NAME, **options))["form_id"]
        return form_id, self.post(self.first, f"/forms/{form_id}/publish")["share_url"].removeprefix(self.first.url)

    def socket(self, server, path):
        url = f"ws://127.0.0.1:{server.port}{path}"
        return connect(url, origin=server.url, additional_headers={"Cookie": self.cookie}, proxy=None, open_timeout=60)

    def count(self, rows, *parameters):
        with psycopg.connect(self.database_url) as connection:
            return connection.execute(f"SELECT count(*) FROM {rows}", parameters).fetchone()[0]


@contextmanager
def two_servers(directories, **env):
    """They start together on an empty database, so both set out to migrate it."""
    with postgres.new_database() as url, ExitStack() as running:
        env |= {"DATABASE_URL": url, "FORMAGENT_SECRET_KEY": KEY, "FORMAGENT_RATE_LIMITS": "off"}
        servers = [Server(directories.mktemp("host"), env, MANAGE) for _ in range(2)]
        with ThreadPoolExecutor() as pool:
            list(pool.map(running.enter_context, servers))
        yield Site(servers, url)
        assert not any("Traceback" in server.console for server in servers)


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    redis = Redis(tmp_path_factory.mktemp("redis"))
    redis.start()
    yield redis
    redis.kill()


@pytest.fixture(scope="module")
def site(tmp_path_factory, redis):
    with two_servers(tmp_path_factory, REDIS_URL=redis.url) as site:
        yield site


def open_page(server, link):
    with server.client() as client:
        return token_in(client.get(link).text)


def send(server, link, token, name):
    with server.client() as client:
        return client.post(link, data={"_token": token, "name": name}).status_code


def drain(watcher):
    """Answers nudges until none comes, so that the next one must be news."""
    with pytest.raises(TimeoutError):
        for _ in range(10):
            watcher.send("listening")
            watcher.recv(timeout=1)


def read_until(chat, words):
    while words not in chat.recv(timeout=PATIENCE):
        pass


def test_seats_stay_exact_when_a_page_from_one_server_is_sent_to_either(site):
    form_id, link = site.publish(max_responses=7)
    sends = [(site.servers[n % 2], link, open_page(site.first, link), f"Pupil {n}") for n in range(30)]
    with ThreadPoolExecutor(len(sends)) as pool:
        statuses = list(pool.map(lambda arguments: send(*arguments), sends))
    assert statuses.count(303) == site.count("forms_backend_response WHERE form_id = %s", form_id) == 7
    assert max(statuses) < 500


def test_a_response_taken_by_one_appears_live_on_the_other(site):
    form_id, link = site.publish()
    with site.socket(site.second, f"/ws/forms/{form_id}/responses/") as watcher:
        drain(watcher)
        assert send(site.first, link, open_page(site.first, link), "Ada") == 303
        assert watcher.recv(timeout=PATIENCE) == "changed"


def test_losing_redis_stops_neither_responses_nor_the_chat_and_live_updates_come_back(site, redis):
    form_id, link = site.publish()
    with site.socket(site.second, f"/ws/forms/{form_id}/responses/") as watcher:
        drain(watcher)
        redis.kill()
        try:
            assert send(site.first, link, open_page(site.first, link), "Ada") == 303
            conversation = site.post(site.first, "/conversations")["conversation_id"]
            with site.socket(site.first, f"/ws/chat/{conversation}/") as chat:
                chat.send(json.dumps({"text": REQUEST}))
                read_until(chat, "/f/")
        finally:
            redis.start()
        assert watcher.recv(timeout=PATIENCE) == "changed"
        drain(watcher)
        assert send(site.first, link, open_page(site.first, link), "Bo") == 303
        assert watcher.recv(timeout=PATIENCE) == "changed"


def test_each_run_is_executed_once_and_shown_on_the_other_server(tmp_path_factory):
    with ModelServer({"intent": "talk", "reply": "Hello from the model"}) as model:
        env = {**model.env, "FORMAGENT_BUILTIN_HELP": "off", "REDIS_URL": os.environ["TEST_REDIS_URL"]}
        with two_servers(tmp_path_factory, **env) as site:
            conversation = site.post(site.first, "/conversations")["conversation_id"]

            def say(number):
                site.post(site.servers[number % 2], f"/conversations/{conversation}/messages", {"text": f"Hi {number}"})

            with site.socket(site.second, f"/ws/chat/{conversation}/") as chat:
                say(0)
                read_until(chat, "Hello from the model")
            # Each request waits by working on the runs ahead of it, so both servers reach for every run.
            with ThreadPoolExecutor(5) as pool:
                list(pool.map(say, range(1, 6)))
            assert len(model.requests) == site.count("chat_plan") == site.count("chat_run WHERE NOT failed") == 6


def test_workers_share_one_port_and_stop_together(tmp_path):
    server = Supervisor(tmp_path, {"REDIS_URL": os.environ["TEST_REDIS_URL"]}, MANAGE, ["--workers", "2"])
    with server, server.client(headers={"Authorization": f"Bearer {server.token()}"}) as client:
        assert client.post("/api/v1/forms", json=definition(NAME)).status_code == 201
    assert server.process.returncode == 0 and "Traceback" not in server.console
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", server.port))
