import pytest
from playwright.sync_api import expect

from tests.forms_backend.samples import NAME, definition, token_in


@pytest.fixture
def form(owner_page, owner_api, shared_server):
    """The address of a published form's pages, and a function that answers it."""
    form_id = owner_api.post("/api/v1/forms", json=definition(NAME)).json()["form_id"]
    link = owner_api.post(f"/api/v1/forms/{form_id}/publish").json()["share_url"]
    return (
        f"{shared_server.url}/forms/{form_id}",
        lambda name: owner_api.post(link, data={"_token": token_in(owner_api.get(link).text), "name": name}),
    )


def test_responses_appear_without_a_reload_or_disturbing_typing(owner_page, form):
    page, (address, send) = owner_page, form
    page.goto(f"{address}/summary/")
    search = page.get_by_role("main").get_by_role("searchbox")
    search.fill("half a wo")
    send("Ada")
    expect(page.locator(".quotes")).to_have_text("Ada")
    expect(search).to_have_value("half a wo")
    expect(search).to_be_focused()

    page.get_by_role("link", name="Table").click()
    expect(page.locator("tbody tr")).to_have_count(1)
    send("Bo")
    expect(page.locator("tbody tr")).to_have_count(2)
    page.get_by_role("button", name="Filter").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    send("Cy")
    page.keyboard.press("Escape")
    expect(page.locator("tbody tr")).to_have_count(3)
