"""A form in several languages, from the translator's screen to a respondent who reads from right to left."""

from playwright.sync_api import expect

ARABIC = {
    "Open day": "اليوم المفتوح",
    "Tell us if you can come.": "أخبرنا إن كنت تستطيع الحضور.",
    "Name": "الاسم",
    "Email": "البريد الإلكتروني",
    "Are you coming?": "هل ستحضر؟",
    "Workshop": "ورشة العمل",
    "Pottery": "الفخار",
    "Music": "الموسيقى",
    "How well do you know us?": "ما مدى معرفتك بنا؟",
    "Not at all": "إطلاقًا",
    "Very well": "جيدًا جدًا",
}


def translating(site):
    workshops = [{"label": "Pottery", "capacity": 12}, "Music"]
    elements = [
        {"key": "name", "type": "text", "label": "Name", "required": True},
        {"key": "email", "type": "email", "label": "Email"},
        {"key": "coming", "type": "yes_no", "label": "Are you coming?", "required": True},
        {"type": "select", "label": "Workshop", "options": workshops},
        {"type": "scale", "label": "How well do you know us?", "min_label": "Not at all", "max_label": "Very well"},
    ]
    settings = {"translations": {"ar": ARABIC}, "closes_at": "2090-05-10", "time_zone": "Africa/Cairo"}
    heading = {"name": "Open day", "description": "Tell us if you can come."}
    form = site.publish({**heading, "elements": elements, "settings": settings})

    page = site.open(f"{form.path}/translations/")
    page.select_option("main [name=language]", "es")
    site.press("Add a language")
    page.get_by_label("Open day", exact=True).fill("Jornada de puertas abiertas")
    page.get_by_label("Are you coming?").fill("¿Vas a venir?")
    site.press("Save")
    expect(page.locator("main [aria-current] .badge")).to_contain_text("9")
    site.edit(form, {"op": "update", "key": "coming", "changes": {"label": "Are you all coming?"}})
    yield "side by side", site.open(f"{form.path}/translations/?lang=es")

    page = site.open(form.link, site.visitor)
    page.fill("[name=email]", "layla@example")
    with page.expect_navigation():
        page.get_by_role("button", name="العربية").click()
    page.press("[name=email]", "Enter")
    expect(page.locator("[data-about]")).to_have_count(3)
    yield "from right to left", page
    page.check("[name=coming][value=yes]")
    yield "thanks", site.submit(page, email="layla@example.org", name="ليلى")
