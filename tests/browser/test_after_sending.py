from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.forms_backend.samples import NAME, definition


class NeverFramed(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("X-Frame-Options", "DENY")
        super().end_headers()


@pytest.fixture
def site(tmp_path):
    """The owner's own website, which serves `tmp_path`."""
    (tmp_path / "next.html").write_text("<h1>What happens next</h1>", encoding="utf-8")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(NeverFramed, directory=tmp_path)) as website:
        Thread(target=website.serve_forever).start()
        yield f"http://localhost:{website.server_port}"
        website.shutdown()


def publish(server, body):
    with server.client(headers={"Authorization": f"Bearer {server.token()}"}) as api:
        form_id = api.post("/api/v1/forms", json=body).json()["form_id"]
        return api.post(f"/api/v1/forms/{form_id}/publish").json()


def test_a_redirect_works_alone_in_a_frame_and_without_scripts(server, site, tmp_path, new_page):
    form = publish(server, definition(NAME, redirect_url=f"{site}/next.html?a=1&b=2"))
    (tmp_path / "host.html").write_text(form["embed_code"], encoding="utf-8")
    for has_scripts, is_framed in [(True, False), (True, True), (False, False)]:
        page = new_page(java_script_enabled=has_scripts)
        page.goto(f"{site}/host.html" if is_framed else form["share_url"])
        sheet = page.frame_locator("iframe") if is_framed else page
        sheet.get_by_label("Name").fill("Ada")
        sheet.get_by_role("button", name="Submit").click()
        expect(page).to_have_url(f"{site}/next.html?a=1&b=2")


def test_a_respondent_corrects_and_then_withdraws(server, page):
    page.goto(publish(server, definition(NAME, allow_corrections=True))["share_url"])
    page.get_by_label("Name").fill("Ada")
    page.get_by_role("button", name="Submit").click()
    page.locator(".private-link a").click()
    page.get_by_label("Name").fill("Ada Lovelace")
    page.get_by_role("button", name="Save changes").click()
    expect(page.locator(".receipt dd")).to_have_text("Ada Lovelace")
    page.locator(".private-link a").click()
    page.get_by_text("Withdraw this response").click()
    page.get_by_role("button", name="Yes, withdraw it").click()
    expect(page.get_by_role("heading")).to_have_text("Your response has been withdrawn")
