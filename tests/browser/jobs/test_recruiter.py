"""A recruiter turns a Word form into an online one, shares the applications, and deletes one on request."""

from collections import namedtuple
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.jobs.steps import ask, download, fill, publish, send
from tests.browser.test_walk import say
from tests.documents import applications
from tests.receivers import Inbox
from tests.servers import PASSWORD, free_port

Words = namedtuple("Words", "document build notify share zip delete unshare")
WORDINGS = {
    "at once": Words(
        applications.in_tables,
        [
            "Make it three pages, with a PDF CV of at most 5 MB,"
            " and a visa question only for those who lack the right to work."
        ],
        "email me each application",
        "let sam read the responses but not edit",
        "download all CVs",
        "delete Doe's application",
        "stop sharing with sam",
    ),
    "one by one": Words(
        applications.in_lines,
        [
            "here's our paper application form",
            "cv: pdf only, 5MB limit",
            "Ask whether they have the right to work, and if not, ask for their visa type",
            "can you spread it over 3 pages?",
        ],
        "I want to be told of each application by e-mail",
        "My colleague Sam needs to see the applications, but he shouldn't be able to change anything",
        "zip up the cvs",
        "Doe asked us to erase her data",
        "Sam has left, he shouldn't see the responses any more",
    ),
}


@pytest.fixture
def inbox():
    port = free_port()
    with Inbox(port) as running:
        running.url = f"smtp://127.0.0.1:{port}"
        yield running


@pytest.fixture
def server(start_server, inbox):
    return start_server(EMAIL_URL=inbox.url, FORMAGENT_RATE_LIMITS="off")


@pytest.mark.parametrize("words", WORDINGS.values(), ids=WORDINGS)
def test_the_job(words, owner_page, new_page, server, inbox, tmp_path):
    page, run = owner_page, owner_page.locator(".run:last-child")
    words.document().save(tmp_path / "application.docx")
    page.set_input_files("[type=file]", tmp_path / "application.docx")
    expect(page.locator("[name=attachment]")).to_have_count(1)
    ask(page, *words.build)
    say(page, words.notify)
    expect(run).to_contain_text("Which address should I write to?")
    ask(page, "hr@example.com")
    confirm(page, "hr@example.com", "Each response will be e-mailed to hr@example.com")
    link, form_url = publish(page), page.url

    applicant = new_page()
    for name in ("Jane", "John"):
        apply(applicant, link, name, tmp_path)
    log = page.context.new_page()
    expect_sent(log, form_url, 2)
    assert inbox.recipients == ["hr@example.com"] * 2
    assert any("jane@example.com" in letter.get_body(["plain"]).get_content() for letter in inbox.letters)

    sam = share(page, new_page(), words.share)
    sam.goto(f"{form_url}responses/")
    expect(sam.locator("main")).to_contain_text("jane@example.com")
    expect(sam.locator("#message")).to_have_count(0)
    assert sam.goto(f"{form_url}responses/add/").status == 403
    assert cvs(page, words.zip) == {cv_of("Jane"), cv_of("John")}

    ask(page, "has Jane applied?", words.delete)
    expect(run).to_contain_text("2 responses match")
    run.locator(".match", has_text="jane@example.com").get_by_role("button").click()
    expect(run).to_contain_text("deleted for good")
    expect(page.locator("#runs")).not_to_contain_text("Jane")
    assert cvs(page, words.zip) == {cv_of("John")}
    for path in ("", "responses/", "export.csv", "export.json", "notify/log/"):
        assert "jane" not in page.request.get(form_url + path).text().lower(), path
    expect_sent(log, form_url, 1)
    on_disk = {path.read_bytes() for path in server.data_dir.rglob("*") if path.is_file()}
    assert (cv_of("Jane") in on_disk, cv_of("John") in on_disk) == (False, True)

    ask(page, words.unshare)
    confirm(page, "Stop sharing with sam.lee", "can no longer see")
    assert sam.goto(f"{form_url}responses/").status == 404


def confirm(page, button, outcome):
    page.locator(".run:last-child").get_by_role("button", name=button).click()
    expect(page.locator(".run:last-child .reply")).to_contain_text(outcome)


def cv_of(name):
    return f"%PDF-1.4\n% the CV of {name}\n".encode()


def apply(page, link, name, folder):
    """Jane lacks the right to work, and first tries files that are not allowed."""
    page.goto(link)
    fill(page, {"First name": name, "Surname": "Doe", "Email": f"{name.lower()}@example.com"})
    right_to_work, cv = page.get_by_role("group", name="right to work"), page.locator("[type=file]")
    for number in (1, 2, 3):
        expect(page.get_by_text(f"Page {number} of 3")).to_be_visible()
        if right_to_work.is_visible():
            expect(page.get_by_label("Visa")).to_be_hidden()
            right_to_work.get_by_label("No" if name == "Jane" else "Yes").check()
            expect(page.get_by_label("Visa")).to_be_visible(visible=name == "Jane")
        if (question := page.locator(".question", has=cv)).is_visible():
            if name == "Jane":
                cv.set_input_files(folder / "application.docx")
                expect(question.get_by_role("alert")).to_contain_text(".pdf")
                (folder / "large.pdf").write_bytes(cv_of(name).ljust(6 * 2**20))
                cv.set_input_files(folder / "large.pdf")
                expect(question.get_by_role("alert")).to_contain_text("5 MB")
            (folder / "cv.pdf").write_bytes(cv_of(name))
            cv.set_input_files(folder / "cv.pdf")
            expect(question).to_contain_text("cv.pdf")
        if number < 3:
            page.get_by_role("button", name="Next").click()
    send(page)
    expect(page.get_by_role("heading", name="Thank you")).to_be_visible()


def expect_sent(page, form_url, count):
    page.goto(f"{form_url}notify/")
    expect(page.locator(".delivery-log .badge.sent")).to_have_count(count)


def share(page, colleague, words):
    """Nobody has that name at first, so the reply leads to an invitation."""
    say(page, words)
    page.get_by_role("link", name="Invite a colleague").click()
    page.fill("main [name=name]", "Sam")
    chat_url = page.evaluate("document.referrer")
    page.get_by_role("button", name="Make a link").click()
    colleague.goto(page.input_value("[data-copy-source]"))
    colleague.fill("[name=username]", "sam.lee")
    colleague.fill("[name=password]", PASSWORD)
    colleague.click("main button")
    expect(colleague.locator("#message")).to_be_visible()
    page.goto(chat_url)
    ask(page, words)
    confirm(page, "Let sam.lee read the responses", "can read its responses but change nothing")
    return colleague


def cvs(page, words):
    with ZipFile(download(page, ask(page, words).get_by_role("link", name="Download ZIP"))) as archive:
        return {archive.read(name) for name in archive.namelist() if name.endswith(".pdf")}
