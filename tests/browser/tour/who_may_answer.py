"""The roster, and what stands before the questions."""

from playwright.sync_api import expect

from tests.browser.test_walk import say
from tests.browser.tour.content import short_form
from tests.browser.tour.managing import dialog


def who_may_answer(site):
    rules = {"access_code": "maple", "pick_name": True, "roster_only": True, "anonymous": True}
    form = site.publish(short_form(site.words, site.words("Staff survey", "员工调查"), **rules))
    page = site.open(f"{form.path}/roster/")
    yield "empty roster", page
    page.fill("#people", site.words("Ada Okafor ada@example.org\nBo Li\nBo Li", "张三 zhang@example.org\n王伟\n王伟"))
    with page.expect_navigation():
        site.press("Add to the roster")
    link = page.locator(".roster-people input").first.input_value().removeprefix(site.url)

    visitor = site.submit(site.open(form.link, site.visitor), access_code="oak")
    yield "wrong code", visitor
    yield "pick a name", site.submit(visitor, access_code="maple")
    visitor.select_option("#person", index=1)
    with visitor.expect_navigation():
        site.press("Continue", visitor)
    yield "anonymous", visitor
    site.submit(visitor, name=site.username)
    yield "already answered", site.open(link, visitor)
    yield "unknown personal link", site.open(f"{form.link}/p/0", visitor)

    yield "roster", site.open(f"{form.path}/roster/")
    yield "empty the roster", dialog(page, "[hx-get$='clear/']")
    yield "cards", site.open(f"{form.path}/roster/cards/")
    yield "share", site.open(f"{form.path}/share/")
    yield "too few to show", site.open(f"{form.path}/responses/?q=a")
    say(site.open(f"{form.path}/"), site.words("Who has not answered?", "还有谁没填？"))
    expect(page.locator(".found a")).to_be_visible()
    yield "who has not answered", page
