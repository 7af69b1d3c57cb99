"""What one visitor can make a real server do, and what it leaves for the others."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest

from formagent.gateway.threads import THREADS
from tests.forms_backend.samples import NAME, definition, token_in
from tests.servers import MANAGE, PATIENCE, Server

CV = {"key": "cv", "type": "file", "label": "CV"}
ESSAYS = [{"key": f"essay{number}", "type": "textarea", "label": f"Essay {number}"} for number in range(20)]
URLENCODED = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture(scope="module")
def bucket():
    """Takes connections, and says nothing."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE)
        yield listener


@pytest.fixture(scope="module")
def server(tmp_path_factory, bucket):
    env = {"FORMAGENT_S3_URL": f"http://key:secret@127.0.0.1:{bucket.getsockname()[1]}/forms?region=test"}
    with Server(tmp_path_factory.mktemp("server"), env, MANAGE) as server:
        yield server


@pytest.fixture(scope="module")
def rest(server):
    with server.client(headers={"Authorization": f"Bearer {server.token()}"}) as client:
        yield client


@pytest.fixture
def client(server):
    with server.client() as client:
        yield client


def publish(rest, *elements):
    """The form's route, its link, and the token of one view."""
    form = "/api/v1/forms/" + rest.post("/api/v1/forms", json=definition(*elements)).json()["form_id"]
    link = rest.post(f"{form}/publish").json()["share_url"]
    return form, link, {"_token": token_in(rest.get(link).text)}


def test_a_form_takes_no_more_than_it_can_hold(rest, client):
    _form, link, token = publish(rest, NAME)
    too_long = client.post(link, data=token | {"name": "长" * 30_000})
    assert too_long.status_code == 422 and "长" * 30_000 in too_long.text
    quotes = client.post(link, content=urlencode(token) + "&name=" + '"' * 200_000, headers=URLENCODED)
    assert quotes.status_code == 413 and len(quotes.content) < 20_000
    assert client.post(link, data=token | {f"other{n}": "a" * 400_000 for n in range(4)}).status_code == 413
    assert client.post(link, data=token | {"name": "Ada"}, files={"cv": bytes(2_000_000)}).status_code == 413


def test_a_tab_from_before_the_form_shrank_can_send_all_it_holds(rest, client):
    form, link, token = publish(rest, *ESSAYS)
    rest.put(form, json=definition(NAME))
    rest.post(f"{form}/publish").raise_for_status()
    assert client.post(link, data=token | {essay["key"]: "𠮷" * 30_000 for essay in ESSAYS}).status_code == 303


def test_bodies_that_are_costly_to_decode_are_refused(rest, client):
    _form, link, token = publish(rest, *ESSAYS)
    one_value = client.post(link, content=urlencode(token) + "&essay0=" + "%22" * 1_000_000, headers=URLENCODED)
    assert one_value.status_code == 413 and "512" in one_value.text
    slow_codec = {"Content-Type": "multipart/form-data; boundary=b; charset=punycode"}
    assert client.post(link, content=b"--b--", headers=slow_codec).status_code == 400


@pytest.mark.parametrize(("path", "status"), [("/sign-in/", 413), ("/api/v1/attachments", 401), ("/f/unknown", 404)])
def test_a_strangers_large_body_is_not_read(client, path, status):
    assert client.post(path, files={"file": bytes(2_000_000)}).status_code == status


def test_a_stalled_bucket_holds_up_only_those_with_files(rest, client, bucket):
    _form, link, token = publish(rest, NAME, CV)

    def upload(number):
        return client.post(link, data=token | {"name": "Ada Lovelace"}, files={"cv": (f"{number}.pdf", b"%PDF")})

    with ThreadPoolExecutor(THREADS) as pool, ExitStack() as stalled:
        uploads = [pool.submit(upload, number) for number in range(THREADS)]
        for _ in uploads:
            stalled.enter_context(bucket.accept()[0])
        assert client.post(link, data=token | {"name": "Bo"}).status_code == 303
        assert not any(upload.done() for upload in uploads)
        stalled.close()
        bucket.close()
        assert {(sent.result().status_code, "Ada Lovelace" in sent.result().text) for sent in uploads} == {(503, True)}
