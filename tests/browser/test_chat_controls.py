import threading

from playwright.sync_api import expect

from tests.browser.test_walk import questions, say
from tests.model_server import ModelServer, Says


def test_undo_and_redo_buttons_and_the_highlight(owner_page):
    say(owner_page, "A form with name and email")
    expect(owner_page.locator("#undo")).to_be_disabled()
    say(owner_page, "add a phone number")
    expect(owner_page.frame_locator("#preview").locator(".changed")).to_contain_text("Phone")
    owner_page.click("#undo")
    expect(questions(owner_page)).to_have_count(2)
    owner_page.click("#redo")
    expect(questions(owner_page)).to_have_count(3)


def test_later_messages_queue_visibly_and_stop_lets_them_go_on(start_server, become_owner, page):
    with ModelServer(Says("", after=threading.Event()), "not JSON") as model:
        become_owner(page, start_server(**model.env))
        page.fill("#message", "A form with a shoe size")
        page.press("#message", "Enter")
        expect(page.locator(".run")).to_contain_text("Working on it")
        while not model.requests:
            page.wait_for_timeout(50)
        page.fill("#message", "A form with name and email")
        page.press("#message", "Enter")
        expect(page.locator(".run").nth(1)).to_contain_text("Waiting for its turn")
        page.locator(".run").first.get_by_role("button", name="Stop").click()
        expect(page.locator(".run").first).to_contain_text("Stopped")
        expect(questions(page)).to_have_count(2)
