from playwright.sync_api import expect

FORM = {
    "name": "Dinner",
    "elements": [
        {"key": "name", "type": "text", "label": "Name", "required": True},
        {"key": "age", "type": "number", "label": "Age"},
    ],
}


def test_the_owner_adds_filters_and_deletes(owner_page, owner_api, shared_server):
    page = owner_page
    path = "/forms/" + owner_api.post("/api/v1/forms", json=FORM).json()["form_id"]
    owner_api.post(f"/api/v1{path}/publish")
    owner_api.post(f"/api/v1{path}/responses", json={"answers": {"name": "Ada", "age": 9}})

    page.goto(f"{shared_server.url}{path}/responses/")
    page.get_by_role("link", name="Add a response").click()
    page.fill("[name=name]", "李小雨")
    page.fill("[name=age]", "30")
    page.get_by_role("button", name="Add the response").click()
    expect(page.get_by_text("The response was saved.")).to_be_visible()
    page.get_by_role("link", name="All responses").click()

    page.get_by_role("button", name="Filter").click()
    page.get_by_label("Filter by").select_option("age")
    page.get_by_label("The answer").select_option("gte")
    page.get_by_label("Value").fill("18")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator(".filter-chip")).to_have_text("“Age” is at least 18")
    expect(page.locator("tbody td div")).to_have_text(["李小雨", "30"])

    page.locator("tbody th a").click()
    page.locator(".response-page").get_by_role("button", name="Delete this response").click()
    page.get_by_role("button", name="Delete response").click()
    page.get_by_role("link", name="Clear all").click()
    expect(page.locator("tbody td div")).to_have_text(["Ada", "9"])
