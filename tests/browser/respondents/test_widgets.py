import pytest
from playwright.sync_api import expect

from tests.forms_backend.samples import definition

OTHER = {"label": "Other", "other": True}
TOWNS = [*(f"Town {number}" for number in range(20)), "Zürich", OTHER]
TICKETS = [{"label": "Adult", "price": 12.5, "capacity": 3}, {"label": "Child", "price": 0}, OTHER]
AGREEMENT = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]
QUESTIONS = {
    "born": {"type": "date"},
    "age": {"type": "number", "min": 18, "max": 99},
    "arrival": {"type": "time"},
    "pickup": {"type": "datetime"},
    "stars": {"type": "rating"},
    "recommend": {"type": "scale", "min": 0, "min_label": "Not likely", "max_label": "Very likely"},
    "views": {"type": "matrix", "rows": ["Well run", "Worth the price"], "options": AGREEMENT},
    "fruit": {"type": "ranking", "options": ["Apple", "Pear", "Plum"], "required": True},
    "signed": {"type": "signature", "required": True},
    "home": {"type": "address"},
    "ticket": {"type": "radio", "options": TICKETS},
    "town": {"type": "select", "options": TOWNS},
    "visited": {"type": "checkboxes", "options": TOWNS},
}


@pytest.fixture
def form(rest):
    """The address of a published form in the API."""
    elements = [{"key": key, "label": key.title(), **question} for key, question in QUESTIONS.items()]
    body = definition(*elements) | {"settings": {"region": "US", "time_zone": "America/Los_Angeles"}}
    path = "/api/v1/forms/" + rest.post("/api/v1/forms", json=body).json()["form_id"]
    rest.post(f"{path}/publish").raise_for_status()
    return path


@pytest.fixture
def visit(new_page, rest, form):
    def open_form(**options):
        page = new_page(**options)
        page.goto(rest.get(form).json()["share_url"])
        return page

    return open_form


@pytest.fixture
def send(rest, form):
    def stored_answers(page):
        page.get_by_role("button", name="Submit").click()
        expect(page.locator(".outcome")).to_be_visible()
        return rest.get(f"{form}/responses").json()["items"][0]["answers"]

    return stored_answers


def answer_required(page):
    page.get_by_role("button", name="Keep this order").click()
    page.get_by_label("type your full name").fill("Ann Lee")


@pytest.mark.chromium
def test_everything_can_be_answered_without_javascript(visit, send):
    page = visit(java_script_enabled=False)
    page.get_by_label("Arrival").fill("09:30")
    page.get_by_label("Pickup").fill("2030-05-10T14:30")
    page.get_by_label("4 out of 5").check()
    page.get_by_label("Not likely").check()
    page.get_by_role("radiogroup", name="Well run").get_by_label("Neutral").check()
    for place, fruit in enumerate(["Plum", "Apple", "Pear"], 1):
        page.get_by_label(f"Number {place}").select_option(fruit)
    page.get_by_label("Type your full name to sign").fill("Ann Lee")
    page.get_by_label("Postal code").fill("ls1 4ap")
    page.check("[name=ticket][value=other]")
    page.fill("[name='ticket.other']", "Carer")
    assert {key: answer for key, answer in send(page).items() if answer is not None} == {
        "arrival": "09:30",
        "pickup": "2030-05-10T14:30",
        "stars": 4,
        "recommend": 0,
        "views": {"well_run": "neutral"},
        "fruit": ["plum", "apple", "pear"],
        "signed": {"name": "Ann Lee"},
        "home": {"postcode": "LS1 4AP"},
        "ticket": "other",
        "ticket.other": "Carer",
    }


def test_ranking_searching_and_clearing_by_keyboard(visit, send):
    page = visit()
    answer_required(page)
    page.get_by_role("button", name="Move up: Plum").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Plum is now number 1.")).to_be_attached()
    page.get_by_role("combobox", name="Town").press_sequentially("zur")
    page.keyboard.press("Enter")
    page.get_by_role("searchbox").fill("town 17")
    expect(page.get_by_role("checkbox")).to_have_count(2)
    page.get_by_role("checkbox", name="Town 17").press("Space")
    page.get_by_label("2 out of 5").press("Space")
    page.locator("[data-key=stars]").get_by_role("button", name="Clear").press("Enter")
    answers = send(page)
    assert (answers["fruit"], answers["visited"], answers["stars"]) == (["plum", "apple", "pear"], ["town_17"], None)
    assert answers["town"].endswith("rich")


def drag(page, start, end):
    start.hover()
    page.mouse.down()
    box = end.bounding_box()
    page.mouse.move(box["x"] + 40, box["y"] + box["height"] - 2, steps=8)
    page.mouse.up()


def test_a_dragged_order_and_a_drawing_survive_a_reload(visit, send):
    page = visit()
    page.locator(".ranked").evaluate("list => list.scrollIntoView({block: 'center'})")
    drag(page, page.locator(".ranked .name").first, page.locator(".ranked li").last)
    drag(page, page.locator(".pad svg"), page.locator(".pad svg"))
    strokes = page.locator(".pad path").get_attribute("d")
    page.reload()
    expect(page.locator(".pad path")).to_have_attribute("d", strokes)
    answers = send(page)
    assert (answers["fruit"], answers["signed"]) == (["pear", "plum", "apple"], {"drawing": strokes})


def test_a_date_is_the_same_day_in_every_time_zone(visit, send):
    page = visit(timezone_id="Asia/Tokyo")
    answer_required(page)
    page.get_by_label("Born").fill("2001-05-10")
    assert send(page)["born"] == "2001-05-10"
    expect(page.get_by_text("2001-05-10")).to_be_visible()


def test_an_optional_number_tells_a_blank_from_its_two_errors(visit, send):
    page = visit()
    answer_required(page)
    for typed, error in (("abc", "Enter a number, in digits."), ("17", "Enter 18 or more.")):
        page.fill("[name=age]", typed)
        page.get_by_role("button", name="Submit").click()
        expect(page.locator("[data-key=age] .error")).to_have_text(error)
    page.fill("[name=age]", "")
    assert send(page)["age"] is None
