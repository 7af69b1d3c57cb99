"""What respondents see."""

from playwright.sync_api import expect

from tests.browser.tour.content import CV, answers, paged_form, short_form

SEND = ".actions [type=submit]"


def fields(site):
    page = site.open(site.survey.link, site.visitor)
    yield "blank", page
    page.check("[name=ticket][value=other]")
    page.check("[name=dinner][value=yes]")
    page.check("[name=stars][value='4']")
    page.check("[name=recommend][value='8']")
    name, content = CV["cv"]
    page.set_input_files("[type=file]", {"name": name, "mimeType": "", "buffer": content})
    page.click("[data-key=room] [role=combobox]")
    yield "partly answered", page
    page.reload()
    expect(page.locator(".restored")).to_be_visible()
    yield "restored", page

    definition = site.api("GET", site.survey.path)["definition"]
    for element in definition["elements"]:
        element["required"] = element["type"] not in ("heading", "paragraph", "calculated", "hidden")
    site.open(site.publish(definition | {"name": site.words("Glazing day", "上釉体验日")}).link, page).click(SEND)
    expect(page.locator("[data-key=order] .error")).to_be_visible()
    yield "every error", page

    # axe itself needs scripts, so only the page's own are withheld.
    plain = site.new_page()
    plain.route("**/*.js", lambda route: route.abort())
    yield "without scripts", site.open(site.survey.link, plain)

    yield "first page", site.open(site.publish(paged_form(site.words)).link, page)
    page.fill("[name=name]", site.username)
    page.click(".next")
    expect(page.locator(SEND)).to_be_visible()
    yield "last page", page


def outcomes(site):
    page, name = site.visitor, site.words("Parents’ evening", "家长会")
    thanks = site.answer(site.survey, answers(site.words, 7), CV)
    yield "thanks", site.open(thanks, page)
    private = thanks.removesuffix("/thanks")
    site.open(private, page).click(".private-link summary")
    yield "correction", page
    with page.expect_navigation():
        page.click(".private-link button")
    yield "withdrawn", page
    yield "gone", site.open(private, page)
    yield "not found", site.open("/f/0", page)

    form = site.publish(short_form(site.words, name, max_responses=1))
    yield "held", site.open(site.answer(form, {"name": site.username, "_leave_empty": "1"}), page)
    yield "preview sent", site.submit(site.open(f"{form.path}/preview/"), name=site.username)
    site.open(form.link, page).fill("[name=name]", site.username)
    thanks = site.answer(form, {"name": site.username})
    page.click(SEND)
    expect(page.locator("#summary-title")).to_be_visible()
    yield "filled meanwhile", page
    yield "full", site.open(form.link, page)
    yield "final", site.open(thanks.removesuffix("/thanks"), page)
    site.api("POST", f"{form.path}/close")
    yield "closed", site.open(form.link, page)
    yield "not yet open", site.open(site.publish(short_form(site.words, name, opens_at="2999-05-10")).link, page)
