import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.forms_backend.samples import EMAIL, NAME, definition
from tests.servers import MANAGE, Server

SIZE = {"key": "size", "type": "radio", "label": "Size", "options": ["Small", "Large"], "required": True}


@pytest.fixture(scope="module")
def rest(tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("share"), {}, MANAGE) as server,
        server.client(headers={"Authorization": f"Bearer {server.token()}"}) as client,
    ):
        yield client


@pytest.fixture
def form(rest):
    path = "/api/v1/forms/" + rest.post("/api/v1/forms", json=definition(NAME, EMAIL, SIZE)).json()["form_id"]
    return {"path": path, **rest.post(f"{path}/publish").json()}


@pytest.fixture
def names(rest, form):
    return lambda: [item["answers"]["name"] for item in rest.get(f"{form['path']}/responses").json()["items"]]


@pytest.fixture
def other_site(tmp_path, form):
    (tmp_path / "index.html").write_text(form["embed_code"], encoding="utf-8")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever).start()
        yield f"http://localhost:{site.server_port}/"
        site.shutdown()


def test_a_visitor_on_a_small_phone_is_led_from_errors_to_thanks(new_page, form, names):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto(form["share_url"])
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Email").fill("ada@")
    page.get_by_role("button", name="Submit").click()

    expect(page.get_by_role("alert")).to_be_focused()
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_role("link", name="Size").click()
    expect(page.get_by_label("Small")).to_be_focused()
    page.keyboard.press("Space")
    page.get_by_label("Email").fill("ada@example.org")
    page.keyboard.press("Enter")

    expect(page.get_by_role("heading", name="Thank you!")).to_be_visible()
    assert names() == ["Ada"]


def test_back_and_a_second_name_make_a_second_response(page, form, names):
    page.goto(form["share_url"])
    page.get_by_label("Large").check()
    for name in ("Ada", "Ada", "Bo"):
        page.get_by_label("Name").fill(name)
        page.get_by_role("button", name="Submit").click()
        page.wait_for_url("**/thanks")
        page.go_back()
        expect(page.get_by_label("Large")).to_be_checked()
    assert names() == ["Ada", "Bo"]


def test_it_works_in_another_sites_frame_without_cookies(page, other_site, names):
    page.goto(other_site)
    frame = page.frame_locator("iframe")
    frame.get_by_label("Name").fill("Ada")
    frame.get_by_label("Small").check()
    frame.get_by_role("button", name="Submit").click()
    expect(frame.get_by_role("heading", name="Thank you!")).to_be_visible()
    assert (names(), page.context.cookies()) == (["Ada"], [])


def test_the_enter_that_picks_a_candidate_sends_nothing(page, form):
    page.goto(form["share_url"])
    was_sent = page.get_by_label("Name").evaluate(
        """input => {
          let wasSent;
          document.addEventListener("submit", event => (wasSent = !event.defaultPrevented));
          input.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", keyCode: 229, bubbles: true}));
          input.form.requestSubmit();
          return wasSent;
        }"""
    )
    assert was_sent is False
