import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import OWNER, PASSWORD, Server

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
FIREFOX_NAMES = ("firefox-esr", "firefox")
# Names under .test are plain-http addresses that are not localhost. No other name resolves.
RESOLVER_RULES = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# The pop-ups of the address bar are most of the cost of each new window. This list replaces Playwright's own, so the
# rest repeats that one.
FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AimEnabled,AutoDeElevate,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "BlockOriginHeaderModificationOnRedirect,DestroyProfileOnBrowserClose,DialMediaRouteProvider,GlobalMediaControls,"
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "ThirdPartyStoragePartitioning,Translate"
)
CHROMIUM_ARGUMENTS = [
    f"--host-resolver-rules={RESOLVER_RULES}",
    f"--disable-features={FEATURES_OFF}",
    "--no-proxy-server",
    "--disable-quic",
]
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
            yield playwright.chromium.launch(executable_path=executable, args=CHROMIUM_ARGUMENTS)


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


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory, program):
    """For tests that change nothing but forms. Starting and warming a server costs more than most of them do."""
    with Server(tmp_path_factory.mktemp("shared"), {}, program) as server:
        yield server


@pytest.fixture(scope="session")
def owner_api(shared_server):
    with shared_server.client(headers={"Authorization": f"Bearer {shared_server.token()}"}) as client:
        yield client


@pytest.fixture(scope="session")
def _owner_cookies():
    """Filled by the first test, since an owner's account can be created only once."""
    return []


@pytest.fixture
def owner_page(request, page, become_owner, _owner_cookies):
    """The home page of an owner who has no forms: on the test's own `server` if it has one, or on the shared one."""
    if "server" in request.fixturenames:
        yield become_owner(page, request.getfixturevalue("server"))
        return
    server, api = request.getfixturevalue("shared_server"), request.getfixturevalue("owner_api")
    earlier_output = len(server.console)
    for form in api.get("/api/v1/forms").json()["items"]:
        api.delete(f"/api/v1/forms/{form['form_id']}?for_good=true").raise_for_status()
    if _owner_cookies:
        page.context.add_cookies(_owner_cookies)
        page.goto(server.url)
    else:
        _owner_cookies += become_owner(page, server).context.cookies()
    yield page
    print(server.console[earlier_output:])  # pytest shows this beside a failure.
