from playwright.sync_api import expect

from tests.browser.test_walk import say


def test_rows_and_a_download_appear_under_the_answers(owner_page, new_page):
    page, visitor = owner_page, new_page()
    say(page, "A lunch form with name, class (text) and meal (radio: Vegan or Fish). Publish it.")
    link = page.locator(".run a[href*='/f/']").first.get_attribute("href")
    for name, meal in [("Mei <b>Lin</b>", "Vegan"), ("Tom Baker", "Fish"), ("Asha Rao", "Vegan")]:
        visitor.goto(link)
        visitor.get_by_label("Name").fill(name)
        visitor.get_by_label("Class").fill("3B")
        visitor.get_by_label(meal).check()
        with visitor.expect_navigation():
            visitor.get_by_label("Name").press("Enter")
    say(page, "who chose vegan?")
    expect(page.locator(".found-rows td:first-child")).to_have_text(["Asha Rao", "Mei <b>Lin</b>"])
    expect(page.get_by_role("link", name="Open in the table")).to_be_in_viewport()
    say(page, "export those as CSV")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert len(download.value.path().read_text(encoding="utf-8").splitlines()) == 3
