"""Editing questions by hand on the build page."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.test_walk import questions, say, settled

ELEMENTS = [
    {"key": "name", "type": "text", "label": "Name"},
    {"key": "dinner", "type": "yes_no", "label": "Dinner?"},
    {"key": "email", "type": "email", "label": "Email"},
    {"key": "more", "type": "page_break", "label": "Food"},
    {"key": "drink", "type": "radio", "label": "Drink", "options": ["Tea", "Juice"]},
    {"key": "diet", "type": "text", "label": "Diet", "show_if": {"field": "dinner", "op": "equals", "value": True}},
]


@pytest.fixture(autouse=True)
def _supper(owner_page, owner_api, shared_server):
    created = owner_api.post("/api/v1/forms", json={"name": "Supper", "elements": ELEMENTS}).json()
    owner_page.goto(f"{shared_server.url}/forms/{created['form_id']}/")
    settled(owner_page)


def panel(page):
    return page.locator("#questions-panel")


def open_editor(page, key):
    page.get_by_role("button", name="Questions", exact=True).click()
    page.click(f"#name-{key}")
    expect(page.locator("#edit-label")).to_be_focused()


def save(page):
    page.click("#question-save")
    expect(panel(page).locator(".when-saved")).to_be_visible()


def assert_accessible(page):
    assert Axe().run(page).response["violations"] == []


def test_a_click_in_the_preview_edits_and_the_chat_goes_on_from_there(page):
    preview = page.frame_locator("#preview")
    preview.locator("#f-email").fill("ann@example.com")
    expect(preview.locator("link[href*=in_preview]")).to_be_attached()
    preview.locator("#q-name label").click()
    page.fill("#edit-label", "Full name")
    assert_accessible(page)
    page.press("#edit-label", "Enter")
    expect(preview.locator("[data-edited]")).to_contain_text("Full name")

    page.get_by_role("button", name="Chat", exact=True).click()
    say(page, "make it required")
    expect(preview.locator("#f-name")).to_have_attribute("required", "")
    page.click("#undo")
    expect(preview.locator("#f-name")).not_to_have_attribute("required", "")
    say(page, "undo")
    expect(preview.locator("#q-name label")).to_have_text("Name")


def test_a_new_question_with_pasted_options_and_a_condition(page):
    open_editor(page, "diet")
    expect(page.frame_locator("#preview").locator("#q-diet")).to_be_visible()
    panel(page).get_by_role("button", name="Add a question below").click()
    expect(page.locator("#types-title")).to_be_focused()
    assert_accessible(page)
    panel(page).get_by_role("button", name="Single choice").click()
    page.fill("#edit-label", "Sweetener")
    panel(page).locator("[data-line]").first.evaluate(
        """(box) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", "Sugar\\r\\nHoney\\n\\nSyrup\\n");
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }"""
    )
    panel(page).get_by_role("button", name="Move down").first.click()
    panel(page).get_by_text("When to show it").click()
    panel(page).get_by_role("button", name="Add a condition").click()
    panel(page).get_by_label("Question", exact=True).select_option("drink")
    panel(page).get_by_label("Answer", exact=True).select_option(label="Tea")
    assert_accessible(page)
    save(page)
    expect(page.frame_locator("#preview").locator("[data-edited] .choice")).to_have_text(["Honey", "Sugar", "Syrup"])
    panel(page).get_by_role("button", name="All questions").click()
    expect(page.locator("#name-sweetener")).to_contain_text("Only if “Drink” is “Tea”")
    assert_accessible(page)


def test_picking_a_type_or_a_question_saves_nothing(page):
    options = panel(page).locator("[data-line]")
    open_editor(page, "drink")
    options.first.fill("Green tea")
    page.select_option("#edit-type", "text")
    expect(options).to_have_count(0)
    page.select_option("#edit-type", "checkboxes")
    expect(options.first).to_have_value("Green tea")

    panel(page).get_by_text("When to show it").click()
    panel(page).get_by_role("button", name="Add a condition").click()
    panel(page).get_by_label("Question", exact=True).select_option("name")
    expect(panel(page).get_by_label("Comparison")).to_be_visible()
    expect(panel(page).locator("[data-refusal]")).to_have_count(0)

    panel(page).get_by_role("button", name="Discard changes").click()
    expect(page.locator("#edit-type")).to_have_value("radio")
    expect(options.first).to_have_value("Tea")
    expect(panel(page).locator("[data-panel]")).to_have_attribute("data-revision", "1")


def test_reordering_by_keyboard_mouse_and_touch(page):
    def expect_order(*labels):
        expect(panel(page).locator(".outline-item span")).to_have_text([*labels, "Food", "Drink", "Diet"])
        expect(questions(page).first).to_contain_text(labels[0])

    def middle(selector):
        box = page.locator(selector).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    page.get_by_role("button", name="Questions", exact=True).click()
    page.press("#grip-name", "ArrowDown")
    expect_order("Dinner?", "Name", "Email")
    expect(page.locator("#panel-news")).to_have_text("“Name” is now at place 2 of 6.")
    expect(page.locator("#grip-name")).to_be_focused()

    page.drag_and_drop("#grip-email", "#grip-dinner")
    expect_order("Email", "Dinner?", "Name")

    finger = page.context.new_cdp_session(page)
    finger.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    path = [("touchStart", [middle("#grip-name")]), ("touchMove", [middle("#grip-email")]), ("touchEnd", [])]
    for kind, points in path:
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_order("Name", "Email", "Dinner?")

    page.drag_and_drop("#grip-diet", "#grip-name")
    expect(panel(page).get_by_role("alert")).to_contain_text("“Diet” depends on “Dinner?”, which comes after it.")


def test_a_question_is_dragged_in_the_preview(page):
    preview = page.frame_locator("#preview")
    expect(preview.locator(".intro")).to_have_css("cursor", "pointer")
    preview.locator("#q-email").hover()
    preview.locator(".grip").hover()
    page.mouse.down()
    box = preview.locator("#q-name").bounding_box()
    page.mouse.move(box["x"] + 50, box["y"] + 10)
    expect(preview.locator("#q-name")).to_have_attribute("data-drop", "before")
    page.mouse.up()
    expect(questions(page).first).to_contain_text("Email")


def test_two_tabs_follow_each_other_and_never_overwrite_in_silence(page):
    other = page.context.new_page()
    other.goto(page.url)
    open_editor(page, "name")
    open_editor(other, "name")
    other.fill("#edit-help", "As in your passport")
    save(other)
    expect(page.locator("#edit-help")).to_have_value("As in your passport")

    page.fill("#edit-label", "Your name")
    other.fill("#edit-label", "Guest")
    save(other)
    expect(questions(page).first).to_contain_text("Guest")
    expect(page.locator("#edit-label")).to_have_value("Your name")
    page.click("#question-save")
    expect(panel(page).get_by_role("alert")).to_contain_text("Renamed “Name” to “Guest”")
    assert_accessible(page)
    panel(page).get_by_role("button", name="Apply mine anyway").click()
    expect(other.locator("#edit-label")).to_have_value("Your name")


def test_a_tab_that_lost_its_updates_neither_undoes_nor_deletes_unseen_work(page):
    def pass_only_runs(socket):
        socket.connect_to_server().on_message(
            lambda html: socket.send(re.sub('<div id="chat-state".*?</div>', "", html))
        )

    open_editor(page, "name")
    page.fill("#edit-help", "First")
    save(page)
    stale = page.context.new_page()
    stale.route_web_socket("**/ws/chat/**", pass_only_runs)
    stale.goto(page.url)
    open_editor(stale, "name")
    page.fill("#edit-label", "Guest")
    save(page)

    stale.click("#undo")
    expect(stale.locator(".run.failed")).to_be_visible()
    expect(stale.locator(".run.failed")).to_contain_text("Renamed “Name” to “Guest”")
    stale.get_by_role("button", name="Questions", exact=True).click()
    panel(stale).get_by_role("button", name="Delete question").click()
    panel(stale).get_by_role("button", name="Keep theirs").click()
    expect(stale.locator("#name-name")).to_contain_text("Guest")
