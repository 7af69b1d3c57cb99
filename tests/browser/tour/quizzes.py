"""A quiz from the editor to its marks, and results that everyone sees."""

from playwright.sync_api import expect

from tests.forms_backend.samples import hidden_inputs


def quizzes(site):
    words = site.words
    elements = [
        {"key": "name", "type": "text", "label": words("Name", "姓名")},
        {"key": "city", "type": "radio", "label": words("What is the capital of Peru?", "秘鲁的首都是哪里？")},
        {"key": "sum", "type": "number", "label": "7 × 8 = ?", "correct": [56], "explanation": "7 × 4 × 2"},
        {"key": "why", "type": "textarea", "label": words("Why do rivers bend?", "河流为什么会弯曲？"), "points": 3},
    ]
    options = [{"value": "lima", "label": words("Lima", "利马")}, {"value": "quito", "label": words("Quito", "基多")}]
    elements[1] |= {"options": options, "correct": ["lima"], "shuffle": True}
    settings = {"time_limit": 60, "pass_mark": 40, "show_marks": "answers"}
    form = site.publish({"name": words("Friday quiz", "周五小测"), "elements": elements, "settings": settings})
    yield "timed", site.open(form.link, site.visitor)
    for answers in ({"sum": "56"}, {"sum": "54", "why": words("The outer bank wears away.", "外岸不断被冲刷。")}):
        sent = hidden_inputs(site.client.get(form.link)) | {"name": site.username, "city": "lima"} | answers
        thanks = site.client.post(form.link, data=sent).headers["Location"]
    yield "marks", site.open(thanks, site.visitor)
    yield "late", site.open(f"{form.link}/late", site.visitor)
    yield "table", site.open(f"{form.path}/responses/")
    page = site.open(f"{form.path}/summary/")
    yield "summary", page
    with page.expect_navigation():
        page.get_by_role("link", name=site.text("Mark by hand")).click()
    yield "marking", page
    page.fill("[name='points.why']", "4")
    with page.expect_navigation():
        site.press("Save and go to the next")
    yield "too many points", page
    page = site.open(f"{form.path}/")
    page.click("[data-choose=pane][value=questions]")
    page.click("#name-sum")
    expect(page.get_by_label(site.text("Right answer"))).to_have_value("56")
    yield "the key in the editor", page


def public_results(site):
    words = site.words
    days = [{"value": "sat", "label": words("Saturday", "周六")}, {"value": "sun", "label": words("Sunday", "周日")}]
    elements = [
        {"key": "name", "type": "text", "label": words("Name", "姓名")},
        {"key": "day", "type": "radio", "label": words("Day", "哪天"), "options": days},
        {"key": "party", "type": "number", "label": words("People", "人数")},
        {"key": "keen", "type": "rating", "label": words("How fit are you?", "体力如何")},
    ]
    settings = {"public_results": ["name", "day", "party"]}
    form = site.publish({"name": words("Hill walk", "爬山接龙"), "elements": elements, "settings": settings})
    for party, (name, day) in enumerate([(site.username, "sat"), ("Bo Li", "sun"), ("张伟", "sat")], 1):
        site.answer(form, {"name": name, "day": day, "party": party, "keen": party + 1})
    yield "told beforehand", site.open(form.link, site.visitor)
    yield "list", site.open(f"{form.link}/results", site.visitor)
    yield "share", site.open(f"{form.path}/share/")
    yield "compared", site.open(f"{form.path}/summary/?by=day")
