from playwright.sync_api import expect

from tests.servers import OWNER, PASSWORD


def test_the_owner_signs_up_with_the_code_and_stays_signed_in_after_a_restart(start_server, page):
    server = start_server(FORMAGENT_PUBLIC_URL="http://forms.test:{port}")
    home = f"http://forms.test:{server.port}/"
    page.goto(home)
    page.get_by_label("User name").fill(OWNER)
    for code in ("wrong", server.one_time_code):
        expect(page.get_by_label("User name")).to_have_value(OWNER)
        page.get_by_label("One-time code").fill(code)
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Create account").click()
    expect(page).to_have_url(home)

    server.restart()
    assert server.console.count("One-time code") == 1
    page.reload()
    page.get_by_role("button", name="Sign out").click()
    page.get_by_label("User name").fill(OWNER)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page).to_have_url(home)
