import pytest
from playwright.sync_api import expect

from tests.forms_backend.test_quizzes import CITY, POET


@pytest.mark.chromium
def test_a_reload_keeps_the_clock_and_what_was_answered_is_sent_when_time_is_up(page, visit):
    page.clock.install()
    pages = CITY | {"shuffle": True}, {"type": "page_break", "label": "Poets"}, POET
    form = visit(*pages, time_limit=30, show_marks="answers")
    page.get_by_label("Paris").check()
    sitting = page.locator("[name=_sitting]").input_value()
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text("Time left")
    expect(page.locator("[name=_sitting]")).to_have_value(sitting)
    page.clock.fast_forward("30:01")
    expect(page.locator(".score")).to_contain_text("1 / 2")
    expect(page.locator(".marked")).to_contain_text("Li Bai")
    assert [item["answers"] for item in form.responses] == [{"city": "paris", "poet": None}]
    page.goto(form.url)
    expect(page.locator("[name=_sitting]")).not_to_have_value(sitting)
