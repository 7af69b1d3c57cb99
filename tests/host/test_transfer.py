"""What a respondent's browser really receives, through one real server."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from posixpath import dirname

import pytest
from django.contrib.staticfiles import finders

from tests.forms_backend.samples import token_in
from tests.servers import MANAGE, Server

KINDS = ("text", "email", "url", "number", "date", "phone", "textarea", "select", "radio", "checkboxes")
OPTIONS = {"options": [{"label": label} for label in ("Art", "Maths", "Music")]}
TEN_QUESTIONS = [
    {"key": kind, "type": kind, "label": kind, **(OPTIONS if kind in KINDS[-3:] else {})} for kind in KINDS
]
STYLES = "/static/respond/respond.css"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"), {}, MANAGE)
    with server, server.client(headers={"Authorization": f"Bearer {server.token()}"}) as client:
        yield client


@pytest.fixture
def form(client):
    form_id = client.post("/api/v1/forms", json={"name": "Open day", "elements": TEN_QUESTIONS}).json()["form_id"]
    return {"id": form_id, **client.post(f"/api/v1/forms/{form_id}/publish").json()}


def test_a_page_of_ten_questions_transfers_under_20_kb(client, form):
    page = client.get(form["share_url"])
    replies, waiting = {"page": page}, set(re.findall(r'"(/static/[^"]+)"', page.text))
    while waiting:
        path = waiting.pop()
        replies[path] = client.get(path).raise_for_status()
        waiting |= {f"{dirname(path)}/{name}" for name in re.findall(r'from "\./(.+?)"', replies[path].text)}
        waiting -= replies.keys()
    assert "/static/respond/form.js" in replies
    assert {reply.headers["Content-Encoding"] for reply in replies.values()} == {"gzip"}
    assert sum(reply.num_bytes_downloaded for reply in replies.values()) < 20_000


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_styles_arrive_whole_and_only_once(client, encoding):
    headers = {"Accept-Encoding": encoding}
    styles = client.get(STYLES, headers=headers)
    assert styles.content == Path(finders.find("respond/respond.css")).read_bytes()
    assert styles.headers.get("Content-Encoding", "identity") == encoding
    assert styles.headers["Content-Type"].startswith("text/css") and "max-age" in styles.headers["Cache-Control"]
    assert client.get(STYLES, headers={**headers, "If-None-Match": styles.headers["ETag"]}).status_code == 304
    assert client.get(STYLES, headers={**headers, "If-None-Match": '"older"'}).status_code == 200


def test_a_page_is_plain_for_a_client_without_gzip(client, form):
    page = client.get(form["share_url"], headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in page.headers and "Open day" in page.text
    assert client.head(form["share_url"]).status_code == 200


def test_sends_that_arrive_together_are_each_stored_once(client, form):
    def send(token):
        return client.post(form["share_url"], data={"_token": token, "text": token[:12]}).status_code

    tokens = [token_in(client.get(form["share_url"]).text) for _ in range(30)]
    with ThreadPoolExecutor(20) as pool:
        assert set(pool.map(send, sorted(tokens * 2))) == {303}
    assert client.get(f"/api/v1/forms/{form['id']}/responses").json()["count"] == len(tokens)
