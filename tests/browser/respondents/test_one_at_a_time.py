import pytest
from playwright.sync_api import expect

from tests.browser.respondents.steps import (
    COMPANION,
    CV,
    CV_FILE,
    GUEST,
    IF_GUEST,
    NOTE,
    PASSWORD,
    expect_thanks,
    press,
    submit,
)
from tests.forms_backend.samples import CONFIRM, EMAIL, NAME


@pytest.mark.chromium  # The Firefox driver cannot turn scripts off.
def test_the_keyboard_goes_through_one_question_at_a_time(page, new_page, visit):
    form = visit(NAME, GUEST, COMPANION, NOTE, EMAIL, one_at_a_time=True)

    def arrives_at(name, progress):
        expect(page.locator(f"[name={name}]:focus")).to_be_visible()
        expect(page.locator(".progress")).to_have_text(progress)
        expect(page.locator(".question:visible")).to_have_count(1)

    press(page, "Next")
    expect(page.locator(".error")).to_have_text("Please answer this question.")
    arrives_at("name", "1 / 4")
    page.keyboard.type("Ada\n")
    arrives_at("guest", "2 / 4")
    page.keyboard.type(" \n")
    arrives_at("companion", "3 / 5")
    page.go_back()
    arrives_at("guest", "2 / 5")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    arrives_at("note", "3 / 4")
    page.keyboard.type("a\nb")
    page.keyboard.press("Control+Enter")
    arrives_at("email", "4 / 4")
    page.keyboard.press("Enter")
    expect_thanks(page)
    assert form.responses[0]["answers"] == {"name": "Ada", "guest": False, "note": "a\nb", "email": None}

    plain = new_page(java_script_enabled=False)
    plain.goto(form.url)
    expect(plain.locator(".question:visible")).to_have_count(5)
    plain.fill("[name=name]", "Bo")
    submit(plain)


def test_next_checks_the_question_that_is_shown_when_they_are_shuffled(page, visit):
    asked = [{"key": f"q{n}", "type": "text", "label": f"Question {n}", "required": True} for n in range(6)]
    visit(*asked, one_at_a_time=True, shuffle_questions=True)
    for number in range(1, 6):
        expect(page.locator(".progress")).to_have_text(f"{number} / 6")
        page.locator(".question:visible input").fill("x")
        page.keyboard.press("Enter")
    expect(page.locator(".progress")).to_have_text("6 / 6")


def test_endings_and_groups_have_a_screen_and_rows_are_saved_for_later(page, new_page, visit):
    ending = {"type": "ending", "label": "Sorry", "show_if": IF_GUEST}
    group = {"key": "g", "type": "group", "label": "People", "min": 1, "elements": [NAME, CV | {"required": False}]}
    again = CONFIRM | {"match_field": PASSWORD["key"]}
    form = visit(GUEST, ending, group, PASSWORD, again, one_at_a_time=True, continue_later=True)
    page.get_by_label("Yes").check()
    expect(page.locator(".progress")).to_have_text("1 / 2")
    page.get_by_label("No", exact=True).check()
    press(page, "Next")
    expect(page.locator(".progress")).to_have_text("2 / 3")
    press(page, "Next")
    expect(page.locator("[name='g.0.name']")).to_be_focused()
    page.keyboard.type("Ada")
    press(page, "Add another")
    page.keyboard.type("Bo")
    page.set_input_files("[name='g.1.cv']", CV_FILE)
    press(page, "Save and continue later")
    other = new_page()
    other.goto(page.locator(".way-back a").inner_text())
    press(other, "Next")
    expect(other.locator("[type=password]:visible")).to_have_count(2)
    submit(other)
    assert [(row["name"], bool(row["cv"])) for row in form.answers("g")[0]] == [("Ada", False), ("Bo", True)]
