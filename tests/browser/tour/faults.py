"""When things go wrong, and a server that has no public address or mail."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.tour.answering import SEND
from tests.browser.tour.content import short_form
from tests.servers import free_port


def send_plainly(page, change):
    """As a browser without scripts would, after `change` has been done to `form`."""
    with page.expect_navigation():
        page.locator("#answers").evaluate(f"form => {{ {change}; form.submit() }}")
    return page


def faults(site):
    page = site.visitor
    yield "no such page", site.open("/0/")
    page.goto(f"http://other.test:{site.server.port}/")
    yield "unknown address", page

    definition = short_form(site.words, site.words("Photo contest", "摄影比赛"))
    definition["elements"].append({"type": "file", "label": site.words("Photo", "照片")})
    form = site.publish(definition)
    crowd = "form.insertAdjacentHTML('beforeend', '<input type=hidden name=a>'.repeat(30000))"
    yield "unreadable", send_plainly(site.open(form.link, page), crowd)

    uploads = site.server.data_dir / "uploads"
    uploads.mkdir(exist_ok=True)
    aside = uploads.rename(uploads.with_name("aside"))
    uploads.touch()
    site.open(form.link, page).fill("[name=name]", site.username)
    page.set_input_files("[type=file]", {"name": "1.pdf", "mimeType": "", "buffer": b"%PDF-1.4\n"})
    page.click(SEND)
    expect(page.locator(".unconfirmed")).to_be_visible()
    page.check("[name=meal][value=o1]")  # An edit stops the page from trying again by itself.
    yield "not confirmed", page
    uploads.unlink()
    aside.rename(uploads)

    unseen = site.publish(definition)
    with closing(sqlite3.connect(site.server.data_dir / "formagent.sqlite3", timeout=20)) as database:
        database.execute("ALTER TABLE forms_backend_version RENAME TO aside")
        site.open(unseen.link, page)
        database.execute("ALTER TABLE aside RENAME TO forms_backend_version")
    yield "unavailable", page


def laptop(site):
    form = site.publish(short_form(site.words, site.words("Quiz night", "知识竞赛")))
    page = site.open(f"{form.path}/")
    site.server.stop()
    expect(page.locator("#offline")).to_be_visible()
    page.click("[hx-get$='versions/']")
    expect(page.locator(".toast.error")).to_be_visible()
    yield "server away", page

    del site.server.env["FORMAGENT_PUBLIC_URL"], site.server.env["EMAIL_URL"]
    site.server.start()
    site.url = site.server.url
    yield "no mail for a reset", site.open("/forgot-password/")
    site.sign_in()
    yield "link for this computer", site.open(f"{form.path}/share/")
    site.api("PATCH", f"{form.path}/email", {"receipts": True})
    yield "no mail for receipts", site.open(f"{form.path}/notify/")
    yield "links", site.open("/settings/links/")

    page = site.open("/settings/mail/")
    page.select_option("[name=provider]", "163")
    expect(page.locator("[name=host]")).to_have_value("smtp.163.com")
    yield "mail provider", page
    page.select_option("[name=provider]", "other")
    page.select_option("[name=scheme]", "smtp")
    for name, text in {"host": "127.0.0.1", "port": str(free_port()), "recipient": "me@example.org"}.items():
        page.fill(f"[name={name}]", text)
    site.press("Send a test")
    expect(page.locator("#verdict .error")).to_contain_text(
        site.text("The server cannot be reached. Check its name and port.")
    )
    yield "mail tested", page
