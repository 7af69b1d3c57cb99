"""Changing a form's settings and look by hand, beside its preview."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.jobs.steps import ask


@pytest.fixture
def panel(owner_page):
    ask(owner_page, "A picnic form with name and email")
    owner_page.get_by_role("button", name="Settings", exact=True).click()
    return owner_page.get_by_role("region", name="Settings")


def open_section(panel, title):
    panel.locator("summary").get_by_text(title, exact=True).click()


def save(panel):
    panel.get_by_role("button", name="Save", exact=True).click()
    # The socket may tell of the save before the panel has its own answer.
    expect(panel.locator("form.htmx-request")).to_have_count(0)


def test_the_preview_follows_the_look_and_one_undo_takes_it_back(panel, tmp_path):
    preview, logo = panel.page.frame_locator("#preview"), panel.get_by_role("group", name="Logo")
    Image.new("RGB", (80, 40), "teal").save(tmp_path / "logo.png")
    (tmp_path / "notes.png").write_text("not a picture")
    panel.get_by_label("Title").fill("Summer picnic")
    open_section(panel, "Look")
    panel.get_by_role("button", name="Green").click()
    expect(panel.get_by_label("Accent colour")).to_have_value("#15803d")
    logo.get_by_label("Upload an image").set_input_files(tmp_path / "notes.png")
    expect(logo.get_by_role("alert")).to_contain_text("not an image")
    logo.get_by_label("Upload an image").set_input_files(tmp_path / "logo.png")
    expect(logo.get_by_role("img")).to_have_js_property("naturalWidth", 80)
    save(panel)
    expect(panel.get_by_text("Saved", exact=True)).to_be_visible()
    expect(preview.get_by_role("heading", name="Summer picnic")).to_be_visible()
    expect(preview.get_by_role("button", name="Submit")).to_have_css("background-color", "rgb(21, 128, 61)")
    expect(preview.locator("img")).to_have_count(1)

    logo.get_by_role("button", name="Remove").click()
    save(panel)
    expect(preview.locator("img")).to_have_count(0)
    expect(panel.get_by_text("Saved", exact=True)).to_be_visible()
    panel.page.get_by_role("button", name="Undo").click()
    expect(logo.get_by_role("img")).to_be_visible()


def test_mistakes_are_brought_into_view(panel):
    open_section(panel, "Opening and closing")
    panel.get_by_label("Closing day").press("5")
    open_section(panel, "Opening and closing")
    save(panel)
    expect(panel.get_by_label("Closing day")).to_be_focused()
    panel.get_by_label("Closing day").fill("2090-05-10")

    open_section(panel, "Seats")
    panel.get_by_label("Number of seats").fill("many")
    open_section(panel, "Seats")
    save(panel)
    expect(panel.get_by_role("alert")).to_be_focused()
    expect(panel.get_by_label("Number of seats")).to_be_visible()
    expect(panel.get_by_label("Number of seats")).to_have_value("many")


def test_publishing_waits_for_what_is_not_saved(panel):
    page, save_button = panel.page, panel.get_by_role("button", name="Save", exact=True)
    panel.get_by_label("Title").fill("Summer picnic")
    for place in (page.get_by_role("banner"), page.get_by_role("region", name="Chat")):
        page.get_by_role("button", name="Chat", exact=True).click()
        place.get_by_role("button", name="Publish", exact=True).click()
        expect(save_button).to_be_focused()
        expect(save_button).to_have_js_property(
            "validationMessage", "Save or discard these changes before you publish."
        )
    save(panel)
    expect(page.get_by_role("banner")).to_contain_text("Summer picnic")
    page.get_by_role("banner").get_by_role("button", name="Publish", exact=True).click()
    expect(page.get_by_text("Published. Your link is ready to share.")).to_be_visible()
