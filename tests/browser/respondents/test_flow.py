from playwright.sync_api import expect

from tests.forms_backend.logic_cases import ask, when
from tests.forms_backend.respond.test_tied_answers import places


def test_earlier_answers_steer_the_page(page, visit):
    form = visit(
        ask("name"),
        ask("age", "number"),
        ask("young", "ending", label="Adults only, {{name}}.", show_if=when("age", "lt", 18)),
        *places(1_000)["elements"],
        ask("second", "page_break"),
        ask("likes", "checkboxes", options=["Parks", "Shops", {"label": "None", "exclusive": True}]),
        ask("why", label="{{name}}, why {{likes}} in {{town}}?"),
    )
    page.get_by_label("Name").fill("<i>Al</i>")
    page.get_by_label("Age", exact=True).fill("9")
    expect(page.get_by_label("Region")).to_be_hidden()
    expect(page.get_by_role("button", name="Submit")).to_be_visible()
    page.get_by_label("Age", exact=True).fill("30")
    for region, county, town in (("R1", "C11", "T111"), ("R2", "C12", "T112")):
        page.get_by_label("Region").select_option(label=region)
        expect(page.get_by_label("Town").locator("option")).to_have_count(1)
        page.get_by_label("County").select_option(label=county)
        page.get_by_label("Town").select_option(label=town)
    page.reload()
    expect(page.get_by_label("Town").locator("option:checked")).to_have_text("T112")
    page.get_by_role("button", name="Next").click()
    for label in ("Parks", "None", "Shops", "Parks"):
        page.get_by_label(label, exact=True).check()
    page.get_by_label("<i>Al</i>, why Parks, Shops in T112?").fill("Quiet")
    page.get_by_role("button", name="Submit").click()
    expect(page.get_by_role("heading", name="Thank you!")).to_be_visible()
    assert (form.answers("town"), form.answers("likes")) == (["t112"], [["parks", "shops"]])
