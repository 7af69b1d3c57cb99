import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.network


def test_the_switch_in_the_chat_brings_the_link_and_its_qr_code(owner_page, server):
    page = owner_page
    page.fill("main textarea", "A sign-up form with name and email. Publish it.")
    page.press("main textarea", "Enter")
    switch = page.get_by_role("switch", name="Let this network in")
    expect(switch).not_to_be_checked()
    switch.press("Space")
    expect(switch).to_be_checked()
    expect(page.get_by_alt_text("QR code of the share link")).to_be_in_viewport()

    link = page.get_by_label("Share link", exact=True).input_value()
    assert link.startswith(f"http://192.168.77.1:{server.port}/f/")
