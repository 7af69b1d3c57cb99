"""The page's script against the table that the server is tested with, on pages as the server draws them."""

from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from playwright.sync_api import expect

from forms_backend.views.rendering import Attempt, render_form
from tests.forms_backend.logic_cases import CASES, ORDER, Case

HIDDEN_KEYS = """() => [...document.querySelectorAll("[data-key][hidden], [data-page][hidden]")]
  .map((block) => block.dataset.key ?? block.dataset.page)"""


@pytest.fixture
def show(page):
    def serve(route):
        route.fulfill(path=finders.find(urlsplit(route.request.url).path.removeprefix(settings.STATIC_URL)))

    def show_case(case):
        html = render_form("form", case.definition, Attempt(case.posted))
        page.route("http://form.test/", lambda route: route.fulfill(body=html, content_type="text/html"), times=1)
        page.goto("http://form.test/")

    page.route(f"http://form.test{settings.STATIC_URL}**", serve)
    return show_case


def test_the_script_follows_the_table(page, show):
    found, expected = {}, {}
    for number, case in enumerate(CASES):
        show(case)
        totals = {key: page.text_content(f"#f-{key}") for key in case.totals}
        found[number, case.name] = (set(page.evaluate(HIDDEN_KEYS)), totals)
        expected[number, case.name] = (case.hidden, {key: text for key, (_stored, text) in case.totals.items()})
    assert found == expected


def test_the_page_reacts_at_once(page, show):
    show(Case("order", ORDER, {}, settings={"region": "GB"}))
    expect(page.get_by_label("Soup")).to_be_hidden()
    page.get_by_label("Yes").check()
    page.get_by_label("Soup").check()
    expect(page.get_by_label("Total")).to_have_text("£5.10")
    page.get_by_label("No", exact=True).check()
    expect(page.get_by_label("Total")).to_have_text("£0.00")
