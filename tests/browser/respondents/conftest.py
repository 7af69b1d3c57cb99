"""The respondents' pages. `pytest --firefox` runs these tests, and no others, in Firefox."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.forms_backend.samples import definition, token_in


class Published:
    def __init__(self, rest, body):
        self.rest = rest
        self.path = "/api/v1/forms/" + rest.post("/api/v1/forms", json=body).json()["form_id"]
        shared = rest.post(f"{self.path}/publish").raise_for_status().json()
        self.url, self.embed_code = shared["share_url"], shared["embed_code"]

    @property
    def responses(self):
        return self.rest.get(f"{self.path}/responses").json()["items"]

    def answers(self, key):
        return [item["answers"].get(key) for item in self.responses]

    def republish(self, *elements, **settings):
        self.rest.put(self.path, json=definition(*elements, **settings)).raise_for_status()
        self.rest.post(f"{self.path}/publish").raise_for_status()

    def someone_else_sends(self, **answers):
        token = token_in(self.rest.get(self.url).text)
        assert self.rest.post(self.url, data={"_token": token, **answers}).status_code == 303


@pytest.fixture(scope="session")
def rest(shared_server):
    with shared_server.client(headers={"Authorization": f"Bearer {shared_server.token('publisher')}"}) as client:
        yield client


@pytest.fixture
def publish(rest):
    return lambda *elements, **settings: Published(rest, definition(*elements) | {"settings": settings})


@pytest.fixture
def visit(page, publish):
    def publish_and_open(*elements, **settings):
        form = publish(*elements, **settings)
        page.goto(form.url)
        return form

    return publish_and_open


@pytest.fixture
def other_site(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever).start()

        def host(html):
            (tmp_path / "index.html").write_text(html, encoding="utf-8")
            return f"http://localhost:{site.server_port}/"

        yield host
        site.shutdown()
