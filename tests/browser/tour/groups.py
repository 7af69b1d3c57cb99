"""A repeating group, from its editor to its figures."""

from playwright.sync_api import expect


def groups(site):
    words = site.words
    kinds = [{"value": "taxi", "label": words("Taxi", "打车")}, {"value": "meal", "label": words("Meal", "餐饮")}]
    line = [
        {"key": "day", "type": "date", "label": words("Date", "日期")},
        {"key": "kind", "type": "select", "label": words("Kind", "类别"), "options": kinds, "required": True},
        {"key": "what", "type": "text", "label": words("What was it for?", "事由")},
        {"key": "cost", "type": "number", "label": words("Amount", "金额"), "required": True},
        {"key": "scan", "type": "file", "label": words("Receipt", "发票")},
    ]
    total = {"key": "total", "type": "calculated", "label": words("Total", "合计"), "money": True}
    elements = [
        {"key": "name", "type": "text", "label": words("Name", "姓名")},
        {"key": "lines", "type": "group", "label": words("Expenses", "费用明细"), "min": 1, "elements": line},
        total | {"formula": {"field": "lines.cost"}},
    ]
    form = site.publish({"name": words("Expense claim", "费用报销单"), "elements": elements})
    page = site.open(form.link, site.visitor)
    page.select_option("[name='lines.0.kind']", "taxi")
    page.fill("[name='lines.0.cost']", "18.40")
    page.click(".add-row")
    page.fill("[name='lines.1.cost']", "7")
    page.click("button.send")
    expect(page.locator(".has-error")).to_have_count(1)
    yield "rows", page
    rows = {"0.kind": "taxi", "0.cost": "18.4", "0.day": "2030-05-06", "1.kind": "meal", "1.cost": "7"}
    rows["0.what"] = words("From the station to the client’s office", "从车站到客户办公室")
    answers = {"name": site.username} | {f"lines.{name}": text for name, text in rows.items()}
    site.answer(form, answers, {"lines.0.scan": ("taxi.pdf", b"%PDF")})
    page = site.open(f"{form.path}/responses/")
    yield "table", page
    with page.expect_navigation():
        page.click("tbody th a")
    yield "response", page
    yield "summary", site.open(f"{form.path}/summary/")
    page = site.open(f"{form.path}/")
    page.click("[data-choose=pane][value=questions]")
    expect(page.locator("[data-in-group]")).to_have_count(len(line))
    yield "outline", page
    page.click("#name-lines")
    expect(page.locator("#group-add")).to_be_visible()
    yield "editor", page
    page.click("#group-add")
    page.click("#type-yes_no")
    page.fill("#edit-label", words("Paid by card?", "是否刷卡"))
    page.click("#question-save")
    expect(page.frame_locator("#preview").locator(".row [data-edited][data-type=yes_no]")).to_be_attached()
    yield "a question added", page
