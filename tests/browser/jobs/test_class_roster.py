"""A teacher pastes a class of 35, of whom 28 answer, and asks who has not."""

from io import BytesIO

import httpx2
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.jobs.steps import ask, fill, publish, send
from tests.browser.test_settings_panel import open_section, save
from tests.forms_backend.samples import token_in

FIRST, LAST = ["Ada", "Bo", "Chloé", "Dev", "Eli", "Fay", "Gus"], ["Okafor", "Li", "O'Neill", "Berg", "Silva"]
CLASS = [f"{first} {last}" for last in LAST for first in FIRST]
PHONE = {"viewport": {"width": 375, "height": 720}}


def test_a_teacher_learns_who_has_not_answered(owner_page, new_page, pytestconfig):
    def picture(page, name):
        if folder := pytestconfig.getoption("--screenshots"):
            page.screenshot(path=f"{folder}/{name}.png")

    page = owner_page
    ask(page, "A form with comments")
    build = page.url
    page.get_by_role("link", name="Share", exact=True).click()
    page.get_by_role("link", name="Open the roster").click()
    page.get_by_label("Paste the names").fill("\n".join(f"{n}. {name}" for n, name in enumerate(CLASS, 1)))
    picture(page, "roster-empty")
    page.get_by_role("button", name="Add to the roster").click()
    expect(page.get_by_text("0 of 35 have answered.")).to_be_visible()
    roster = page.url

    page.goto(build)
    page.get_by_role("button", name="Settings", exact=True).click()
    panel = page.get_by_role("region", name="Settings")
    open_section(panel, "Who may answer")
    panel.get_by_label("Only people on the roster").check()
    picture(page, "roster-settings")
    save(panel)
    page.reload()
    share_link = publish(page)

    page.goto(roster)
    links = [link.input_value() for link in page.locator(".roster-people input").all()]
    page.get_by_role("link", name="QR codes to print").click()
    card = page.locator(".roster-cards li", has_text=CLASS[0])
    assert zxingcpp.read_barcode(Image.open(BytesIO(card.screenshot()))).text == links[0]
    page.emulate_media(media="print")
    picture(page, "roster-cards")
    page.emulate_media(media="screen")

    pupil = new_page(**PHONE)
    pupil.goto(share_link)
    expect(pupil.get_by_role("heading", name="Please use your personal link")).to_be_visible()
    pupil.goto(links[0])
    expect(pupil.get_by_text(f"You are answering as {CLASS[0]}.")).to_be_visible()
    fill(pupil, {"comments": "Matilda"})
    pupil.goto(links[1])  # The next pupil on the same tablet starts afresh.
    expect(pupil.get_by_label("comments")).to_have_value("")
    pupil.goto(links[0])
    picture(pupil, "roster-pupil")
    send(pupil)
    expect(pupil.get_by_role("heading", name="Thank you!")).to_be_visible()
    pupil.goto(links[0])
    expect(pupil.get_by_role("heading", name="You have already answered")).to_be_visible()
    with httpx2.Client(trust_env=False, timeout=90) as others:
        for link in links[1:28]:
            assert others.post(link, data={"_token": token_in(others.get(link).text)}).status_code == 303

    page.goto(build)
    reply = ask(page, "Who has not answered?")
    expect(reply).to_contain_text("28 of 35 have answered.")
    expect(reply).to_contain_text(", ".join(CLASS[28:]))
    reply.get_by_role("link", name="Open the roster").click()
    expect(page.get_by_label("Not answered yet")).to_have_value(", ".join(CLASS[28:]))
    picture(page, "roster")
    page.get_by_role("link", name="Responses").click()
    expect(page.get_by_role("row").filter(has_text="Matilda")).to_contain_text(CLASS[0])
    picture(page, "roster-table")
