"""An organiser fills forty places, keeps a waiting list, reminds everyone and ticks them off, with no model."""

from playwright.sync_api import expect

from tests.browser.jobs.steps import ask, fill, publish, send
from tests.browser.test_settings_panel import open_section, save
from tests.receivers import Inbox
from tests.servers import free_port

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
FAMILIES = ["Zoë Adams", "Bo Chen", "Eve Diaz", "Fay Evans", "Gus Ford", "Hal Gray", "Ivy Hill", "Jo Ito"]


def test_an_evening_for_forty(start_server, page, new_page, become_owner, tmp_path):
    port = free_port()
    server = start_server(EMAIL_URL=f"smtp://127.0.0.1:{port}", FORMAGENT_RATE_LIMITS="off")
    become_owner(page, server)
    with Inbox(port) as inbox, server.client(headers={"Authorization": f"Bearer {server.token()}"}) as api:
        ask(page, "Summer supper\n- Name\n- Email\n- Number of people (number)")
        page.get_by_role("button", name="Settings", exact=True).click()
        panel = page.get_by_role("region", name="Settings")
        open_section(panel, "Seats")
        page.get_by_label("Number of seats").fill("40")
        page.get_by_label("Question that counts seats").select_option(label="Number of people")
        page.get_by_label("Keep a waiting list").check()
        open_section(panel, "Sending and afterwards")
        page.get_by_label("Let people correct or withdraw").check()
        save(panel)
        page.reload()
        link = publish(page)
        path = "/forms/" + api.get("/api/v1/forms").json()["items"][0]["form_id"]
        keys = [element["key"] for element in api.get(f"/api/v1{path}").json()["definition"]["elements"]]

        def sign_up(name, people):
            phone = new_page(**PHONE)
            phone.goto(link)
            facts = phone.locator(".facts").inner_text()
            fill(phone, {"Name": name, "Email": f"{name.lower()}@example.org", "Number of people": people})
            send(phone)
            expect(phone.locator(".receipt")).to_be_visible()
            return phone, facts

        for number, name in enumerate(FAMILIES):
            answers = dict(zip(keys, [name, f"family{number}@example.org", 5 if number else 3], strict=True))
            assert api.post(f"/api/v1{path}/responses", json={"answers": answers}).status_code == 201
        ada, facts = sign_up("Ada", "2")
        assert facts == "2 seats left, then a waiting list"
        (kim, facts), (lou, _facts), (max_, _facts) = sign_up("Kim", "4"), sign_up("Lou", "2"), sign_up("Max", "1")
        assert facts == "Full. Send the form to join the waiting list."
        expect(max_.locator(".standing")).to_contain_text("number 3 on the waiting list")
        max_.screenshot(path=tmp_path / "waiting.png", full_page=True)

        # Ada's two seats are too few for Kim, and Lou came before Max.
        ada.locator(".private-link a").click()
        ada.get_by_text("Withdraw this response").click()
        ada.get_by_role("button", name="Yes, withdraw it").click()
        inbox.wait_for(1)
        assert (inbox.recipients, inbox.letters[0]["Subject"]) == (
            ["lou@example.org"],
            "You have a seat: “Summer supper”",
        )
        for phone, words in [(kim, "number 1 on"), (lou, "You have a seat."), (max_, "number 2 on")]:
            phone.reload()
            expect(phone.locator("main")).to_contain_text(words)
        expect(ask(page, "How many responses are there?")).to_contain_text("40, from 9 answers")

        page.goto(f"{server.url}{path}/responses/")
        expect(page.locator("#response-count")).to_have_text("9 responses, and 2 on the waiting list")
        page.get_by_role("button", name="Follow up").click()
        page.get_by_role("link", name="Write to them").click()
        page.get_by_label("Your message").fill("Doors open at 7.\nBring a plate.")
        page.get_by_role("button", name="See a preview").click()
        expect(page.locator(".letter")).to_contain_text("Bring a plate.")
        page.screenshot(path=tmp_path / "preview.png")
        page.get_by_role("button", name="Send to 9 people").click()
        inbox.wait_for(10)
        assert set(inbox.recipients[1:]) == {"lou@example.org", *(f"family{n}@example.org" for n in range(8))}

        door = new_page(**PHONE, storage_state=page.context.storage_state())
        door.goto(f"{server.url}{path}/door/")
        door.get_by_role("button", name="Add the status “Arrived”").tap()
        expect(door.locator(".door h2")).to_have_text("Arrived: 0 of 40")
        door.get_by_label("Find a name").fill("zoe")
        expect(door.locator(".door li:visible")).to_have_count(1)
        door.get_by_role("button", name="Zoë Adams").tap()
        expect(door.locator(".door h2")).to_have_text("Arrived: 3 of 40")
        expect(door.locator(".door li:visible")).to_have_count(1)
        door.get_by_label("Find a name").fill("")
        for name, arrived in [("Lou", 5), ("Bo Chen", 10), ("Bo Chen", 5)]:  # The last tap takes one back.
            door.get_by_role("button", name=name).tap()
            expect(door.locator(".door h2")).to_have_text(f"Arrived: {arrived} of 40")
        door.screenshot(path=tmp_path / "door.png")

        # The Fords and the Grays came in together.
        page.goto(f"{server.url}{path}/responses/")
        page.get_by_role("button", name="Follow up").click()
        page.get_by_role("button", name="Set status").click()
        dialog = page.get_by_role("dialog")
        dialog.get_by_label("All of them").uncheck()
        fill(dialog, {"Gus Ford": True, "Hal Gray": True, "Arrived": True})
        page.screenshot(path=tmp_path / "statuses.png")
        dialog.get_by_role("button", name="Save").click()
        expect(door.locator(".door h2")).to_have_text("Arrived: 15 of 40")
        expect(page.locator("#toasts")).to_contain_text("2 responses were updated.")
        page.screenshot(path=tmp_path / "table.png")
        page.goto(door.url)
        page.emulate_media(media="print")
        expect(page.get_by_role("heading", name="Summer supper")).to_be_visible()
        page.screenshot(path=tmp_path / "print.png")
