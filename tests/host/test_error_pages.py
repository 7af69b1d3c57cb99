import sqlite3
from contextlib import closing

import pytest
from django.core.exceptions import PermissionDenied
from django.db import OperationalError, connection
from django.test import Client

from formagent.web import error_pages


def fail(*query):
    raise OperationalError("disk I/O error")


def test_an_unknown_address_gets_a_designed_page_under_the_strict_policy(client):
    response = client.get("/nowhere/")
    assert response.status_code == 404
    assert "There is nothing here" in response.text
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]


def test_a_post_without_its_csrf_token_says_what_to_do(owner):
    response = Client(enforce_csrf_checks=True).post("/sign-in/")
    assert response.status_code == 403
    assert "reload the page" in response.text


def test_a_forbidden_page_does_not_repeat_the_exception(rf):
    response = error_pages.forbidden(rf.get("/"), PermissionDenied("private detail"))
    assert response.status_code == 403
    assert "private detail" not in response.text


def test_a_refused_host_stays_text(client):
    response = client.get("/", headers={"Host": "<b>.test"})
    assert response.status_code == 400
    assert "<code>http://&lt;b&gt;.test" in response.text


def test_too_many_fields_count_as_too_large(client, owner):
    assert client.post("/sign-in/", "a=1&" * 20_000, "application/x-www-form-urlencoded").status_code == 413


@pytest.mark.parametrize(
    ("path", "status", "words"), [("/", 500, "Something went wrong"), ("/healthz", 503, "does not answer")]
)
def test_a_failing_database_is_explained(signed_in, path, status, words):
    signed_in.raise_request_exception = False
    with connection.execute_wrapper(fail):
        response = signed_in.get(path)
    assert response.status_code == status
    assert words in response.text


@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
def test_a_locked_database_asks_for_another_try(api, signed_in):
    signed_in.raise_request_exception = False
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other, closing(connection):
        connection.cursor().execute("PRAGMA busy_timeout = 0")
        other.execute("BEGIN IMMEDIATE")
        refused, page = api.post("/conversations"), signed_in.post("/sign-out/")
    assert (refused.status_code, refused.json()["code"], refused["Retry-After"]) == (503, "database_unavailable", "30")
    assert page.status_code == 503 and "database is busy" in page.text


@pytest.mark.parametrize(
    ("public_url", "advice"), [("", "Settings → Links"), ("https://a.test", "FORMAGENT_PUBLIC_URL")]
)
def test_a_refused_host_is_sent_to_whichever_sets_the_address(client, settings, public_url, advice):
    settings.PUBLIC_URL = public_url
    page = client.get("/", headers={"Host": "elsewhere.example"}).text
    assert [way for way in ("Settings → Links", "FORMAGENT_PUBLIC_URL") if way in page] == [advice]
