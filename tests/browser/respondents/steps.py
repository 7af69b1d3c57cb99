"""Questions and steps that the respondents' tests share."""

from playwright.sync_api import expect

from tests.forms_backend.samples import EMAIL, NAME

SIZE = {"key": "size", "type": "radio", "label": "Size", "options": ["Small", "Large"], "required": True}
GUEST = {"key": "guest", "type": "yes_no", "label": "Bringing someone?"}
IF_GUEST = {"field": "guest", "op": "equals", "value": True}
COMPANION = {"key": "companion", "type": "text", "label": "Companion", "required": True, "show_if": IF_GUEST}
CV = {"key": "cv", "type": "file", "label": "CV", "required": True}
CV_FILE = {"name": "简历.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.4\n" + b"x" * 20_000}
PASSWORD = {"key": "secret", "type": "password", "label": "Password"}
NOTE = {"key": "note", "type": "textarea", "label": "Note"}
PAGED = (
    NAME,
    EMAIL,
    GUEST,
    {"key": "second", "type": "page_break", "label": "Your guest", "show_if": IF_GUEST},
    {"key": "companion", "type": "text", "label": "Companion", "required": True},
    {"key": "third", "type": "page_break", "label": "Last things"},
    NOTE,
)
SUMMARY = ".summary[role=alert]"


def press(page, name):
    page.get_by_role("button", name=name).click()


def expect_thanks(page):
    expect(page.get_by_role("heading", name="Thank you!")).to_be_visible()


def submit(page):
    press(page, "Submit")
    expect_thanks(page)


def lose_the_reply(route):
    route.fetch(max_redirects=0)
    route.abort()
