import os
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from zipfile import ZipFile

import pytest
from filelock import FileLock

from tests.forms_backend.samples import NAME, definition, token_in
from tests.forms_backend.themes.samples import picture
from tests.host.released.make import HERE
from tests.servers import run_command

pytestmark = pytest.mark.sqlite

CV = {"key": "cv", "type": "file", "label": "CV"}


def send(client, path, name, token=None):
    data = {"_token": token or token_in(client.get(path).text), "name": name}
    assert client.post(path, data=data, files={"cv": ("简历.pdf", f"%PDF-1.4\n{name}".encode())}).status_code == 303


def keep_sending(client, path, done):
    for number in range(90):
        if done.wait(0.05):
            return
        send(client, path, f"Pupil {number}")


def test_a_backup_of_a_busy_server_restores_into_an_empty_directory(start_server, tmp_path):
    server, done = start_server(FORMAGENT_RATE_LIMITS="off"), Event()
    headers = {"Authorization": f"Bearer {server.token()}"}
    with server.client(headers=headers) as client, ThreadPoolExecutor() as pool:
        form = "/api/v1/forms/" + client.post("/api/v1/forms", json=definition(NAME, CV)).json()["form_id"]
        image = client.post(f"{form}/pictures", files={"file": ("map.png", picture().read())}).json()["image"]
        client.put(form, json=definition(NAME, CV, {"type": "picture", "label": "Map", "image": image}))
        shown = client.get(picture_path := f"/f/theme/picture/{image}.webp").content
        path = client.post(f"{form}/publish").json()["share_url"].removeprefix(server.url)
        open_tab = token_in(client.get(path).text)
        send(client, path, "Ada")
        load = pool.submit(keep_sending, client, path, done)
        backup = server.run("backup", str(tmp_path / "a/b/backups"))
        done.set()
        load.result()
        original = client.get(f"{form}/responses?limit=100").json()["items"]
    assert (backup.returncode, backup.stderr) == (0, "")
    (archive,) = (tmp_path / "a/b/backups").iterdir()
    assert backup.stdout.strip() == str(archive)
    assert "in use or not empty" in server.run("restore", str(archive)).stderr
    assert "already exists" in server.run("backup", str(archive)).stderr

    new = tmp_path / "新的 目录"
    assert run_command(new, "restore", str(archive)).returncode == 0
    if os.name == "posix":
        assert [path.stat().st_mode & 0o077 for path in (archive, new / "secret_key")] == [0, 0]
    with start_server(FORMAGENT_DATA_DIR=str(new), FORMAGENT_RATE_LIMITS="off").client(headers=headers) as client:
        restored = client.get(f"{form}/responses?limit=100").json()["items"]
        assert restored and restored == original[: len(restored)]
        for answers in (item["answers"] for item in restored):
            assert client.get(f"{form}/files/{answers['cv'][0]['id']}").text == f"%PDF-1.4\n{answers['name']}"
        assert picture_path in client.get(path).text
        assert client.get(picture_path).content == shown and shown.startswith(b"RIFF")
        send(client, path, "Signed with the same key", open_tab)


@pytest.mark.parametrize("members", [{"notes.txt": "Hello"}, {"secret_key": "k", "formagent.sqlite3": "junk" * 100}])
def test_what_is_not_a_backup_leaves_the_directory_empty(tmp_path, members):
    with ZipFile(tmp_path / "other.zip", "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    result = run_command(tmp_path / "data", "restore", str(tmp_path / "other.zip"))
    assert result.returncode == 1 and "not a formagent backup" in result.stderr
    assert {path.name for path in (tmp_path / "data").iterdir() if path.suffix != ".lock"} == {"secret_key"}


def test_the_wrong_data_directory_gives_no_empty_backup(tmp_path):
    result = run_command(tmp_path / "data", "backup", str(tmp_path / "backup.zip"))
    assert result.returncode == 1 and "There is no database" in result.stderr
    assert not (tmp_path / "backup.zip").exists()


def test_what_a_killed_restore_or_backup_left_is_cleared_by_the_next(tmp_path):
    data, backups = tmp_path / "data", tmp_path / "backups"
    left = ["data/.restoring-a/formagent.sqlite3", "data/uploads/moved", "backups/.formagent-backup-killed/backup.zip"]
    for path in map(tmp_path.joinpath, left):
        path.parent.mkdir(parents=True)
        path.touch()
    assert run_command(data, "restore", str(HERE / "backup.zip")).stderr == ""
    with FileLock(backups / ".formagent-backup-running/in-use.lock"):
        assert run_command(data, "backup", str(backups / "new.zip")).stderr == ""
    assert not any((tmp_path / path).exists() for path in left)
    assert {path.name for path in backups.iterdir()} == {"new.zip", ".formagent-backup-running"}
