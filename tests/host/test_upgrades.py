import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.first_schema import ANSWERS, CONVERSATION, FINGERPRINT, SLUG, TOKEN
from tests.forms_backend.samples import token_in
from tests.servers import run_command

pytestmark = pytest.mark.sqlite


def query(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql).fetchall()


@pytest.fixture
def old_form(tmp_path):
    env = {"DJANGO_SETTINGS_MODULE": "formagent.settings", "PYTHONPATH": str(Path(__file__).parents[2])}
    made = run_command(tmp_path, "-m", "tests.first_schema", program=[sys.executable], **env)
    assert made.returncode == 0, made.stderr
    return f"/api/v1/forms/{made.stdout.strip()}"


def test_links_responses_and_tokens_outlast_an_upgrade(old_form, start_server, tmp_path):
    migrations = "SELECT app, name FROM django_migrations"
    before = query(tmp_path / "formagent.sqlite3", migrations)
    server = start_server(FORMAGENT_DATA_DIR=str(tmp_path), FORMAGENT_RATE_LIMITS="off")
    with server.client(headers={"Authorization": f"Bearer {TOKEN}"}) as client:
        assert client.get(old_form).json()["share_url"] == f"{server.url}/f/{SLUG}"
        assert "张伟" in client.get(f"/f/{SLUG}/r/{FINGERPRINT}/thanks").text
        later = {"name": "Ada", "slot": "evening"}
        sent = client.post(f"/f/{SLUG}", data={"_token": token_in(client.get(f"/f/{SLUG}").text), **later})
        assert sent.status_code == 303
        responses = client.get(f"{old_form}/responses").json()
        assert (responses["count"], [item["answers"] for item in responses["items"]]) == (2, [ANSWERS, later])
        assert '"张伟","Morning"' in client.get(f"{old_form}/export.csv").text
        assert client.get(f"{old_form}/email").json()["address"] == "owner@example.org"
        edited = client.post(f"/api/v1/conversations/{CONVERSATION}/messages", json={"text": "Add an email field"})
        assert [element["type"] for element in edited.json()["definition"]["elements"]] == ["text", "radio", "email"]

    (snapshot,) = (tmp_path / "snapshots").iterdir()
    assert snapshot.name in server.console
    assert query(snapshot, migrations) == before
    assert query(snapshot, "SELECT fingerprint FROM forms_backend_response") == [(FINGERPRINT,)]


def test_no_upgrade_without_a_snapshot_or_of_a_newer_database(old_form, tmp_path):
    database, count = tmp_path / "formagent.sqlite3", "SELECT count(*) FROM django_migrations"
    ((before,),) = query(database, count)
    (tmp_path / "snapshots").touch()
    assert "Nothing was upgraded" in run_command(tmp_path, "token", "ann").stderr

    query(database, "INSERT INTO django_migrations (app, name, applied) VALUES ('chat', '9999_later', '2030-01-01')")
    refused = run_command(tmp_path, "token", "ann")
    assert refused.returncode == 1 and "newer formagent" in refused.stderr and "chat.9999_later" in refused.stderr
    assert query(database, count) == [(before + 1,)]


def test_an_upgrade_keeps_the_three_newest_snapshots_and_other_files(old_form, tmp_path):
    ((applied,),) = query(tmp_path / "formagent.sqlite3", "SELECT count(*) FROM django_migrations")
    folder = tmp_path / "snapshots"
    folder.mkdir()
    oldest_first = ["mine.sqlite3", *(f"before-upgrade-{number}.sqlite3" for number in (7, 8, 9, 10))]
    for written_at, name in enumerate(oldest_first):
        (folder / name).touch()
        os.utime(folder / name, (written_at, written_at))

    assert run_command(tmp_path, "token", "ann").returncode == 0
    kept = {"mine.sqlite3", *(f"before-upgrade-{number}.sqlite3" for number in (9, 10, applied))}
    assert {path.name for path in folder.iterdir()} == kept
