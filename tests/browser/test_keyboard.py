"""The main job with keys alone, and what a screen reader is told."""

import threading

from playwright.sync_api import expect

from tests.browser.test_walk import questions, say
from tests.browser.tour.content import every_field
from tests.model_server import ModelServer, Says
from tests.servers import PASSWORD

MOST_TABS = 150

# Stars, steps and file boxes lie unseen over their picture, and the message box leaves the ring to its frame.
FOCUS_FAULT = """() => {
  const control = document.activeElement;
  if (control.matches("body, iframe")) return "";
  const isRinged = (part) => part && getComputedStyle(part).outlineStyle !== "none";
  const isUnseen = getComputedStyle(control).opacity === "0";
  const rings = isUnseen ? [control.nextElementSibling, control.parentElement] : [control];
  const box = control.getClientRects()[0];
  const points = [0.1, 0.5, 0.9].map((part) => [box.x + box.width * part, box.y + box.height * part]);
  const isInSight = points.some(([x, y]) => control.contains(document.elementFromPoint(x, y)));
  if (!isInSight) return `covered: ${control.outerHTML}`;
  // The button inside a date or time box has a ring of its own.
  const hasRing = rings.some(isRinged) || control.matches(".composer textarea, input:not(:focus)");
  return hasRing ? "" : `no ring: ${control.outerHTML}`;
}"""


def has_focus(control):
    return control.evaluate("control => control === document.activeElement")


def tab_to(control, key="Tab"):
    """Every control on the way must show its focus, and be in sight."""
    page = control.page
    expect(control).to_be_attached()
    for _ in range(MOST_TABS):
        if has_focus(control):
            return page.keyboard
        page.keyboard.press(key)
        assert page.evaluate(FOCUS_FAULT) == ""
    raise AssertionError(f"{key} never reaches {control}")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def follow(link):
    with link.page.expect_navigation():
        tab_to(link).press("Enter")


def step_each_part(box):
    """Which parts a date or a time has, and in which order, is up to the machine's language."""
    keyboard = tab_to(box)
    while has_focus(box):
        keyboard.press("ArrowUp")
        keyboard.press("Tab")


def test_make_publish_and_manage_a_form(server, become_owner, new_page):
    page = become_owner(new_page(reduced_motion="reduce"), server)
    message = page.locator("#message")
    tab_to(message).type("A form with name and email\n")
    expect(questions(page)).to_have_count(2)
    tab_to(message).type("add a phone number\n")
    expect(page.locator(".reply")).to_have_count(2)
    tab_to(message).type("add a birthday\n")
    expect(page.locator(".reply")).to_have_count(3)

    tab_to(page.locator("#undo")).press("Enter")
    expect(page.locator("#redo")).to_be_enabled()
    expect(page.locator(".reply")).to_have_count(4)
    expect(page.locator("#undo")).to_be_focused()

    tab_to(button(page, "History")).press("Enter")
    expect(button(page, "Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "History")).to_be_focused()

    tab_to(button(page.locator(".run").last, "Publish"), "Shift+Tab").press("Enter")
    expect(page.locator(".share-card")).to_be_visible()
    expect(message).to_be_focused()

    follow(page.get_by_role("link", name="Share", exact=True))
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to content")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Open form")).to_be_focused()

    actions = page.get_by_role("button", name="Actions for")
    tab_to(actions, "Shift+Tab").press("Enter")
    tab_to(button(page, "Rename")).press("Enter")
    expect(page.get_by_label("Form name")).to_be_focused()
    page.keyboard.type(" \n")
    expect(page.locator("#rename-error")).to_be_visible()
    page.keyboard.press("Escape")
    expect(actions).to_be_focused()

    page.set_viewport_size({"width": 320, "height": 640})
    tab_to(button(page, "Show your forms")).press("Enter")
    tab_to(button(page, "Sign out"))
    tab_to(page.get_by_role("link", name="Responses"))
    expect(page.locator("#sidebar")).to_be_hidden()


def test_answer_every_field_type_and_read_the_response(server, owner_page, new_page):
    with server.client(headers={"Authorization": f"Bearer {server.token()}"}) as api:
        definition = every_field(lambda english, chinese: english)
        path = "/forms/" + api.post("/api/v1/forms", json=definition).json()["form_id"]
        page = new_page(viewport={"width": 640, "height": 400}, forced_colors="active")
        page.goto(api.post(f"/api/v1{path}/publish").json()["share_url"])

        tab_to(button(page, "Submit"), "Shift+Tab").press("Enter")
        expect(page.locator("main > .summary")).to_be_focused()
        tab_to(page.get_by_role("link", name="Name")).press("Enter")
        expect(page.locator("#f-name")).to_be_focused()
        purposes = [page.get_attribute(f"#f-{key}", "autocomplete") for key in ("name", "email", "phone", "home")]
        assert purposes == ["name", "email", "tel", "address-line1"]

        typed = {"name": "Ada", "email": "ada@example.org", "phone": "020 7946 0000", "site": "example.org"}
        for name, text in (typed | {"secret": PASSWORD, "again": PASSWORD}).items():
            tab_to(page.locator(f"#f-{name}")).type(text)
        for name in ("born", "arrival", "pickup"):
            step_each_part(page.locator(f"#f-{name}"))
        for name, text in {
            "home.line1": "1 Kiln Lane",
            "home.city": "Leeds",
            "ticket": " ",
            "people": "2",
            "level": "E",
        }.items():
            tab_to(page.locator(f"[name='{name}']").first).type(text)
        tab_to(page.get_by_role("combobox", name="Room")).type("12\n")
        for name in ("topics", "visited", "dinner"):
            tab_to(page.locator(f"[name={name}]").first).press("Space")
        tab_to(page.locator("#f-diet")).type("No nuts")
        for name in ("stars", "recommend", "views.o1", "views.o2"):
            tab_to(page.locator(f"[name='{name}']").first).press("ArrowRight")
        tab_to(button(page, "Move up: Firing")).press("Enter")
        with page.expect_file_chooser() as chooser:
            tab_to(page.locator("#f-cv")).press("Space")
        chooser.value.set_files({"name": "cv.pdf", "mimeType": "", "buffer": b"%PDF-1.4\n"})
        tab_to(page.locator("#f-signed")).type("Ada Okafor")
        tab_to(page.locator("#f-agreed")).press("Space")
        tab_to(button(page, "Submit")).press("Enter")
        expect(page).to_have_title("Thank you! · Pottery day")
        answers = api.get(f"/api/v1{path}/responses").json()["items"][0]["answers"]
    assert [key for key, answer in answers.items() if answer is None] == ["source"]
    assert (answers["total"], answers["room"], answers["order"]) == (80, "o12", ["o1", "o3", "o2"])

    owner_page.goto(f"{server.url}{path}/responses/")
    tab_to(button(owner_page, "Delete this response"))  # Past every heading, and under the sticky column.
    follow(owner_page.locator("tbody th a"))
    expect(owner_page.locator("dl")).to_contain_text("No nuts")


def test_progress_and_replies_are_announced_once(start_server, become_owner, page):
    with ModelServer(Says("", after=threading.Event())) as model:
        server = start_server(**model.env)
        become_owner(page, server)
        announced = page.get_by_role("log").locator("p")
        tab_to(page.locator("#message")).type("A form with a shoe size\n")
        expect(announced.last).to_have_text("Working on it…")
        tab_to(button(page, "Stop"), "Shift+Tab").press("Enter")
        expect(announced.filter(has_text="Stopped")).to_have_count(1)
        expect(page.locator("#message")).to_be_focused()

    server.stop()
    expect(announced.last).to_contain_text("Reconnecting")
    server.env = {}
    server.start()
    say(page, "A form with name and email")
    say(page, "remove the passport")
    expect(announced.last).to_have_text("Not done, or not understood “remove the passport”")
    for once in ("Stopped", "Reconnecting", "with 2 questions."):
        expect(announced.filter(has_text=once)).to_have_count(1)

    page.reload()
    say(page, "add a phone number")
    expect(announced.last).to_contain_text("Added “Phone")
    expect(announced.filter(has_text="with 2 questions")).to_have_count(0)
