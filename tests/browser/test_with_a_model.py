"""Connecting a model on the page, and talking to it."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.test_walk import questions, say
from tests.chat.test_themes import sorting
from tests.model_server import InTwoHalves, ModelServer

CANTEEN = {
    "intent": "create",
    "name": "Canteen",
    "edits": [
        {"op": "add", "label": "Name", "type": "text"},
        {"op": "add", "label": "Remarks", "type": "textarea"},
    ],
}


@pytest.mark.usefixtures("server")  # It changes the server's settings.
def test_from_the_first_visit_to_a_conversation(owner_page):
    page = owner_page
    with ModelServer(CANTEEN) as model:
        model.model_names = ["tiny", "huge"]
        page.get_by_role("link", name="Connect a model").click()
        page.get_by_label("Provider").select_option("ollama")
        expect(page.get_by_label("Context size")).to_have_value("4096")
        page.get_by_label("Address", exact=True).fill(model.url)
        page.get_by_role("button", name="List models").click()
        page.get_by_label("Models at this address").select_option("tiny")
        page.get_by_role("button", name="Test connection").click()
        expect(page.locator("#verdict")).to_contain_text("the model is weak")
        page.get_by_role("button", name="Save").click()
        page.get_by_role("link", name="New form").click()
        say(page, "A canteen survey")
        assert model.requests[-1]["model"] == "tiny"

        go_on = threading.Event()
        rest = '.", "edits": [{"op": "remove", "field": "name"}]}'
        model.script(InTwoHalves('{"intent": "edit", "reply": "People say more when unnamed', rest, go_on))
        page.fill("#message", "Get franker answers")
        page.press("#message", "Enter")
        expect(page.locator(".streaming")).to_have_text("People say more when unnamed")
        go_on.set()
        expect(page.locator(".removals")).to_contain_text("Removed “Name”")
        page.locator(".removals").get_by_role("button", name="Undo").click()
        expect(page.locator(".reply")).to_have_count(3)
        expect(questions(page)).to_have_count(2)

        asked = len(model.requests)
        page.locator("#planner").select_option("builtin")
        say(page, "add a phone number")
        expect(questions(page)).to_have_count(3)
        page.reload()
        expect(page.locator("#planner")).to_have_value("builtin")
        assert len(model.requests) == asked


def test_themes_appear_once_they_are_allowed(start_server, become_owner, page, new_page):
    with ModelServer(CANTEEN) as model:
        become_owner(page, start_server(**model.env, FORMAGENT_RATE_LIMITS="off"))
        say(page, "A canteen survey")
        page.locator(".offers").get_by_role("button", name="Publish").click()
        visitor, link = new_page(), page.get_by_label("Share link").input_value()
        for remark in ("The soup was <b>cold</b>", "The soup was cold again"):
            visitor.goto(link)
            visitor.get_by_label("Remarks").fill(remark)
            visitor.get_by_role("button", name="Submit").click()
            visitor.wait_for_url("**/thanks")
        model.script(sorting)
        say(page, "What are people complaining about?")
        page.get_by_role("button", name="Let the model read").click()
        expect(page.locator(".theme-list li")).to_have_count(2)
        page.get_by_role("button", name="Stop letting the model").click()
        expect(page.locator(".themes")).to_contain_text("may no longer read")
