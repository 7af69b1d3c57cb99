"""Getting in, and the settings of an account."""

import re

from tests.browser.tour.content import short_form
from tests.servers import PASSWORD


def arrival(site):
    page = site.open("/welcome/")
    yield "first visit", page
    yield "first visit refused", site.submit(page, code="0", username=site.username, password="password")
    yield "home", site.submit(page, code=site.server.one_time_code, password=PASSWORD)
    yield "empty bin", site.open("/bin/")


def accounts(site):
    guest, colleague = site.new_page(), site.words("colleague", "李老师")
    yield "sign in", site.open("/sign-in/", guest)
    yield "sign in refused", site.submit(guest, username=colleague, password="wrong")
    yield "forgot password", site.open("/forgot-password/", guest)
    yield "reset link sent", site.submit(guest, email="1@example.org")
    yield "reset link spent", site.open("/reset-password/0/0/", guest)
    yield "invitation spent", site.open("/join/0/", guest)

    page = site.open("/settings/")
    yield "profile saved", site.submit(page, email="2@example.org")
    yield "change password", site.open("/settings/password/")
    yield "new token", site.submit(site.open("/settings/api/"), name=site.words("Weekly report", "周报"))
    site.open("/api/v1/docs").locator("summary").nth(1).click()
    yield "API reference", page
    yield "invitation made", site.submit(site.open("/settings/people/"), name=colleague)

    guest.goto(page.input_value("[data-copy-source]"))
    yield "join", guest
    site.submit(guest, username=colleague, password=PASSWORD)
    form = site.publish(short_form(site.words, site.words("Staff lunch", "教工午餐")))
    site.api("PUT", f"{form.path}/collaborators/{colleague}", {"role": "reader"})
    yield "form of a colleague", site.open(f"{form.path}/responses/", guest)
    yield "not allowed", site.open(f"{form.path}/share/", guest)
    yield "shared with a colleague", site.open(f"{form.path}/share/")
    yield "people", site.open("/settings/people/")
    yield "hand over", site.open(page.get_attribute("[href$='hand-over/']", "href"))
    guest.goto(re.search(r"http\S+", site.server.run("resetlink", colleague).stdout)[0])
    yield "new password", guest
