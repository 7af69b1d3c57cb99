"""The page's script against the table that the server is tested with, on pages as the server draws them."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from forms_backend.respond.rendering import Submission, render_form
from tests.forms_backend.logic_cases import CASES, ORDER

APPLY_TO_EACH = """async ([script, pages]) => {
  const { applyLogic } = await import(script);
  await import(script.replace("logic", "row-logic"));
  await import(script.replace("logic", "ties"));
  return pages.map((html) => {
    const form = new DOMParser().parseFromString(html, "text/html").querySelector("form");
    applyLogic(form);
    const hidden = [...form.querySelectorAll("[data-key][hidden], [data-page][hidden]")];
    const totals = [...form.querySelectorAll("output.calculated")];
    return [
      hidden.map((block) => block.dataset.key ?? block.dataset.page).sort(),
      Object.fromEntries(totals.map((output) => [output.closest("[data-key]").dataset.key, output.textContent])),
    ];
  });
}"""


def drawn(case):
    return render_form("form", case.definition, Submission(case.posted))


@pytest.fixture
def order_page(page, visit):
    visit(*ORDER, region="GB")
    return page


def test_the_script_follows_the_table(order_page):
    script = f"{settings.STATIC_URL}respond/logic.js"
    found = order_page.evaluate(APPLY_TO_EACH, [script, [drawn(case) for case in CASES]])
    for case, (hidden, totals) in zip(CASES, found, strict=True):
        assert set(hidden) == case.hidden, case.name
        assert totals == {key: text for key, (_stored, text) in case.totals.items()}, case.name


def test_the_page_reacts_at_once(order_page):
    expect(order_page.get_by_label("Soup")).to_be_hidden()
    order_page.get_by_label("Yes").check()
    order_page.get_by_label("Soup").check()
    expect(order_page.get_by_label("Total")).to_have_text("£5.10")
    order_page.get_by_label("No", exact=True).check()
    expect(order_page.get_by_label("Total")).to_have_text("£0.00")
