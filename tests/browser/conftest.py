import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import OWNER, PASSWORD

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
FIREFOX_NAMES = ("firefox-esr", "firefox")
# Names under .test are plain-http addresses that are not localhost. No other name resolves.
RESOLVER_RULES = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
FIREFOX_PREFERENCES = {
    "network.proxy.type": 0,
    # The driver cannot click in a frame that has a process of its own, nor follow Back to a page kept in memory.
    "fission.autostart": False,
    "fission.webContentIsolationStrategy": 0,
    "browser.sessionhistory.max_total_viewers": 0,
}
# Firefox logs these as errors when it refuses a frame something. The scripts expect the refusals.
FRAME_REFUSALS = ("Attempting to navigate the top-level", "The target origin provided", "The Same Origin Policy")

PATIENCE_MS = 90_000  # Only a failing test waits this long, so it is set for the slowest machine.

expect.set_options(timeout=PATIENCE_MS)


# Not for the whole session: Django refuses queries from a thread in which Playwright's event loop is running.
@pytest.fixture(scope="module")
def browser(pytestconfig):
    is_firefox = pytestconfig.getoption("--firefox")
    names = FIREFOX_NAMES if is_firefox else CHROMIUM_NAMES
    executable = next(filter(None, map(shutil.which, names)), None)
    if executable is None:
        pytest.skip(f"Browser tests need {names[0]} on PATH: `apt install {names[0]}`, or your system's package.")
    with sync_playwright() as playwright:
        if is_firefox:  # This channel drives an ordinary Firefox, over WebDriver BiDi.
            yield playwright.firefox.launch(
                channel="moz-firefox", executable_path=executable, firefox_user_prefs=FIREFOX_PREFERENCES
            )
        else:
            arguments = [f"--host-resolver-rules={RESOLVER_RULES}", "--no-proxy-server", "--disable-quic"]
            yield playwright.chromium.launch(executable_path=executable, args=arguments)


@pytest.fixture
def new_page(browser):
    """Opens a page with cookies of its own. A script error or a breach of the content policy fails the test."""
    contexts, faults = [], []

    def note_policy_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**options):
        context = browser.new_context(**{"locale": "en-GB", "viewport": {"width": 1280, "height": 800}, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(path=Path(__file__).with_name("settling.js"))
        context.on("console", note_policy_violation)
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert [fault for fault in faults if not fault.startswith(FRAME_REFUSALS)] == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def become_owner():
    """Makes the first visit to `server` in `page`, at `url` if that is not the server's loopback address."""

    def first_visit(page, server, url=None):
        page.goto(f"{url or server.url}/welcome/")
        if page.locator("[name=code]").count():
            page.fill("[name=code]", server.one_time_code)
        page.fill("[name=username]", OWNER)
        page.fill("[name=password]", PASSWORD)
        page.click("main button")
        page.wait_for_url(f"{url or server.url}/")
        return page

    return first_visit


@pytest.fixture
def owner_page(page, server, become_owner):
    return become_owner(page, server)
