import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.respondents.steps import (
    COMPANION,
    CV,
    CV_FILE,
    GUEST,
    NOTE,
    PAGED,
    PASSWORD,
    SIZE,
    SUMMARY,
    expect_thanks,
    lose_the_reply,
    press,
    submit,
)
from tests.forms_backend.samples import EMAIL, NAME, definition

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {get() { throw new DOMException("Blocked", "SecurityError"); }});"""


def test_a_visitor_on_a_small_phone_is_led_from_errors_to_thanks(page, visit):
    page.set_viewport_size({"width": 320, "height": 568})
    form = visit(NAME, EMAIL, SIZE)
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Email").fill("ada@")
    press(page, "Submit")

    expect(page.locator(SUMMARY)).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.get_by_role("link", name="Size").click()
    page.keyboard.press("Space")
    page.get_by_role("textbox", name="Email").clear()
    page.get_by_label("Email").fill("ada@example.org")
    page.keyboard.press("Enter")

    expect_thanks(page)
    assert form.answers("name") == ["Ada"]


def test_the_summary_links_to_each_control_and_each_is_tied_to_its_error(page, visit):
    visit(SIZE, CV)
    press(page, "Submit")
    expect(page.locator(SUMMARY)).to_be_focused()
    for label, key in (("Size", "size"), ("CV", "cv")):
        page.locator(SUMMARY).get_by_role("link", name=label).click()
        control = page.locator(f"[name={key}]").first
        expect(control).to_be_focused()
        expect(control).to_have_attribute("aria-invalid", "true")
        assert f"error-{key}" in control.get_attribute("aria-describedby").split()
        expect(page.locator(f"#error-{key}")).to_be_visible()


def test_choices_and_their_questions_are_still_there_after_an_error_and_after_back(page, visit):
    form = visit(NAME, GUEST, COMPANION)
    expect(page.get_by_label("Companion")).to_be_hidden()
    page.get_by_label("Yes").check()
    page.get_by_label("Companion").fill("Cy")
    press(page, "Submit")
    expect(page.locator(SUMMARY)).to_be_focused()
    for name in ("Ada", "Ada", "Bo"):
        expect(page.get_by_label("Yes")).to_be_checked()
        expect(page.get_by_label("Companion")).to_be_visible()
        page.get_by_label("Name").fill(name)
        submit(page)
        page.go_back()
    assert sorted(form.answers("name")) == ["Ada", "Bo"]
    assert form.answers("companion") == ["Cy", "Cy"]


@pytest.mark.parametrize("frame_options", ["", 'sandbox="allow-scripts allow-forms" '])
def test_it_works_in_another_sites_frame_without_cookies(page, publish, other_site, frame_options):
    form = publish(*PAGED)
    page.add_init_script(BLOCK_STORAGE)
    page.goto(other_site(form.embed_code.replace("<iframe ", f"<iframe {frame_options}")))
    frame = page.frame_locator("iframe")
    frame.get_by_label("Name").fill("Ada")
    press(frame, "Next")
    submit(frame)
    assert (form.answers("name"), page.context.cookies()) == (["Ada"], [])


def test_the_enter_that_picks_a_candidate_sends_nothing(page, visit):
    form = visit(NAME)
    page.get_by_label("Name").fill("li")
    page.get_by_label("Name").evaluate(
        """input => {
          input.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", keyCode: 229, bubbles: true}));
          input.form.requestSubmit();
        }"""
    )
    page.get_by_label("Name").fill("李")
    submit(page)
    assert form.answers("name") == ["李"]


def test_each_page_is_checked_and_hidden_pages_are_skipped(page, visit):
    form = visit(*PAGED)
    expect(page.get_by_text("Page 1 of 2")).to_be_visible()
    press(page, "Next")
    expect(page.locator(SUMMARY)).to_contain_text("Please check 1 answer")
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Yes").check()
    page.get_by_label("Name").press("Enter")
    expect(page.get_by_text("Page 2 of 3")).to_be_visible()
    expect(page.locator(SUMMARY)).to_have_count(0)

    page.get_by_label("Companion").fill("Cy")
    press(page, "Back")
    page.get_by_label("No", exact=True).check()
    page.get_by_role("button", name="Next").dblclick()
    expect(page.get_by_role("heading", name="Last things")).to_be_visible()
    assert form.answers("name") == []
    submit(page)
    assert (form.answers("name"), form.answers("companion")) == (["Ada"], [None])


def test_offline_only_blanks_hold_a_page_and_a_refusal_reopens_it(page, visit):
    visit(*PAGED)
    page.context.set_offline(True)
    press(page, "Next")
    expect(page.get_by_label("Name")).to_be_focused()
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Email").fill("ada@")
    press(page, "Next")
    expect(page.get_by_label("Note")).to_be_visible()
    page.context.set_offline(False)
    press(page, "Submit")
    expect(page.locator(SUMMARY)).to_be_focused()
    expect(page.get_by_role("textbox", name="Email")).to_be_visible()


def test_a_file_from_the_first_page_arrives_once_and_whole(page, visit):
    form = visit(CV, *PAGED[-2:])
    page.locator("[type=file]").set_input_files(CV_FILE)
    for button in ("Next", "Back", "Next"):
        press(page, button)
    submit(page)
    assert [[file["size"] for file in files] for files in form.answers("cv")] == [[len(CV_FILE["buffer"])]]


def test_answers_but_not_passwords_outlast_a_closed_tab_until_they_are_sent(page, visit):
    form = visit(NAME, PASSWORD, GUEST, COMPANION)
    page.get_by_label("Password").fill("plum-kettle-river")
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Yes").check()
    assert "plum" not in page.evaluate("JSON.stringify([localStorage, history.state])")
    tab = page.context.new_page()
    page.close()

    tab.goto(form.url)
    expect(tab.get_by_label("Name")).to_have_value("Ada")
    tab.get_by_label("Companion").fill("Cy")
    submit(tab)
    tab.goto(form.url)
    expect(tab.get_by_label("Name")).to_have_value("")


@pytest.mark.parametrize("script", ["", BLOCK_STORAGE], ids=["storage", "no storage"])
def test_a_reload_keeps_the_page_and_the_answers_until_start_again(page, visit, script):
    page.add_init_script(script)
    visit(*PAGED)
    page.get_by_label("Name").fill("Ada")
    press(page, "Next")
    page.get_by_label("Note").fill("Late")
    page.reload()
    expect(page.get_by_role("textbox", name="Note")).to_have_value("Late")
    with page.expect_navigation():
        press(page, "Start again")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("")


def test_a_links_values_win_over_saved_ones(page, visit):
    form = visit(NAME, NOTE)
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Note").fill("Late")
    page.goto(f"{form.url}?name=Bo")
    expect(page.get_by_label("Note")).to_have_value("Late")
    expect(page.get_by_label("Name")).to_have_value("Bo")


def test_a_correction_starts_from_what_was_sent_and_not_from_saved_answers(page, visit):
    form = visit(*PAGED, allow_corrections=True)
    page.get_by_label("Name").fill("Ada")
    press(page, "Next")
    submit(page)
    private_link = page.url.removesuffix("/thanks")
    page.goto(form.url)
    page.get_by_label("Name").fill("Bo")

    page.goto(private_link)
    expect(page.get_by_label("Name")).to_have_value("Ada")
    press(page, "Next")
    page.get_by_label("Note").fill("Late")
    page.locator(".actions [type=submit]").click()
    expect(page.locator(".receipt")).to_contain_text("Late")
    assert (form.answers("name"), form.answers("note")) == (["Ada"], ["Late"])


def test_the_preview_has_pages_and_live_totals_too(owner_page, owner_api, shared_server):
    page = owner_page
    tickets = {"key": "tickets", "type": "number", "label": "Tickets", "required": True}
    total = {"type": "calculated", "label": "Total", "formula": {"product": [{"field": "tickets"}, 12]}}
    form_id = owner_api.post("/api/v1/forms", json=definition(tickets, total, *PAGED[-2:])).json()["form_id"]
    page.goto(shared_server.url + reverse("forms:preview", args=[form_id]))
    press(page, "Next")
    expect(page.locator(SUMMARY)).to_be_focused()
    page.get_by_label("Tickets").fill("3")
    expect(page.locator("output")).to_have_text("36")
    press(page, "Next")
    submit(page)


@pytest.mark.parametrize(
    "fail",
    [pytest.param(lose_the_reply, marks=pytest.mark.chromium), lambda route: route.fulfill(status=502)],
    ids=["dropped", "502"],
)
def test_an_unconfirmed_send_is_retried_with_its_files_and_counts_once(page, visit, fail):
    form = visit(NAME, CV)
    page.clock.install()
    page.get_by_label("Name").fill("Ada")
    page.locator("[type=file]").set_input_files(CV_FILE | {"buffer": b"%PDF-1.4\n"})
    page.route("**/*?send", fail, times=1)
    press(page, "Submit")
    expect(page.get_by_text("Not confirmed yet")).to_be_visible()
    page.clock.fast_forward(2000)
    expect_thanks(page)
    assert [[file["name"] for file in files] for files in form.answers("cv")] == [["简历.pdf"]]


@pytest.mark.chromium
def test_two_taps_a_reload_and_another_send_take_one_seat(page, visit):
    form = visit(NAME, max_responses=2)
    page.get_by_label("Name").fill("Ada")
    page.route("**/*?send", lose_the_reply)
    page.get_by_role("button", name="Submit").dblclick()
    expect(page.get_by_text("Not confirmed yet")).to_be_visible()
    page.reload()
    page.unroute_all()
    submit(page)
    assert form.answers("name") == ["Ada"]


@pytest.mark.chromium
def test_without_scripts_it_is_one_long_page_with_conditions_in_words(new_page, publish):
    form = publish(*PAGED, CV)
    page = new_page(java_script_enabled=False)
    page.goto(form.url)
    assert "only if “Bringing someone?” is “Yes”" in page.inner_text("main")
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Note").fill("Late")
    page.locator("[type=file]").set_input_files(CV_FILE)
    submit(page)
    assert form.answers("note") == ["Late"]


def test_the_deadline_the_seats_and_the_owners_button_are_shown(page, visit):
    visit(NAME, closes_at="2999-05-10T18:00", time_zone="Asia/Shanghai", max_responses=7, submit_label="Book")
    expect(page.locator(".facts")).to_contain_text("2999 at 18:00 (Asia/Shanghai)")
    expect(page.locator(".facts")).to_contain_text("7")
    press(page, "Book")
    expect(page.locator(SUMMARY)).to_be_focused()


# Embedded on another site

LONG = [{"key": f"q{number}", "type": "textarea", "label": f"Story {number}"} for number in range(8)]
BLOCK_COOKIES = 'Object.defineProperty(document, "cookie", {get: () => "", set() { throw new Error("Blocked"); }});'
ARTICLE = '<!doctype html><div style="height:1200px">Article</div>{}<div style="height:2000px">Comments</div>'


@pytest.fixture
def embed(page, publish, other_site):
    def publish_and_embed(*elements, rewrite=str):
        form = publish(*elements)
        page.add_init_script(BLOCK_STORAGE)
        page.add_init_script(BLOCK_COOKIES)
        page.goto(other_site(ARTICLE.format(rewrite(form.embed_code))))
        return form, page.frame_locator("iframe")

    return publish_and_embed


def fitted_height(page, frame):
    expect(frame.locator("html.fitted")).to_be_attached()
    height = frame.locator("html").evaluate("root => Math.ceil(root.getBoundingClientRect().height)")
    expect(page.locator("iframe").first).to_have_css("height", f"{height}px")
    return height


def test_the_frame_fits_the_form_and_errors_and_thanks_come_into_view(page, embed):
    form, frame = embed(NAME, *LONG)
    blank = fitted_height(page, frame)
    assert blank > 1000 and page.evaluate("scrollY") == 0

    press(frame, "Submit")
    expect(frame.locator(SUMMARY)).to_be_in_viewport(ratio=1)
    assert fitted_height(page, frame) > blank

    frame.get_by_label("Name").first.fill("Ada")
    submit(frame)
    assert fitted_height(page, frame) < blank
    expect(frame.get_by_role("heading", name="Thank you!")).to_be_in_viewport(ratio=1)
    assert (form.answers("name"), page.context.cookies()) == (["Ada"], [])


def test_a_new_page_of_an_embedded_form_starts_at_its_top(page, embed):
    _form, frame = embed(*LONG, {"type": "page_break", "label": "Last things"}, NOTE)
    first_page = fitted_height(page, frame)
    press(frame, "Next")
    expect(frame.get_by_text("Last things")).to_be_in_viewport()
    assert fitted_height(page, frame) < first_page


@pytest.mark.chromium  # Firefox lets no page make a message that seems to come from another origin's window.
def test_the_embed_script_heeds_only_frames_from_its_own_server(page, embed):
    _form, frame = embed(NAME)
    height = fitted_height(page, frame)
    heights = page.evaluate(
        """() => {
          const frame = document.querySelector("iframe"), ours = new URL(frame.src).origin;
          const senders = [[location.origin, frame.contentWindow], [ours, window], [ours, frame.contentWindow]];
          return senders.map(([origin, source]) => {
            dispatchEvent(new MessageEvent("message", {origin, source, data: {formagent: "fit", height: 5}}));
            return frame.offsetHeight;
          });
        }"""
    )
    assert heights == [height, height, 5]


def test_the_embed_code_works_on_a_site_that_strips_scripts(page, embed):
    form, frame = embed(NAME, *LONG, rewrite=lambda code: code.partition("<script")[0])
    frame.get_by_label("Name").fill("Ada")
    submit(frame)
    expect(page.locator("iframe")).to_have_css("height", "720px")
    assert form.answers("name") == ["Ada"]


def test_a_searchable_list_at_the_bottom_of_a_frame_is_shown_whole(page, embed):
    _form, frame = embed({"type": "select", "label": "Town", "options": [f"Town {number}" for number in range(30)]})
    closed = fitted_height(page, frame)
    frame.get_by_role("combobox").click()
    bottom = frame.get_by_role("listbox").evaluate("list => list.getBoundingClientRect().bottom + scrollY")
    assert closed < bottom < fitted_height(page, frame)


def test_a_very_long_word_never_scrolls_a_small_phone_sideways(page, publish):
    word = "Donaudampfschifffahrtsgesellschaftskapitänswitwenrente" * 2
    listed = {"options": [word[:99], "Short"]}
    kinds = {kind: {} for kind in ("text", "consent", "heading", "paragraph", "file", "signature", "address")}
    kinds |= dict.fromkeys(["radio", "select", "checkboxes", "ranking"], listed)
    kinds |= {"matrix": listed | {"rows": [word[:99]]}, "scale": {"min_label": word[:99], "max_label": word[:99]}}
    questions = [{"key": kind, "type": kind, "label": word + kind, **more} for kind, more in kinds.items()]
    form = publish(*questions, submit_label=word[:40], thank_you_message=word)
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(form.url)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.fill("[name=text]", word)
    page.click(".send")
    expect_thanks(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_browser_that_is_too_old_gets_the_form_without_scripts(browser, publish):
    form = publish(*PAGED)
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script("delete Element.prototype.replaceChildren")
        page.goto(form.url)
        assert "only if “Bringing someone?” is “Yes”" in page.inner_text("main")
        page.get_by_label("Name").fill("Ada")
        page.get_by_label("Note").fill("Late")
        submit(page)
    assert form.answers("note") == ["Late"]


def test_ten_plain_questions_transfer_less_than_10_kb(page, visit):
    kinds = ["text", "email", "phone", "number", "date", "textarea", "yes_no", "radio", "select", "checkboxes"]
    listed = {"options": ["In the morning", "In the afternoon", "In the evening"]}
    visit(*({"type": kind, "label": f"Your {kind}", **(listed if kind in kinds[-3:] else {})} for kind in kinds))
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize).filter(Boolean)")
    assert len(sizes) == 3 and sum(sizes) < 10_000, sizes
