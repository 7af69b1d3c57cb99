"""Pictures, marked text, one question at a time, and continuing later."""

from playwright.sync_api import expect

from tests.browser.tour.content import options
from tests.forms_backend.themes.samples import picture


def showing(site):
    words = site.words
    dishes = options(words("Pea soup|Fish with new potatoes|Apple pie", "豌豆汤|清蒸鲈鱼配小土豆|苹果派"))
    agreement = options(
        words("Strongly disagree|Disagree|Neutral|Agree|Strongly agree", "很不同意|不同意|一般|同意|非常同意")
    )
    terms = words("I accept [the terms](https://example.org)", "我同意[活动条款](https://example.org)")
    elements = [
        {"key": "dish", "type": "radio", "label": words("Dish", "菜品"), "options": dishes, "required": True},
        {"key": "views", "type": "matrix", "label": "2030", "rows": dishes[:2], "options": agreement},
        {"key": "keen", "type": "scale", "label": words("How hungry?", "有多饿？"), "min": 0, "help": "- 0\n- **10**"},
        {"key": "terms", "type": "consent", "label": terms, "required": True},
    ]
    description = words(
        "**Please bring:**\n- a coat\n- a torch\nSee you there.", "**请带上：**\n- 外套\n- 手电\n到时见。"
    )
    definition = {"name": words("Harvest supper", "丰收晚宴"), "description": description, "elements": elements}
    form = site.publish(definition | {"settings": {"continue_later": True}})

    page = site.open(f"{form.path}/")
    page.click("[data-choose=pane][value=questions]")
    page.click("#name-dish")
    page.check("[data-shows-extras]")
    for box, size in zip(page.locator("ol [data-picture]").all(), [(900, 600), (500, 800)], strict=False):
        _upload(box, picture(size=size).read())
        expect(box.locator("img")).to_be_visible()
    _upload(page.locator("ol [data-picture]").last, b"no image")
    expect(page.locator("[data-picture] .error:visible")).to_have_count(1)
    page.fill("[name='options.0.alt']", words("A green bowl", "一只绿碗"))
    yield "pictures on options", page
    site.press("Save")
    expect(page.locator("[data-news]")).to_be_visible()
    image = site.api("GET", form.path)["definition"]["elements"][0]["options"][0]["image"]
    hall = {"key": "hall", "type": "picture", "label": words("The hall", "礼堂"), "image": image, "help": "2029"}
    site.edit(form, {"op": "add", "element": hall, "after": "dish"})
    page = site.open(f"{form.path}/")
    page.click("[data-choose=pane][value=questions]")
    page.click("#name-hall")
    expect(page.locator("[data-picture] img")).to_be_visible()
    yield "a picture", page

    site.api("POST", f"{form.path}/publish")
    page = site.open(form.link, site.visitor)
    page.check("[value=o1][name=dish]")
    yield "form", page
    with page.expect_navigation():
        site.press("Save and continue later", page)
    yield "saved", page
    link = page.locator(".way-back a").get_attribute("href")
    site.edit(form, {"op": "set", "changes": {"settings": {"one_at_a_time": True}}})
    site.api("POST", f"{form.path}/publish")
    yield "resumed", site.open(link, page)
    for number in (2, 3, 4):
        site.press("Next", page)
        expect(page.locator(".progress")).to_contain_text(f"{number} /")
        yield f"question {number}", page
    site.press("Submit", page)
    expect(page.locator(".error")).to_be_visible()
    yield "an error", page
    yield "gone", site.open(f"{form.link}/c/{'0' * 32}", page)


def _upload(box, content):
    box.locator("[type=file]").set_input_files({"name": "dish.png", "mimeType": "image/png", "buffer": content})
