import json as jsonlib

import pytest
from django.test import Client
from django.utils import translation

from formagent.accounts.models import User
from formagent.accounts.tokens import issue_token
from tests.servers import PASSWORD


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
