"""A form's tabs, menus and dialogs."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.tour.content import CV, answers, short_form
from tests.browser.tour.site import PHONE
from tests.receivers import Receiver


def dialog(page, control):
    page.locator(control).first.click()
    expect(page.locator("dialog[open]")).to_be_visible()
    return page


def menu(site, form):
    page = site.open(f"{form.path}/share/")
    page.click("#form-list li:has([aria-current]) > button")
    return page


def forms(site):
    definition = short_form(site.words, site.words("Summer picnic for families and friends", "亲友夏日野餐会报名登记"))
    definition["elements"][0]["validation_regex"] = "("
    page = site.open(f"{site.draft(definition).path}/share/")
    yield "share a draft", page
    yield "publishing refused", dialog(page, "#form-header [hx-post$='publish/']")

    form = site.publish(short_form(site.words, site.words("Book club", "读书会")))
    yield "no responses", site.open(f"{form.path}/responses/")
    page.fill("#sidebar [name=find]", "zzz")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    yield "no form found", page
    page.fill("main [name=find]", site.words("book", "读书"))
    expect(page.locator("#found li")).to_have_count(1)
    yield "a form found", page
    site.answer(form, {"name": site.username, "meal": "o1"})
    site.edit(form, {"op": "remove", "key": "meal"})
    yield "share, with its menu", menu(site, form)
    yield "rename", dialog(page, ":popover-open [hx-get$='rename/']")
    yield "review changes", dialog(site.open(f"{form.path}/share/"), "#form-header [hx-get$='changes/']")
    yield "history", dialog(site.open(f"{form.path}/"), "[hx-get$='versions/']")

    with closing(sqlite3.connect(next(site.server.data_dir.glob("*.sqlite3")))) as database, database:
        database.execute("UPDATE forms_backend_response SET submitted_at = '2020-01-01 12:00:00'")
    site.open(f"{form.path}/share/").fill("#retention-days", "30")
    yield "retention", dialog(page, "[hx-post$='retention/'] button")
    yield "delete", dialog(menu(site, form), ":popover-open [hx-get$='delete/']")
    with page.expect_navigation():
        site.press("Move to bin")
    yield "bin", site.open("/bin/")

    phone = site.owner_on(viewport=PHONE)
    site.press("Show your forms", site.open("/", phone))
    phone.locator("#form-list li > button").first.click()
    yield "drawer and menu", phone


def importing(site):
    rows = [
        "Timestamp,Name,Meal,Your comments",
    ]
    rows += [f"3/{day}/2024 9:30:00,Guest {day},{meal},Thanks" for day, meal in enumerate(["Fish", "Beans"] * 2, 13)]
    page = dialog(site.open("/"), "[hx-get$='import/']")
    yield "dialog", page
    page.set_input_files("#import-file", sheet("Picnic (Responses).csv", rows))
    site.press("Import", page.locator("dialog"))
    expect(page.locator("#import-notes")).to_be_visible()
    yield "a form from a sheet", page
    with page.expect_navigation():
        site.press("Publish and import")
    expect(page.locator("#import-outcome h3")).to_contain_text("4")
    yield "its responses", page

    rows = ["Timestamp,Who,Meal,Your comment", "3/4/2024 9:30:00,Al,Fish,Lovely", "3/4/2024 9:31:00,Bo,Pork,"]
    page.set_input_files("#sheet", sheet("more.csv", rows))
    page.select_option("#column-2", "name")
    page.select_option("#date-order", "MDY")
    expect(page.locator("#refused-rows + ul")).to_contain_text("Pork")
    yield "columns to confirm", page
    site.press("Import", page.locator("#import-outcome"))
    page.click("#import-outcome a")
    expect(page.locator("tbody tr", has_text="Lovely")).to_contain_text("Al")


def sheet(name, rows):
    return {"name": name, "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}


def responses(site):
    form = site.survey
    for number in range(6):
        site.answer(form, answers(site.words, number), CV)
    site.answer(form, answers(site.words, 6) | {"_leave_empty": "1"})
    yield "summary", site.open(f"{form.path}/summary/")
    yield "held", site.open(f"{form.path}/held/")
    page = site.open(f"{form.path}/responses/")
    yield "table", page
    page.click("[popovertarget=export-menu]")
    yield "export menu", page
    yield "filter by date", dialog(page, "[hx-get*='filter/']")
    page.select_option("#filter-field", "level")
    expect(page.locator("#filter-value")).to_be_visible()
    yield "filter by answer", page
    with page.expect_navigation():
        site.press("Apply")
    yield "filtered", page
    one = page.get_attribute("tbody th a", "href")
    yield "nothing matches", site.submit(page, q="404")
    yield "one", site.open(one)
    yield "delete one", dialog(page, "main [hx-get*='delete/']")
    yield "correct one", site.open(f"{one.partition('?')[0]}correct/")
    wechat = site.owner_on(user_agent="MicroMessenger")
    yield "download in WeChat", site.open(f"{form.path}/export.csv", wechat)


def notifications(site):
    form = site.publish(short_form(site.words, site.words("Choir", "合唱团")))
    page = site.open(f"{form.path}/notify/")
    yield "nothing set", page
    with Receiver() as receiver:
        site.submit(page, url=receiver.url)
        site.press("Send a test")
        expect(page.locator(".delivery-log form")).to_be_visible()
        expect(page.locator(".delivery-log[hx-get]")).to_have_count(0)
    page.click("main summary")
    yield "webhook and log", page
