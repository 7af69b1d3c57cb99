"""What the first release wrote, as a data directory or as a backup, opens whole. `released/make.py` made both."""

import json
import re
import sqlite3
import tarfile
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from standardwebhooks import Webhook

from tests.host.released.make import CV, ENV, HERE, MODEL, send, sign_in
from tests.model_server import ModelServer, error
from tests.receivers import Receiver
from tests.servers import MANAGE, PASSWORD, Server, run_command

pytestmark = pytest.mark.sqlite

FACTS = json.loads((HERE / "facts.json").read_text(encoding="utf-8"))
FORM, LINK = f"/api/v1{FACTS['form']}", FACTS["link"]


def bearer(name):
    return {"Authorization": f"Bearer {FACTS[name]}"}


def part_like(recorded, today):
    """Today's reply, without the members that have been added since."""
    if isinstance(recorded, dict) and isinstance(today, dict):
        return {key: part_like(recorded[key], today[key]) for key in recorded if key in today}
    if isinstance(recorded, list) and isinstance(today, list) and len(recorded) == len(today):
        return list(map(part_like, recorded, today))
    return today


@pytest.fixture(scope="module", params=["data directory", "backup"])
def upgraded(request, tmp_path_factory):
    directory = tmp_path_factory.mktemp("released")
    if request.param == "backup":
        run_command(directory / "data", "restore", str(HERE / "backup.zip")).check_returncode()
    else:
        with tarfile.open(HERE / "data.tar.xz") as archive:
            archive.extraction_filter = lambda member, path: member
            archive.extractall(directory / "data")
    with ExitStack() as stack:
        receiver, model = stack.enter_context(Receiver()), stack.enter_context(ModelServer(error(401, "No.")))
        # The stored addresses are of servers that are long gone.
        with closing(sqlite3.connect(directory / "data/formagent.sqlite3")) as database, database:
            database.execute("UPDATE delivery_webhook SET url = ?", [receiver.url])
            database.execute("UPDATE model_settings_modelchoice SET base_url = ?", [model.url])
        server = stack.enter_context(Server(directory, ENV, MANAGE))
        client = stack.enter_context(server.client(headers=bearer("token")))
        # Read now, since the tests go on to change things.
        replies = {path: client.get(f"/api/v1{path}").json() for path in FACTS["replies"]}
        yield SimpleNamespace(server=server, client=client, receiver=receiver, model=model, replies=replies)


def test_forms_responses_and_chats_read_as_they_did(upgraded):
    assert part_like(FACTS["replies"], upgraded.replies) == FACTS["replies"]
    exported = upgraded.client.get(f"{FORM}/export.csv").text
    assert '"Ada","ada@example.org","Morning"' in exported and '"张伟"' in exported


def test_tokens_and_passwords_give_the_same_access(upgraded):
    with upgraded.server.client() as client:
        assert client.get(f"{FORM}/responses", headers=bearer("colleague_token")).status_code == 200
        assert client.post(f"{FORM}/close", headers=bearer("colleague_token")).status_code == 403
        sign_in(client)
        assert "Ada" in client.get(f"{FACTS['form']}/responses/").text
        assert "加一个电话" in client.get(f"{FACTS['chat_form']}/").text
    with closing(sqlite3.connect(upgraded.server.data_dir / "formagent.sqlite3")) as database:
        stored = database.execute("SELECT password_hashes FROM forms_backend_response WHERE answers LIKE '%\"Bo\"%'")
        assert PBKDF2PasswordHasher().verify(PASSWORD, json.loads(stored.fetchone()[0])["password"])


def test_uploads_and_images_are_there(upgraded):
    client = upgraded.client
    (cv,) = upgraded.replies[f"{FACTS['form']}/responses"]["items"][0]["answers"]["cv"]
    assert client.get(f"{FORM}/files/{cv['id']}").content == CV
    (held,) = upgraded.replies[f"{FACTS['form']}/held"]["items"]
    (file,) = client.post(f"{FORM}/held/{held['id']}/accept").json()["answers"]["cv"]
    assert client.get(f"{FORM}/files/{file['id']}").content == b"%PDF-1.4\nHeld"
    logo = re.search(r'"(/f/theme/logo/[^"]+)"', client.get(LINK).text)[1]
    assert client.get(logo).content.startswith(b"RIFF")


def test_links_and_open_tabs_take_responses_under_the_old_limits(upgraded):
    client = upgraded.client
    from_open_tab = {"_token": FACTS["open_tab"], "name": "Cy", "slot": "morning"}
    assert client.post(LINK, data=from_open_tab | {"email": "ada@example.org"}).status_code == 409
    assert client.post(LINK, data=from_open_tab).status_code == 303
    with pytest.raises(AssertionError, match="is full"):
        send(client, LINK, name="Di", slot="morning")
    assert "This form is closed" in client.get(FACTS["closed_link"]).text


def test_a_private_link_corrects_its_response_and_the_webhook_hears_of_it(upgraded):
    client, receiver = upgraded.client, upgraded.receiver
    assert "简历.pdf" in client.get(FACTS["thanks"]).text
    send(client, FACTS["thanks"].removesuffix("/thanks"), name="Ada L.", email="ada@example.org", slot="morning")
    assert client.get(f"{FORM}/responses").json()["items"][0]["answers"]["name"] == "Ada L."
    while not (posts := [post for post in receiver.posts if b"Ada L." in post.body]):
        receiver.wait_for(len(receiver.posts) + 1)
    assert Webhook(FACTS["webhook_secret"]).verify(posts[0].body, posts[0].headers)["data"]["id"] == 1


def test_history_can_be_stepped_through(upgraded):
    def last_question(action):
        return upgraded.client.post(f"{FORM}/{action}").json()["definition"]["elements"][-1]["key"]

    assert [last_question(action) for action in ("redo", "undo", "versions/1/restore")] == ["taken", "diet", "cv"]


def test_a_chat_goes_on_with_the_saved_model(upgraded):
    reply = upgraded.client.post(f"/api/v1{FACTS['chat']}", json={"text": "加一个生日"}).json()
    assert f"/forms/{reply['form_id']}" == FACTS["chat_form"]
    assert upgraded.model.requests[0]["model"] == MODEL["model"]
    assert upgraded.model.authorizations[0] == f"Bearer {MODEL['api_key']}"
