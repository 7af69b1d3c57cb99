"""What a respondent's browser really receives, through one real server."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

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


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_page_gets_its_styles_and_its_script_as_one_file_each(client, form, encoding):
    paths = re.findall(r'"(/static/[^"]+)"', client.get(form["share_url"]).text)
    styles, script = (client.get(path, headers={"Accept-Encoding": encoding}).raise_for_status() for path in paths)
    assert {reply.headers.get("Content-Encoding", "identity") for reply in (styles, script)} == {encoding}
    assert ".sheet{" in styles.text and "/*" not in styles.text
    assert "function post(" in script.text and not re.search(r"\b(import ?\{|export )", script.text)


@pytest.mark.parametrize("name", ["bundle.respond.missing.js", "bundle...js", "bundle.respond.css.js"])
def test_a_bundle_of_files_that_do_not_exist_is_not_found(client, name):
    assert client.get(f"/static/respond/{name}").status_code == 404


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
