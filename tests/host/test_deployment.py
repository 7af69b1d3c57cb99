"""A server on the internet: Django's checks, the proxy in front of it, and its log."""

import logging
import sqlite3
from contextlib import closing

import pytest
from django.db import OperationalError

from formagent.accounts.tokens import issue_token
from formagent.config.logs import DiscreetFormatter
from tests.forms_backend.samples import NAME, definition, token_in
from tests.servers import run_command


def test_the_deployment_check_is_clean_under_https(tmp_path):
    check = ["check", "--deploy", "--fail-level", "WARNING"]
    result = run_command(tmp_path, *check, FORMAGENT_PUBLIC_URL="https://forms.test")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("name", "value"), [("FORMAGENT_TRUSTED_PROXIES", "nginx"), ("FORMAGENT_TIME_ZONE", "Beijing")]
)
def test_a_mistyped_setting_is_named(tmp_path, name, value):
    result = run_command(tmp_path, "check", **{name: value})
    assert result.returncode
    assert name in result.stderr


@pytest.mark.parametrize(("proxies", "is_believed"), [("", True), ("192.0.2.0/24", False)])
def test_only_a_trusted_proxy_is_believed(start_server, proxies, is_believed):
    server = start_server(FORMAGENT_PUBLIC_URL="https://forms.test", FORMAGENT_TRUSTED_PROXIES=proxies)
    with server.client(headers={"Host": "forms.test", "X-Forwarded-Proto": "https"}) as client:
        assert ("Strict-Transport-Security" in client.get("/healthz").headers) == is_believed


@pytest.mark.sqlite
def test_a_failing_server_logs_no_token_link_or_answer(server):
    token, answer = server.token(), "Ann Private"
    with server.client(headers={"Authorization": f"Bearer {token}"}) as client:
        form = client.post("/api/v1/forms", json=definition(NAME)).json()["form_id"]
        link = client.post(f"/api/v1/forms/{form}/publish").json()["share_url"]
        page_token = token_in(client.get(link).text)
        thanks = client.post(link, data={"_token": page_token, "name": answer}).headers["Location"]
        with closing(sqlite3.connect(server.data_dir / "formagent.sqlite3")) as database:
            database.execute("ALTER TABLE forms_backend_response RENAME TO lost")
        assert client.get(thanks).status_code >= 500
        assert client.post(link, data={"_token": page_token, "name": answer}).status_code >= 500
        assert client.get(f"/api/v1/forms/{form}/responses", params={"q": answer}).status_code >= 500
    assert "no such table" in server.console
    for secret in (token, page_token, thanks.split("/")[-2], "Private"):
        assert secret not in server.console


def test_an_error_is_logged_by_its_kind_and_place_without_the_value_that_caused_it(owner, caplog):
    token, answer = issue_token(owner), "Ann Private"
    try:
        try:
            int(answer)
        except ValueError as error:
            raise OperationalError("database is locked") from error
    except OperationalError:
        logging.getLogger("test").exception("Failed on /join/%s/", token)
    logged = DiscreetFormatter().format(caplog.records[0])
    assert all(part in logged for part in ("/join/[hidden]/", "int(answer)", "ValueError", "database is locked"))
    assert answer not in logged
