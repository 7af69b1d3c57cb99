from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.forms_backend.samples import NAME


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


@pytest.mark.parametrize("where", ["alone", "in a frame", pytest.param("without scripts", marks=pytest.mark.chromium)])
def test_a_redirect_works(publish, site, tmp_path, new_page, where):
    form = publish(NAME, redirect_url=f"{site}/next.html?a=1&b=2")
    (tmp_path / "host.html").write_text(form.embed_code, encoding="utf-8")
    page = new_page(java_script_enabled=where != "without scripts")
    page.goto(f"{site}/host.html" if where == "in a frame" else form.url)
    sheet = page.frame_locator("iframe") if where == "in a frame" else page
    sheet.get_by_label("Name").fill("Ada")
    sheet.get_by_role("button", name="Submit").click()
    expect(page).to_have_url(f"{site}/next.html?a=1&b=2")


def test_a_respondent_corrects_and_then_withdraws(visit, page):
    visit(NAME, allow_corrections=True)
    page.get_by_label("Name").fill("Ada")
    page.get_by_role("button", name="Submit").click()
    page.locator(".private-link a").click()
    page.get_by_label("Name").fill("Ada Lovelace")
    page.get_by_role("button", name="Save changes").click()
    expect(page.locator(".receipt dd")).to_have_text("Ada Lovelace")
    page.locator(".private-link a").click()
    page.get_by_text("Withdraw this response").click()
    page.get_by_role("button", name="Yes, withdraw it").dblclick()
    expect(page.get_by_role("heading")).to_have_text("Your response has been withdrawn")
