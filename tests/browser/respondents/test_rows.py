"""A repeating group on the share page."""

import pytest
from playwright.sync_api import expect

from tests.browser.jobs.steps import fill, send
from tests.forms_backend.logic_cases import ask

CLUBS = [{"label": "Chess", "parent": "Indoors"}, {"label": "Rowing", "parent": "Outdoors"}]
CHILD = [
    ask("name", required=True),
    ask("town", "select", options=[f"Town {number}" for number in range(20)], label="Town of {{name}}"),
    ask("where", "radio", options=["Indoors", "Outdoors"]),
    ask("club", "select", options=CLUBS, depends_on="where"),
]
CHILDREN = ask("children", "group", elements=CHILD, min=1, max=3)


def child(page, number):
    return page.get_by_role("group", name=f"Children {number}")


def test_added_rows_get_their_widgets_and_outlast_a_reload(page, visit):
    form = visit(CHILDREN, ask("note"), one_at_a_time=True)
    add = page.get_by_role("button", name="Add another")
    expect(page.get_by_role("button", name="Remove")).to_have_count(0)
    for number, name in [(2, "Ben"), (3, "Cy")]:
        add.click()
        fill(child(page, number), {"Name *": name, "Outdoors": True})
    expect(add).to_be_hidden()
    page.get_by_role("button", name="Remove Children 2").click()
    page.reload()
    expect(child(page, 2).get_by_label("Name *")).to_have_value("Cy")
    child(page, 2).get_by_role("combobox", name="Town of Cy").fill("Town 17")
    expect(child(page, 2).get_by_label("Club").locator("option")).to_have_text(["Choose…", "Rowing"])
    child(page, 2).get_by_label("Club").select_option("Rowing")
    fill(child(page, 1), {"Indoors": True})
    page.get_by_role("button", name="Next").click()
    expect(child(page, 1).locator(".error")).to_have_text("Please answer this question.")
    child(page, 1).get_by_role("button", name="Clear").click()
    page.get_by_role("button", name="Next").click()
    send(page)
    expect(page.get_by_role("heading", name="Thank you")).to_be_visible()
    assert form.answers("children") == [[{"name": "Cy", "town": "town_17", "where": "outdoors", "club": "rowing"}]]


@pytest.mark.chromium  # The Firefox driver cannot turn scripts off.
def test_without_scripts_the_buttons_change_the_rows_and_enter_sends(new_page, publish):
    form, page = publish(CHILDREN), new_page(java_script_enabled=False)
    page.goto(form.url)
    for number, name in [(1, "Ann"), (2, "Ben")]:
        fill(child(page, number), {"Name *": name})
        page.get_by_role("button", name="Add another").click()
        expect(child(page, number + 1)).to_be_focused()
    page.get_by_role("button", name="Remove Children 1").click()
    expect(child(page, 1).get_by_label("Name *")).to_have_value("Ben")
    child(page, 1).get_by_label("Name *").press("Enter")
    expect(page.get_by_role("heading", name="Thank you")).to_be_visible()
    assert [row["name"] for row in form.answers("children")[0]] == ["Ben"]
