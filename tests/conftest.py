import json as jsonlib
import os
from contextlib import ExitStack

import pytest
from django.test import Client
from django.utils import translation

from formagent.accounts.models import User
from formagent.accounts.tokens import issue_token
from tests import postgres
from tests.servers import MANAGE, PASSWORD, Server


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if any test is skipped")
    parser.addoption("--command", help="an installed `formagent` to start servers with, in place of manage.py")
    parser.addoption("--firefox", action="store_true", help="run only the respondents' browser tests, in Firefox")
    parser.addoption("--chapters", type=lambda names: names.split(","), help="walk only these chapters of the tour")
    parser.addoption("--tour-language", choices=["en", "zh"], default="en", help="the language of the tour")
    parser.addoption("--screenshots", metavar="DIR", help="save each stop of the tour there, wide and narrow")


def pytest_collection_modifyitems(config, items):
    belongs = _runs_in_firefox if config.getoption("--firefox") else _has_what_it_needs
    config.hook.pytest_deselected(items=[test for test in items if not belongs(test)])
    items[:] = filter(belongs, items)


def _has_what_it_needs(test):
    lacks_network = test.get_closest_marker("network") and "TEST_NEIGHBOUR" not in os.environ
    return postgres.belongs_in_this_run(test) and not lacks_network


def _runs_in_firefox(test):
    is_for_respondents = test.path.parent.name == "respondents" and "browser" in test.fixturenames
    return is_for_respondents and not test.get_closest_marker("chromium")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


class ApiClient:
    """Calls /api/v1 with a user's token. Text or bytes in place of `json` are sent as they are."""

    def __init__(self, user):
        self.client = Client(headers={"Authorization": f"Bearer {issue_token(user)}"})

    def get(self, path, **options):
        return self.client.get(f"/api/v1{path}", **options)

    def post(self, path, json=None, **options):
        return self._send("POST", path, json, **options)

    def put(self, path, json=None, **options):
        return self._send("PUT", path, json, **options)

    def patch(self, path, json=None, **options):
        return self._send("PATCH", path, json, **options)

    def delete(self, path, json=None, **options):
        return self._send("DELETE", path, json, **options)

    def _send(self, method, path, json, **options):
        body = json if isinstance(json, str | bytes | None) else jsonlib.dumps(json)
        return self.client.generic(method, f"/api/v1{path}", body or "", "application/json", **options)


@pytest.fixture(autouse=True)
def _forget_language():
    """A request leaves its language active in the thread that made it."""
    yield
    translation.deactivate()


@pytest.fixture
def owner(db):
    return User.objects.create_user("owner", password=PASSWORD, is_owner=True)


@pytest.fixture
def stranger(db):
    return User.objects.create_user("stranger", password=PASSWORD)


@pytest.fixture
def signed_in(owner):
    client = Client()
    client.force_login(owner)
    return client


@pytest.fixture
def api(owner):
    return ApiClient(owner)


@pytest.fixture
def stranger_api(stranger):
    return ApiClient(stranger)


@pytest.fixture(scope="session")
def program(pytestconfig):
    installed = pytestconfig.getoption("--command")
    return [installed] if installed else MANAGE


@pytest.fixture
def start_server(tmp_path_factory, program):
    """Starts `formagent serve` with no data yet. "{port}" in a variable stands for its port."""
    with ExitStack() as servers:
        yield lambda **env: servers.enter_context(Server(tmp_path_factory.mktemp("server"), env, program))


@pytest.fixture
def server(start_server):
    """A running server that has no owner yet."""
    return start_server()
