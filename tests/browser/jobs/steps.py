"""What the owner and the respondents do in every job, in either language and at any width."""

from playwright.sync_api import expect

from tests.browser.test_walk import say


def ask(page, *messages):
    """Sends each message, which must be understood in full, and returns the last run."""
    run = page.locator(".run:last-child")
    for message in messages:
        say(page, message)
        expect(run.locator(".unmet, .step.error")).to_have_count(0)
    return run


def publish(page, words="Publish"):
    """Publishes by chat, and returns the share link."""
    return ask(page, words).locator(".share-link input").input_value()


def fill(form, answers):
    """Answers by label, on a page or in a frame. True ticks the option or box of that label; a path is attached."""
    for label, answer in answers.items():
        control = form.get_by_label(label).locator("visible=true").first
        if answer is True:
            control.check()
        elif isinstance(answer, str):
            control.fill(answer)
        else:
            control.set_input_files(answer)


def send(form):
    form.locator("button.send[type=submit]").click()


def download(page, link):
    with page.expect_download() as started:
        link.click()
    return started.value.path()
