"""A waiting list, statuses, a message to respondents and the door list."""

from playwright.sync_api import expect

from tests.browser.test_walk import say
from tests.browser.tour.content import short_form
from tests.browser.tour.managing import dialog


def following_up(site):
    words = site.words
    statuses = words("New|Approved|Arrived", "待审核|已通过|已签到").split("|")
    definition = short_form(words, words("Supper", "聚餐"), max_responses=2, waiting_list=True, statuses=statuses)
    definition["elements"].append({"key": "email", "type": "email", "label": words("Email", "邮箱")})
    form = site.publish(definition)
    for number, name in enumerate(words("Ada|Bo|Cy", "张三|李四|王芳").split("|")):
        thanks = site.answer(form, {"name": name, "email": f"guest{number}@example.org"})
    yield "on the waiting list", site.open(thanks, site.visitor)
    yield "summary", site.open(f"{form.path}/summary/")

    page = site.open(f"{form.path}/responses/")
    yield "status and note", dialog(page, ".standing-cell button")
    page.fill("#status-note", words("Paid in cash", "已付现金"))
    with page.expect_navigation():
        site.press("Save")
    site.press("Follow up")
    yield "table", page
    yield "many statuses", dialog(page, "#people-menu button")
    yield "filter", dialog(site.open(f"{form.path}/responses/"), "[hx-get*='filter/']")

    yield "write", site.open(f"{form.path}/responses/write/")
    page.fill("#message-body", words("Doors open at 7.", "七点开门。"))
    with page.expect_navigation():
        site.press("See a preview")
    yield "preview", page

    site.open(f"{form.path}/door/").locator(".door-tick").first.click()
    expect(page.locator(".door h2")).to_contain_text("1")
    yield "door list", page
    say(site.open(f"{form.path}/"), words("Show the door list", "打开签到名单"))
    yield "asking for the door list", page
