"""Changing a form by hand, and a form with a theme."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.tour.content import short_form


def picture(size):
    content = BytesIO()
    Image.new("RGB", size, "teal").save(content, "PNG")
    return {"name": "1.png", "mimeType": "image/png", "buffer": content.getvalue()}


def open_sections(panel):
    expect(panel.locator(".panel-foot .primary")).to_be_visible()
    panel.locator("details").evaluate_all("sections => sections.forEach((section) => (section.open = true))")


def questions(site):
    page = site.open(f"{site.survey.path}/")
    panel = page.locator("#questions-panel")
    page.click("[data-choose=pane][value=questions]")
    expect(page.locator("#outline-add")).to_be_visible()
    yield "outline", page
    page.click("#outline-add")
    expect(page.locator("#types-title")).to_be_visible()
    yield "types", page
    site.press("All questions", panel)
    page.click("#outline-title")
    open_sections(panel)
    yield "title", page
    for key in ("ticket", "topics", "home", "cv", "total", "diet"):
        site.press("All questions", panel)
        page.click(f"#name-{key}")
        open_sections(panel)
        yield f"editing {key}", page


def settings(site):
    form = site.draft(short_form(site.words, site.words("Harvest fair", "丰收市集")))
    page = site.open(f"{form.path}/")
    panel = page.locator("#settings-panel")
    page.click("[data-choose=pane][value=settings]")
    expect(panel.locator(".panel-foot .primary")).to_be_visible()
    yield "folded", page

    open_sections(panel)
    panel.locator("[name=accent_color]").fill("#ffd400")
    for number, (place, size) in enumerate({"logo": (120, 60), "cover": (1200, 400)}.items(), 1):
        panel.locator(f"[name={place}_file]").set_input_files(picture(size))
        expect(panel.locator("img")).to_have_count(number)
    panel.locator("[name=max_responses]").fill("-1")
    page.click("#settings-save")
    expect(panel.locator("[data-refusal]")).to_be_visible()
    yield "open, with a mistake", page

    panel.locator("[name=max_responses]").fill("20")
    site.edit(form, {"op": "set", "changes": {"settings": {"max_responses": 30}}})
    page.click("#settings-save")
    expect(panel.locator("[name=despite]")).to_be_visible()
    yield "changed elsewhere", page

    panel.locator("[name=despite]").click()
    expect(panel.locator(".when-saved")).to_be_visible()
    link = site.api("POST", f"{form.path}/publish")["share_url"]
    site.visitor.goto(link)
    yield "themed form", site.visitor
    yield "themed thanks", site.submit(site.visitor, name=site.username)
