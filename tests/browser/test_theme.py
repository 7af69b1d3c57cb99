"""A themed form as a respondent gets it: readable in any colour, and light to load."""

import pytest
from babel import Locale
from playwright.sync_api import expect

from tests.browser.tour.inspection import COLOUR_RULES, axe_faults
from tests.forms_backend.themes.samples import picture

MOST_BYTES = 21_500
COUNTRIES = [name for code, name in Locale("en").territories.items() if code.isalpha()]
SESSIONS = [f"{topic} for {who}" for topic in ("Pottery", "Drawing", "Weaving", "Printing") for who in COUNTRIES[:6]]
TICKETS = [{"label": "Standard", "price": 120, "capacity": 80}, {"label": "Student", "price": 45, "capacity": 20}]
STAYS = {"field": "ticket", "op": "equals", "value": "standard"}
TICKET = {
    "key": "ticket",
    "type": "radio",
    "label": "Which ticket would you like?",
    "options": TICKETS,
    "required": True,
}
STARS = {"type": "rating", "label": "How was last year's conference?", "help": "Skip this if you missed it."}
LIKELY = {"key": "likely", "type": "scale", "label": "How likely are you to recommend us?", "min": 0, "max": 10}
PROOF = {"type": "file", "label": "Proof of student status", "help": "A photo of your card is enough."}


def ten_questions(countries, *three_more):
    return [
        TICKET,
        STARS,
        {"type": "page_break", "label": "About you"},
        {"type": "select", "label": "Country of residence", "options": COUNTRIES[:countries], "required": True},
        *three_more,
        {"type": "page_break", "label": "Last things"},
        {
            "type": "ranking",
            "label": "Rank what matters most",
            "options": ["Talks", "Workshops", "Food", "Meeting people"],
        },
        PROOF,
        {"type": "signature", "label": "I agree to the code of conduct", "show_if": STAYS},
        {"type": "calculated", "label": "Total to pay", "formula": {"field": "ticket"}, "money": True},
    ]


HEAVY = {
    "every script and style": ten_questions(
        30,
        {"type": "matrix", "label": "Rate the venue", "rows": ["Rooms", "Food"], "options": ["Poor", "Fair", "Good"]},
        {"type": "address", "label": "Where should we post your badge?"},
        {"type": "checkboxes", "label": "Sessions that interest you", "options": SESSIONS},
    ),
    "a very long list": ten_questions(
        120, *({"type": kind, "label": f"Your {kind}"} for kind in ("email", "phone", "url"))
    ),
}
DOWNLOADS = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
  .filter((entry) => entry.initiatorType !== "img").map((entry) => [entry.name, entry.encodedBodySize])"""


@pytest.fixture(scope="module")
def publish(shared_server):
    with shared_server.client(headers={"Authorization": f"Bearer {shared_server.token('designer')}"}) as rest:

        def with_images(elements, **settings):
            settings |= {"currency": "EUR", "closes_at": "2999-05-10T18:00", "allow_corrections": True}
            about = "Two days of talks and workshops by the river. Lunch is included, and there is a dinner on Friday."
            body = {"name": "Makers' conference", "description": about, "elements": elements, "settings": settings}
            path = "/api/v1/forms/" + rest.post("/api/v1/forms", json=body).json()["form_id"]
            for place in ("logo", "cover"):
                rest.post(f"{path}/images/{place}", files={"file": picture().read()}).raise_for_status()
            return rest.post(f"{path}/publish").raise_for_status().json()["share_url"]

        yield with_images


@pytest.mark.parametrize("form", HEAVY)
def test_ten_heavy_questions_transfer_about_21_kb(page, publish, form):
    page.goto(publish(HEAVY[form], accent_color="#0a7", color_scheme="dark"))
    expect(page.locator(".progress")).to_be_visible()
    sizes = dict(page.evaluate(DOWNLOADS))
    assert len(sizes) == 4 and all(sizes.values()), "the page, its styles, its colours and its script"
    assert sum(sizes.values()) <= MOST_BYTES, sizes


@pytest.mark.parametrize(("accent", "rgb"), [("#ff0", "255, 255, 0"), ("#fff", "255, 255, 255"), ("#000", "0, 0, 0")])
def test_text_stays_readable_in_the_hardest_colours(page, publish, accent, rgb):
    def faults_in_light_and_dark():
        found = []
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            page.wait_for_function("() => !document.getAnimations().length")
            found += axe_faults(page, COLOUR_RULES)
        return found

    page.goto(publish([TICKET, STARS, LIKELY, PROOF], accent_color=accent))
    expect(page.locator(".send")).to_have_css("background-color", f"rgb({rgb})")
    page.get_by_label("Standard").check()
    page.locator("[name=likely][value='9']").check()
    assert faults_in_light_and_dark() == []
    page.click(".send")
    expect(page.locator(".private-link a")).to_be_visible()
    assert faults_in_light_and_dark() == []


@pytest.mark.parametrize(
    ("scheme", "device", "rgb"), [("dark", "light", "21, 21, 24"), ("light", "dark", "255, 255, 255")]
)
def test_a_chosen_scheme_overrules_the_device(new_page, publish, scheme, device, rgb):
    page = new_page(color_scheme=device)
    page.goto(publish([TICKET], color_scheme=scheme, accent_color="#800020"))
    expect(page.locator("body")).to_have_css("background-color", f"rgb({rgb})")
    assert page.evaluate("[...document.images].map((image) => image.naturalWidth)") == [300, 300]
    assert axe_faults(page) == []
