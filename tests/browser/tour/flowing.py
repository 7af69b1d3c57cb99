"""An ending, a quoted answer and dependent lists, in the editor and on the page."""

from playwright.sync_api import expect


def flow(site):
    words = site.words
    too_young = {"field": "age", "op": "lt", "value": 18}
    towns = [{"label": str(number), "parent": "north"} for number in range(201)]
    elements = [
        {"key": "name", "type": "text", "label": words("Name", "姓名")},
        {"key": "age", "type": "number", "label": words("Age", "年龄")},
        {"key": "young", "type": "ending", "label": words("Adults only.", "仅限成年人。"), "show_if": too_young},
        {"key": "day", "type": "date", "label": words("Which day, {{name}}?", "{{name}}，哪天来？"), "min": "today"},
        {"key": "wing", "type": "radio", "label": words("Wing", "楼区"), "options": [{"value": "north", "label": "N"}]},
        {"key": "room", "type": "select", "label": words("Room", "房间"), "options": towns, "depends_on": "wing"},
    ]
    form = site.publish({"name": words("Open day", "开放日"), "elements": elements})
    page = site.open(form.link, site.visitor)
    page.fill("[name=name]", site.username)
    yield "quoted", page
    page.fill("[name=age]", "9")
    yield "ended", page
    site.answer(form, {"name": site.username, "age": 9})
    yield "screened out", site.open(f"{form.path}/responses/")
    page = site.open(f"{form.path}/")
    page.click("[data-choose=pane][value=questions]")
    for key, shown in (("day", "[name='min.today']"), ("room", "#edit-as-table")):
        page.click(f"#name-{key}")
        expect(page.locator(shown)).to_be_visible()
        yield f"editing the {key}", page
        page.click("[data-act=outline]")
    page.click("#outline-add")
    page.click("#type-lists")
    page.fill(
        "#edit-table", words("Faculty | Course\nArts | Music\nArts | Drama", "学院|专业\n文学院|中文\n文学院|历史")
    )
    yield "a table", page
    page.click("#lists-save")
    page.locator(".outline li .outline-item").last.click()
    expect(page.locator("[name='options.1.parent']")).to_be_visible()
    yield "dependent options", page
