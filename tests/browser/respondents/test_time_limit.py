from playwright.sync_api import expect

from tests.forms_backend.samples import NAME
from tests.forms_backend.test_quizzes import CITY, POET

PAGES = [NAME, CITY | {"shuffle": True}, {"type": "page_break", "label": ""}, POET | {"required": True}]


def test_what_was_answered_is_sent_when_time_is_up(page, visit):
    form = visit(*PAGES, time_limit=0.25, show_marks="answers")
    page.get_by_label("Paris").check()
    sitting = page.locator("[name=_sitting]").input_value()
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text("0:")
    expect(page.locator("[name=_sitting]")).to_have_value(sitting)
    expect(page.locator(".score")).to_contain_text("1 / 2")
    expect(page.locator(".marked")).to_contain_text("Li Bai")
    assert [item["answers"] for item in form.responses] == [{"name": None, "city": "paris", "poet": None}]
    page.goto(form.url)
    expect(page.locator("[name=_sitting]")).not_to_have_value(sitting)
