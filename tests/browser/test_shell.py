"""The side list, the Share tab and the Responses tab, as the owner uses them."""

import re

import pytest
from playwright.sync_api import expect

from tests.servers import MANAGE, OWNER, Server

PHONE = {"width": 320, "height": 640}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server whose links are plain http and not localhost, where browsers offer no clipboard API."""
    env = {"FORMAGENT_PUBLIC_URL": "http://forms.test:{port}"}
    with Server(tmp_path_factory.mktemp("shell"), env, MANAGE) as server:
        yield server


@pytest.fixture(scope="module")
def rest(site):
    with site.client(headers={"Authorization": f"Bearer {site.token(OWNER)}"}) as client:
        yield client


@pytest.fixture(scope="module")
def sign_in_state():
    """Filled by the first test, since an owner's account can be created only once."""
    return {}


@pytest.fixture
def open_form(site, rest, new_page, become_owner, sign_in_state):
    """Creates a form and opens its Share tab, signed in."""
    address = f"http://forms.test:{site.port}"
    if not sign_in_state:
        sign_in_state.update(become_owner(new_page(), site, address).context.storage_state())

    def create_and_open(name, question=None, **options):
        definition = {"name": name, "elements": [{"key": "name", "type": "text", "label": "Name", **(question or {})}]}
        form_id = rest.post("/api/v1/forms", json=definition).json()["form_id"]
        page = new_page(storage_state=sign_in_state, **options)
        page.goto(f"{address}/forms/{form_id}/share/")
        return page

    return create_and_open


def publish(page):
    page.locator("#form-header").get_by_role("button", name="Publish").click()


def choose(page, form_name, action):
    page.get_by_role("button", name=f"Actions for {form_name}", exact=True).click()
    page.locator("#form-list").get_by_role("button", name=action, exact=True).click()


def test_publish_then_copy_the_link_and_save_the_qr_code(open_form):
    page = open_form("Book club")
    publish(page)
    link = page.get_by_role("textbox", name="Share link").input_value()
    expect(page.get_by_role("button", name="Publish")).to_have_count(0)

    with page.expect_download() as saving:
        page.get_by_role("link", name="Save PNG").click()
    assert saving.value.suggested_filename == "book-club-qr.png"

    assert page.evaluate("navigator.clipboard") is None
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    choose(page, "Book club", "Rename")
    page.get_by_label("Form name").press("ControlOrMeta+v")
    expect(page.get_by_label("Form name")).to_have_value(link)


def test_problems_appear_in_a_dialog(open_form):
    page = open_form("Badges", {"label": "Badge code", "validation_regex": "("})
    publish(page)
    expect(page.get_by_role("dialog")).to_contain_text("Badge code")
    page.get_by_role("button", name="Got it").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_rename_close_reopen_duplicate_and_delete(open_form):
    page = open_form("Picnic")
    header = page.locator("#form-header")
    publish(page)
    expect(header).to_contain_text("Published")

    choose(page, "Picnic", "Rename")
    page.get_by_label("Form name").fill(" ")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Form name")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Form name").fill("Barbecue")
    page.keyboard.press("Enter")
    expect(header).to_contain_text("Barbecue")

    choose(page, "Barbecue", "Close to responses")
    expect(header).to_contain_text("Closed")
    choose(page, "Barbecue", "Reopen")
    expect(header).to_contain_text("Published")
    choose(page, "Barbecue", "Duplicate")
    expect(header).to_contain_text("Copy of Barbecue")

    choose(page, "Copy of Barbecue", "Delete")
    page.get_by_role("button", name="Move to bin").click()
    expect(page.locator("#toasts")).to_contain_text("is in the bin")
    expect(page.locator("#form-list").get_by_role("link", name="Barbecue")).to_have_count(1)


def test_a_request_that_fails_is_shown(open_form):
    page = open_form("Quiz night")
    page.context.set_offline(True)
    publish(page)
    expect(page.locator("#toasts")).to_contain_text("cannot be reached")


def test_on_a_phone_the_list_is_a_drawer_and_nothing_overflows(open_form):
    page = open_form("A form whose name is much too long for the screen of a phone", viewport=PHONE)
    publish(page)
    expect(page.get_by_role("textbox", name="Share link")).to_be_visible()
    assert page.locator("html, main").evaluate_all("all => all.map(one => one.scrollWidth)") == [PHONE["width"]] * 2

    new_form = page.get_by_role("link", name="New form")
    expect(new_form).to_be_hidden()
    page.get_by_role("button", name="Show your forms").click()
    expect(new_form).to_be_visible()
    page.keyboard.press("Escape")
    expect(new_form).to_be_hidden()


def test_a_response_appears_in_the_forms_time_zone(open_form, new_page, rest):
    rest.patch("/api/v1/profile", json={"time_zone": "Asia/Shanghai"}).raise_for_status()
    page = open_form("Choir", timezone_id="America/Los_Angeles")
    publish(page)
    visitor = new_page()
    visitor.goto(page.get_by_role("textbox", name="Share link").input_value())
    visitor.fill("[name=name]", "Mei")
    with visitor.expect_navigation():
        visitor.keyboard.press("Enter")

    page.get_by_role("link", name="Responses").click()
    expect(page.get_by_role("cell", name="Mei")).to_be_visible()
    expect(page.get_by_role("columnheader").first).to_have_text("Submitted (Asia/Shanghai)")
    utc_hour = int(re.search(r"T(\d\d)", page.locator("time").get_attribute("datetime"))[1])
    expect(page.locator("time")).to_contain_text(f" {(utc_hour + 8) % 24:02}:")
