"""What Build offers stays true while things change elsewhere."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_attach import pick
from tests.browser.test_walk import questions, say
from tests.servers import OWNER, PASSWORD


def open_settings(page):
    page.get_by_role("button", name="Settings", exact=True).click()
    page.get_by_text("Sending and afterwards").click()
    page.get_by_label("Thank-you message").fill("See you there")
    page.get_by_role("button", name="Chat", exact=True).click()


def test_a_confirmation_turns_grey_when_it_lapses(owner_page, new_page):
    page, visitor = owner_page, new_page()
    say(page, "A form with name. Publish it.")
    visitor.goto(page.get_by_label("Share link").input_value())
    buttons = page.get_by_role("button", name="Delete for good")
    say(page, "delete this form for good")
    expect(buttons).to_be_enabled()
    say(page, "no, keep it")
    expect(buttons).to_be_disabled()

    say(page, "delete this form for good")
    expect(buttons.last).to_be_enabled()
    visitor.locator(".question input").fill("Ada")
    visitor.locator("button[type=submit]").last.click()
    expect(buttons.last).to_be_disabled()
    expect(page.locator(".run").last).to_contain_text("No longer on offer")

    say(page, "delete this form for good")
    buttons.last.dblclick()
    expect(page.locator(".run").last).to_contain_text("its 1 response were deleted for good")
    expect(page.locator("#refusal")).to_be_empty()


def test_each_tab_keeps_its_form(owner_page):
    page = owner_page
    say(page, "A picnic form with name and email")
    other = page.context.new_page()
    other.goto(address := page.url)
    open_settings(page)
    say(page, "Create a new form with phone")
    expect(questions(page)).to_have_count(1)
    expect(other.locator(".run")).to_have_count(1)
    say(other, "add a shoe size")
    expect(questions(other)).to_have_count(3)
    assert other.url == address != page.url

    page.get_by_role("button", name="Settings", exact=True).click()
    expect(page.locator(".left-behind")).to_contain_text("Picnic")


def test_typed_publishing_waits_for_unsaved_changes(owner_page):
    page = owner_page
    say(page, "A form with name and email")
    open_settings(page)
    page.fill("#message", "publish")
    page.press("#message", "Enter")
    expect(page.locator("#settings-save")).to_be_focused()
    expect(page.locator(".run")).to_have_count(1)
    page.click("#settings-save")
    expect(page.locator("[data-unsaved]")).to_have_count(0)
    page.get_by_role("button", name="Chat", exact=True).click()
    page.press("#message", "Enter")
    expect(page.locator(".share-card")).to_be_visible()


def test_an_attachment_survives_a_reload_until_it_is_sent(owner_page):
    page, home = owner_page, owner_page.url
    pick(page, "more.csv", b"Question,Type\nAllergies,Long text\n")
    expect(page.locator("#attachment")).to_have_attribute("data-state", "ready")
    page.reload()
    expect(page.locator(".attachment-chip")).to_contain_text("more.csv")
    page.press("#message", "Enter")
    expect(questions(page)).to_contain_text("Allergies")
    page.goto(home)
    expect(page.locator(".attachment-chip")).to_be_hidden()


@pytest.mark.usefixtures("server")  # It ends the owner's session.
def test_it_says_why_nothing_can_be_sent(owner_page):
    page = owner_page
    say(page, "A form with name and email")
    page.reload()
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("button", name="Sign out").click()
    expect(page.locator("#signed-out")).to_be_visible()
    page.fill("#message", "add a phone number")
    page.press("#message", "Enter")

    other.fill("[name=username]", OWNER)
    other.fill("[name=password]", PASSWORD)
    other.click("main button")
    expect(page.locator("#signed-out")).to_be_hidden()
    expect(page.locator("#message")).to_have_value("add a phone number")

    other.goto(page.url)
    say(other, "delete this form")
    expect(page.locator("#no-access")).to_be_visible()
    expect(page.locator("#offline")).to_be_hidden()
