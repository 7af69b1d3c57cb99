import socket

import pytest
from playwright.sync_api import expect

from forms_backend.limits import MAX_UPLOAD_MB, MEGABYTE
from tests.forms_backend.samples import EMAIL, definition, token_in

CV = {"key": "cv", "type": "file", "label": "CV", "required": True, "accept": ["pdf"], "max_size_mb": 1}


class Published:
    def __init__(self, rest, *elements):
        self.rest = rest
        self.path = "/api/v1/forms/" + rest.post("/api/v1/forms", json=definition(*elements)).json()["form_id"]
        self.url = rest.post(f"{self.path}/publish").json()["share_url"]

    def received(self):
        [response] = self.rest.get(f"{self.path}/responses").json()["items"]
        files = response["answers"]["cv"]
        return [(file["name"], self.rest.get(f"{self.path}/files/{file['id']}").content) for file in files]


def choose(page, name, content=b"pdf"):
    page.set_input_files("#f-cv", {"name": name, "mimeType": "application/pdf", "buffer": content})


def submit(page):
    page.get_by_role("button", name="Submit").click()


def test_going_back_and_on_again_leaves_exactly_one_file(page, rest):
    form = Published(rest, CV, {"type": "page_break", "label": "About you"}, EMAIL)
    page.goto(form.url)
    choose(page, '简历 "final" 🎉.pdf')
    page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Back").click()
    expect(page.locator(".file-name")).to_have_text(['简历 "final" 🎉.pdf'])
    page.get_by_role("button", name="Next").click()
    submit(page)
    page.wait_for_url("**/thanks*")
    assert form.received() == [('简历 "final" 🎉.pdf', b"pdf")]


@pytest.mark.parametrize("has_script", [True, pytest.param(False, marks=pytest.mark.chromium)])
def test_a_file_is_still_listed_after_a_refusal(new_page, rest, has_script):
    form = Published(rest, CV, EMAIL)
    page = new_page(java_script_enabled=has_script)
    page.goto(form.url)
    choose(page, "cv.pdf")
    page.fill("#f-email", "ann@")
    submit(page)
    expect(page.locator("#error-email")).to_be_visible()
    expect(page.locator(".file-name")).to_have_text(["cv.pdf"])
    page.locator("#f-email").clear()  # In Firefox, `fill` adds to what an e-mail box holds.
    page.fill("#f-email", "ann@example.com")
    submit(page)
    page.wait_for_url("**/thanks*")
    assert form.received() == [("cv.pdf", b"pdf")]


def test_the_page_refuses_a_file_when_it_is_chosen_and_keeps_the_others(page, rest):
    form = Published(rest, CV | {"max_files": 2})
    page.goto(form.url)
    choose(page, "one.pdf")
    for name, content, fault in [
        ("cv.exe", b"x", "“cv.exe” is not a kind of file"),
        ("big.pdf", b"x" * (MEGABYTE + 1), "“big.pdf” is too large"),
        ("blank.pdf", b"", "“blank.pdf” is empty"),
    ]:
        choose(page, name, content)
        expect(page.locator(".file-fault")).to_contain_text(fault)
    choose(page, "two.pdf")
    choose(page, "three.pdf")
    expect(page.locator(".file-fault")).to_have_text("Please attach no more than 2 files.")
    page.get_by_role("button", name="Remove one.pdf").click()
    submit(page)
    page.wait_for_url("**/thanks*")
    assert form.received() == [("two.pdf", b"pdf")]


def test_a_file_larger_than_any_other_request_goes_in_and_out_whole(rest):
    form = Published(rest, CV | {"max_size_mb": 20})
    content = bytes(range(256)) * (12 * MEGABYTE // 256)
    sent = rest.post(form.url, data={"_token": token_in(rest.get(form.url).text)}, files={"cv": ("cv.pdf", content)})
    assert sent.status_code == 303
    assert form.received() == [("cv.pdf", content)]


@pytest.mark.parametrize(("path", "megabytes"), [("/f/any", MAX_UPLOAD_MB + 9), ("/sign-in/", 9)])
def test_files_past_the_limit_are_refused_before_they_are_sent(rest, path, megabytes):
    headers = f"Host: localhost\r\nContent-Type: multipart/form-data\r\nContent-Length: {megabytes * MEGABYTE}"
    with socket.create_connection(("127.0.0.1", rest.base_url.port), timeout=60) as connection:
        connection.sendall(f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        assert connection.recv(12) == b"HTTP/1.1 413"
