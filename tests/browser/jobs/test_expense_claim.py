"""An office manager takes expense claims of several lines, and a colleague approves one."""

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.jobs.steps import ask, download, fill, publish, send
from tests.servers import PASSWORD

LINES = [
    ("2030-05-06", "Travel", "Train to Leeds", "84.10"),
    ("2030-05-06", "Meals", "Entered by mistake", "99"),
    ("2030-05-07", "Meals", "Lunch with the client", "23.20"),
    ("2030-05-07", "Accommodation", "One night", "120"),
]


def test_the_job(owner_page, new_page, tmp_path):
    page = owner_page
    ask(page, "I need an expense claim form", "Set the statuses to New, Approved, Refused")
    link, form_url = publish(page), page.url
    claim(new_page(), link, tmp_path)

    sam = invite(page, new_page(), form_url)
    sam.goto(f"{form_url}responses/")
    sam.locator("tbody th a").click()
    entries = sam.get_by_role("region", name="Expenses").locator("tbody tr")
    expect(entries).to_contain_text(["Train to Leeds", "Lunch with the client", "One night"])
    expect(sam.locator("article")).to_contain_text("227.30")
    assert download(sam, entries.nth(1).get_by_role("link")).read_text() == "%PDF Lunch with the client"
    sam.get_by_role("button", name="Status and note").click()
    sam.get_by_role("dialog").get_by_label("Approved").check()
    sam.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(sam.locator("article")).to_contain_text("Approved")

    expect(ask(page, "What is the total amount by category?")).to_contain_text("Travel: 84.1 · Meals: 23.2")
    with download(page, ask(page, "Export to Excel").get_by_role("link", name="Download")).open("rb") as file:
        claims, expenses = load_workbook(file)
    assert [cell.value for cell in claims[2]][-1] == "Approved"
    assert [(row[2], row[-2]) for row in expenses.values][1:] == [("Ada", 84.1), ("Ada", 23.2), ("Ada", 120)]


def claim(page, link, folder):
    """Rows are added and removed by keyboard. A refusal points into the right one."""
    page.goto(link)
    fill(page, {"Full name": "Ada", "Email": "ada@example.com", "I confirm": True})
    for number, (day, category, what, amount) in enumerate(LINES, 1):
        row = page.get_by_role("group", name=f"Expenses {number}")
        if number > 1:
            page.get_by_role("button", name="Add another").press("Enter")
            expect(row.get_by_label("Date of expense")).to_be_focused()
        (receipt := folder / f"{number}.pdf").write_text(f"%PDF {what}")
        row.get_by_label("Category").select_option(category)
        fill(row, {"Date of expense": day, "Description": what, "Amount": amount})
        if number < 4:
            row.locator("[type=file]").set_input_files(receipt)
    page.get_by_role("button", name="Remove Expenses 2").press("Enter")
    expect(page.get_by_role("group", name="Expenses 2")).to_be_focused()
    expect(page.get_by_label("Total")).to_contain_text("227.30")
    send(page)
    page.get_by_role("link", name="Expenses 3 · Receipt").click()
    expect(page.locator(".has-error [type=file]")).to_be_focused()
    page.locator(".has-error [type=file]").set_input_files(receipt)
    send(page)
    expect(page.locator(".receipt")).to_contain_text("3. Date of expense: 2030-05-07; Category: Accommodation")


def invite(page, colleague, form_url):
    page.goto(form_url.partition("/forms/")[0] + "/settings/people/")
    page.fill("main [name=name]", "Sam")
    page.get_by_role("button", name="Make a link").click()
    colleague.goto(page.input_value("[data-copy-source]"))
    colleague.fill("[name=username]", "sam")
    colleague.fill("[name=password]", PASSWORD)
    colleague.click("main button")
    expect(colleague.locator("#message")).to_be_visible()
    page.goto(form_url)
    run = ask(page, "Let sam set statuses")
    run.get_by_role("button", name="Let sam").click()
    expect(run.locator(".reply")).to_contain_text("set their statuses")
    return colleague
