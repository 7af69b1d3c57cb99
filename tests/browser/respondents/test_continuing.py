from playwright.sync_api import expect

from tests.browser.respondents.steps import CV, CV_FILE, NOTE, SUMMARY, press, submit
from tests.forms_backend.samples import NAME


def test_a_form_is_carried_on_from_device_to_device(page, new_page, visit):
    form = visit(NAME, CV, {"type": "page_break", "label": "More"}, NOTE, continue_later=True)
    page.fill("[name=name]", "Ada")
    page.set_input_files("[name=cv]", CV_FILE)
    press(page, "Next")
    page.fill("[name=note]", "First")
    page.route("**/*?later", lambda route: route.abort(), times=1)
    press(page, "Save and continue later")
    expect(page.locator(SUMMARY)).to_contain_text("were not saved")
    press(page, "Save and continue later")
    link = page.locator(".way-back a").inner_text()
    page.goto(form.url)
    expect(page.locator("[name=name]")).to_be_empty()

    page.goto(link)
    page.fill("[name=note]", "Second")
    page.reload()
    expect(page.locator("[name=note]")).to_have_value("Second")

    plain = new_page(java_script_enabled=False)
    plain.goto(link)
    plain.fill("[name=note]", "Third")
    press(plain, "Save and continue later")
    expect(plain.locator(".way-back a")).to_have_text(link)
    assert form.responses == []

    page.goto(link)  # On a reload, Firefox itself puts back what this tab held.
    expect(page.locator("[name=note]")).to_have_value("Third")
    submit(page)
    assert (form.answers("note"), form.answers("cv")[0][0]["name"]) == (["Third"], CV_FILE["name"])
