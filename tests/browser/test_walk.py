"""From an empty install to a response in the table."""

import pytest
from playwright.sync_api import expect

from tests.sign_up import SIGN_UP_EN, SIGN_UP_ZH

SECRET = "heron-in-a-hat"


def settled(page):
    page.wait_for_function("() => isSettled()", polling=50)
    return page


def say(page, text):
    """Waits for a reply to a later run. Counting replies would not do: a new form may empty the thread."""
    earlier = settled(page).locator(".run").evaluate_all("runs => runs.map((run) => `:not(#${run.id})`).join('')")
    page.fill("#message", text)
    page.click("[data-composer] .button.primary")
    expect(page.locator(f".run:last-child{earlier} .reply")).to_be_attached()
    settled(page)


def questions(page):
    return page.frame_locator("#preview").locator(".question")


def fill_in(form, email, phone, again):
    for index, answer in enumerate(["Zoë 李", email, phone, SECRET, again]):
        form.locator(".question input").nth(index).fill(answer)
    form.locator("button[type=submit]").last.click()


@pytest.mark.parametrize("public_url", ["", "http://forms.test:{port}"])
def test_describe_review_publish_share_and_read(start_server, become_owner, page, new_page, public_url):
    server = start_server(FORMAGENT_PUBLIC_URL=public_url)
    become_owner(page, server, server.env["FORMAGENT_PUBLIC_URL"])
    say(page, SIGN_UP_EN)
    expect(page.locator(".step.waiting")).to_contain_text("Publish")
    expect(page.locator(".trace summary").first).to_contain_text("Built-in planner")
    expect(questions(page)).to_have_count(5)
    fill_in(page.frame_locator("#preview"), "try@example.org", "020 7946 0000", SECRET)
    expect(questions(page)).to_have_count(0)

    say(page, "Rename phone to Mobile and add a T-shirt size: S, M, L")
    expect(questions(page)).to_have_count(6)
    expect(questions(page).nth(2)).to_contain_text("Mobile")
    expect(page.locator("#message")).to_have_value("")

    page.locator(".run:last-child").get_by_role("button", name="Publish").click()
    card = page.locator(".run:last-child .share-card")
    link = card.get_by_label("Share link").input_value()
    card.get_by_role("button", name="Copy", exact=True).click()
    expect(card).to_contain_text("Copied")
    expect(card.get_by_alt_text("QR code")).to_have_count(1 if public_url else 0)

    phone = new_page(viewport={"width": 375, "height": 700}, is_mobile=True)
    phone.goto(link)
    fill_in(phone, "zoe@", "12", "something else")
    expect(phone.locator("[aria-invalid=true]")).to_have_count(3)
    expect(phone.locator(".question input").first).to_have_value("Zoë 李")
    fill_in(phone, "zoe@example.org", "020 7946 0000", SECRET)
    expect(phone.locator("h1")).to_contain_text("Thank")

    server.restart()
    page.reload()
    expect(page.locator(".run")).to_have_count(3)
    expect(questions(page)).to_have_count(6)
    page.get_by_role("link", name="Responses").click()
    expect(page.locator("tbody tr")).to_have_count(1)
    expect(page.locator("tbody")).to_contain_text("zoe@example.org")
    assert not any(SECRET.encode() in file.read_bytes() for file in server.data_dir.rglob("*") if file.is_file())


def test_the_walk_in_chinese_with_its_trace(owner_page):
    say(owner_page, SIGN_UP_ZH)
    expect(questions(owner_page)).to_have_count(5)
    say(owner_page, "发布")
    expect(owner_page.locator(".share-card")).to_be_visible()
    owner_page.locator(".trace summary").first.click()
    expect(owner_page.locator(".trace").first).to_contain_text("表单创建成功")


def test_a_message_sent_while_the_server_is_away_is_kept_and_goes_out_later(owner_page, server):
    say(owner_page, "A form with name and email")
    server.stop()
    expect(owner_page.locator("#offline")).to_be_visible()
    owner_page.fill("#message", "add a phone number")
    owner_page.press("#message", "Enter")
    owner_page.press("#message", "Enter")
    expect(owner_page.locator("#message")).to_have_value("add a phone number")
    server.start()
    expect(questions(owner_page)).to_have_count(3)
    expect(owner_page.locator(".run")).to_have_count(2)


def test_empty_and_huge_messages_are_refused_and_kept(owner_page):
    say(owner_page, "A form with name and <b>email</b>")
    expect(owner_page.locator(".said")).to_contain_text("<b>email</b>")
    for text, cause in [(" ", "Say what"), ("x" * 20_001, "too long")]:
        owner_page.fill("#message", text)
        owner_page.press("#message", "Enter")
        expect(owner_page.locator("#refusal")).to_contain_text(cause)
        expect(owner_page.locator("#message")).to_have_value(text)


def test_enter_that_picks_a_chinese_candidate_sends_nothing(owner_page):
    say(owner_page, "A form with name and email")
    owner_page.focus("#message")
    input_method = owner_page.context.new_cdp_session(owner_page)
    input_method.send("Input.imeSetComposition", {"text": "dianhua", "selectionStart": 7, "selectionEnd": 7})
    input_method.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    input_method.send("Input.insertText", {"text": "电话"})
    expect(owner_page.locator("#message")).to_have_value("电话")
    say(owner_page, "add a birthday")
    expect(owner_page.locator(".said")).to_have_count(2)
