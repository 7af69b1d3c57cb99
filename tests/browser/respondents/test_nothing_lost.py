"""Lost replies, other tabs, and forms and responses that change while a page is open."""

import pytest
from playwright.sync_api import expect

from tests.browser.respondents.steps import CV, CV_FILE, NOTE, PAGED, SUMMARY, expect_thanks, press, submit
from tests.forms_backend.samples import EMAIL, NAME

TOTAL = {"key": "total", "type": "calculated", "label": "Total", "formula": {"field": "slot"}}
# The send reaches the server, which answers. The page only hears that the connection broke.
LOSE_REPLIES = """() => {
  const real = fetch;
  window.mendNetwork = () => (window.fetch = real);
  window.fetch = (...request) => real(...request).then(() => Promise.reject(new TypeError("Failed to fetch")));
}"""


def slot(kind="radio", price=10, values=("am", "pm")):
    options = [{"value": value, "label": value.upper(), "capacity": 1, "price": price} for value in values]
    return {"key": "slot", "type": kind, "label": "Slot", "options": options}


def choose(page, kind, value):
    page.select_option("[name=slot]", value) if kind == "select" else page.check(f"[name=slot][value={value}]")


def send_unconfirmed(page):
    page.evaluate(LOSE_REPLIES)
    press(page, "Submit")
    expect(page.get_by_text("Not confirmed yet")).to_be_visible()


def test_a_slip_that_is_mended_after_a_lost_reply_gives_one_response(page, visit):
    form = visit(NAME, max_responses=1)
    page.get_by_label("Name").fill("Adda")
    send_unconfirmed(page)
    page.get_by_label("Name").fill("Ada")
    page.evaluate("mendNetwork(), null")
    submit(page)
    expect(page.get_by_text("first send had already arrived")).to_be_visible()
    assert form.answers("name") == ["Ada"]


@pytest.mark.parametrize("meanwhile", ["nothing", "filled up", "republished"])
def test_a_reload_after_a_lost_reply_keeps_the_seat_and_the_file(page, visit, meanwhile):
    form = visit(NAME, slot(), CV, **({"max_responses": 1} if meanwhile == "filled up" else {}))
    page.get_by_label("Name").fill("Adda")
    choose(page, "radio", "am")
    page.locator("[type=file]").set_input_files(CV_FILE)
    send_unconfirmed(page)
    page.get_by_label("Name").fill("Ada")
    if meanwhile == "republished":
        form.republish(NAME, slot(), CV, NOTE)
    page.goto(form.url)
    expect(page.get_by_role("heading", name="Your response has arrived")).to_be_visible()
    expect(page.locator("[data-seats='slot:am']")).to_have_text("1 left")
    expect(page.locator(".restored")).to_be_visible()
    submit(page)
    [response] = form.responses
    assert (response["answers"]["name"], response["answers"]["slot"]) == ("Ada", "am")
    assert [file["name"] for file in response["answers"]["cv"]] == [CV_FILE["name"]]


def test_an_old_tab_gets_todays_options_and_prices_with_its_answers(page, visit):
    form = visit(NAME, slot(), TOTAL)
    page.get_by_label("Name").fill("Ada")
    choose(page, "radio", "am")
    form.republish(NAME, slot(price=12, values=("pm", "eve")), TOTAL)
    press(page, "Submit")
    expect(page.locator(SUMMARY)).to_contain_text("“AM” is no longer offered.")
    page.wait_for_load_state()
    choose(page, "radio", "eve")
    submit(page)
    assert (form.answers("name"), form.answers("total")) == (["Ada"], [12])
    page.goto(form.url)
    expect(page.get_by_label("Name")).to_have_value("")


@pytest.mark.parametrize("kind", ["radio", "checkboxes", "select"])
def test_a_saved_choice_that_has_filled_is_named_and_never_dropped(page, visit, kind):
    form = visit(slot(kind, values=("am", "pm", "eve")))
    choose(page, kind, "am")
    form.someone_else_sends(slot="am")
    page.reload()
    expect(page.locator("#error-slot")).to_contain_text("“AM” is full")

    form.someone_else_sends(slot="pm")
    form.rest.delete(f"{form.path}/responses/{form.responses[0]['id']}")
    choose(page, kind, "pm")
    press(page, "Submit")
    expect(page.locator("#error-slot")).to_contain_text("“PM” is full")
    expect(page.locator("[data-seats='slot:am']")).to_contain_text("1 left")
    expect(page.locator("[data-seats='slot:pm']")).to_contain_text("Full")


def test_a_refusal_disables_what_has_filled_and_frees_what_has_not(page, publish):
    form = publish(NAME, slot(values=("am", "pm", "eve")))
    form.someone_else_sends(name="Bo", slot="am")
    page.goto(form.url)
    form.someone_else_sends(name="Cy", slot="pm")
    form.rest.delete(f"{form.path}/responses/{form.responses[0]['id']}")
    press(page, "Submit")
    expect(page.locator("[value=am]")).to_be_enabled()
    expect(page.locator("[value=pm]")).to_be_disabled()


def test_a_saved_choice_that_was_removed_is_pointed_out(page, visit):
    form = visit(slot())
    choose(page, "radio", "am")
    page.reload()
    expect(page.locator(".restored")).not_to_contain_text("has changed", use_inner_text=True)
    form.republish(slot(values=("pm", "eve")))
    page.reload()
    expect(page.locator(".restored")).to_contain_text("has changed", use_inner_text=True)


def test_two_tabs_keep_their_own_answers(page, visit):
    form = visit(NAME)
    page.get_by_label("Name").fill("Ada")
    other = page.context.new_page()
    other.goto(form.url)
    other.get_by_label("Name").fill("Bo")
    page.reload()
    expect(page.get_by_label("Name")).to_have_value("Ada")
    submit(page)
    other.close()
    reopened = page.context.new_page()
    reopened.goto(form.url)
    expect(reopened.get_by_label("Name")).to_have_value("Bo")


@pytest.fixture
def correcting(page, visit):
    form = visit(NAME, EMAIL, allow_corrections=True)
    page.get_by_label("Name").fill("Ada")
    submit(page)
    page.locator(".private-link a").click()
    page.wait_for_url(lambda url: not url.endswith("/thanks"))
    page.get_by_label("Name").fill("Ada L")
    return form, f"{form.path}/responses/{form.responses[0]['id']}"


def test_a_correction_is_told_what_the_owner_changed_meanwhile(page, correcting):
    form, response = correcting
    form.rest.patch(response, json={"answers": {"email": "ada@example.org"}}).raise_for_status()
    press(page, "Save changes")
    expect(page.locator(SUMMARY)).to_contain_text("Email: ada@example.org")
    assert form.answers("email") == ["ada@example.org"]
    page.get_by_label("Email").fill("ada@example.org")
    press(page, "Save changes")
    expect_thanks(page)
    assert form.answers("name") == ["Ada L"]


def test_correcting_a_deleted_response_says_so(page, correcting):
    form, response = correcting
    form.rest.delete(response).raise_for_status()
    press(page, "Save changes")
    expect(page.locator(SUMMARY)).to_contain_text("no longer here")
    expect(page.get_by_label("Name")).to_have_value("Ada L")


def test_a_file_that_was_saved_again_is_asked_for_again(page, visit, tmp_path):
    form = visit(CV, *PAGED[-2:])
    file = tmp_path / "cv.pdf"
    file.write_bytes(b"%PDF-1.4 a first, longer draft")
    page.locator("[type=file]").set_input_files(file)
    press(page, "Next")
    expect(page.get_by_label("Note")).to_be_visible()
    file.write_bytes(b"%PDF-1.4 final")
    press(page, "Submit")
    expect(page.get_by_text("Attach this file again.")).to_be_visible()
    page.locator("[type=file]").set_input_files(file)
    press(page, "Next")
    submit(page)
    assert [[file["size"] for file in files] for files in form.answers("cv")] == [[14]]


def test_next_stops_once_the_form_has_closed(page, visit):
    form = visit(*PAGED)
    page.get_by_label("Name").fill("Ada")
    form.rest.post(f"{form.path}/close")
    press(page, "Next")
    expect(page.locator(SUMMARY)).to_contain_text("This form is closed")
    expect(page.get_by_text("Page 1 of 2")).to_be_visible()


def test_the_browsers_back_and_forward_turn_pages(page, visit):
    visit(*PAGED)
    page.get_by_label("Name").fill("Ada")
    press(page, "Next")
    page.get_by_label("Note").fill("Late")
    page.evaluate("history.back()")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Ada")
    page.evaluate("history.forward()")
    expect(page.get_by_role("textbox", name="Note")).to_have_value("Late")


@pytest.mark.parametrize(
    ("kind", "keys"), [("date", "04312027"), ("date", "040427"), ("time", "09"), ("datetime", "04042027")]
)
def test_an_unfinished_date_or_time_is_an_error_and_not_a_blank(new_page, publish, kind, keys):
    form = publish({"key": "when", "type": kind, "label": "When"})
    page = new_page(locale="en-US")
    page.goto(form.url)
    page.get_by_label("When").press_sequentially(keys)
    press(page, "Submit")
    expect(page.locator("#error-when")).to_be_visible()
    assert form.responses == []


@pytest.mark.parametrize("has_script", [True, pytest.param(False, marks=pytest.mark.chromium)])
def test_an_optional_choice_can_be_taken_back_in_a_correction_too(new_page, publish, has_script):
    form = publish(slot(), {"key": "guest", "type": "yes_no", "label": "Guest"}, allow_corrections=True)
    page = new_page(java_script_enabled=has_script)

    def clear(key):
        question = page.locator(f"[data-key={key}]")
        (question.get_by_role("button", name="Clear") if has_script else question.get_by_label("No answer")).click()

    page.goto(form.url)
    page.get_by_label("Yes").check()
    choose(page, "radio", "am")
    clear("guest")
    submit(page)
    page.locator(".private-link a").click()
    clear("slot")
    press(page, "Save changes")
    expect_thanks(page)
    assert [response["answers"] for response in form.responses] == [{"slot": None, "guest": None}]
