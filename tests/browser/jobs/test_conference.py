"""A conference organiser sells tickets from their own site, with no model, and then asks for feedback."""

import re

import pytest
from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.browser.jobs.steps import ask, fill, publish, send
from tests.browser.respondents.test_after_sending import site  # noqa: F401
from tests.receivers import Receiver

IN_ONE_MESSAGE = {
    "form": [
        "A conference registration with name and email. Ticket types: Standard $200, Student $79.50. Ask for the "
        "number of tickets and show a live total. Workshops: Rust (2 seats), Charts (2 seats), Design (1 seat). Ask if "
        "they are staying for dinner, and only if so ask about diet. Add a hidden source from the link. "
        "Let attendees change their workshop through a private link."
    ],
    "webhook": "Send responses to a webhook at {url}",
    "embed": "How do I embed it on my site?",
    "no_webhook": "Remove the webhook",
    "feedback": "a feedback survey for the same workshops",
    "in_new_conversation": False,
}
STEP_BY_STEP = {
    "form": [
        "Summit sign-up\n- name\n- email\n- dinner? yes/no\n- diet (only if dinner)\n- source (hidden, from the URL)",
        "tickets are 200 USD for standard and 79.50 USD for student",
        "add the number of tickets, and work out what they owe",
        "Add workshops on Rust, Charts and Design with 2, 2 and 1 seats respectively",
        "give people a link to edit their registration",
    ],
    "webhook": "Whenever someone registers, post it to {url}",
    "embed": "give me the embed code",
    "no_webhook": "we no longer need the webhook",
    "feedback": "Make an evaluation form using the workshops from the registration form",
    "in_new_conversation": True,
}


def option(form, name):
    return form.locator("label", has_text=name)


@pytest.mark.parametrize("words", [IN_ONE_MESSAGE, STEP_BY_STEP], ids=["in one message", "step by step"])
def test_a_conference(words, start_server, page, new_page, become_owner, site, tmp_path):  # noqa: F811
    server = start_server(FORMAGENT_WEBHOOK_NETWORKS="127.0.0.1", FORMAGENT_RATE_LIMITS="off")
    become_owner(page, server)
    with Receiver() as receiver, server.client(headers={"Authorization": f"Bearer {server.token()}"}) as api:
        ask(page, *words["form"], words["webhook"].format(url=receiver.url))
        link = publish(page)
        expect(page.get_by_label("Link that fills in hidden fields")).to_have_value(f"{link}?source=newsletter")
        code = ask(page, words["embed"]).get_by_label("Embed code").input_value()
        (tmp_path / "tickets.html").write_text(f"<h1>Our conference</h1>{code}", encoding="utf-8")
        path = "/api/v1/forms/" + api.get("/api/v1/forms").json()["items"][0]["form_id"]

        # Ada registers on the organiser's site, to which a poster led her.
        ada = new_page()
        ada.goto(site.replace("localhost", "conference.test") + "/tickets.html?source=poster")
        framed = ada.frame_locator("iframe")
        expect(framed.locator("[name=source]")).to_have_value("poster")
        fill(
            framed, {"Name": "Ada", "Email": "ada@example.org", "Student": True, "Number of tickets": "3", "Rust": True}
        )
        expect(framed.locator("output")).to_have_text("$238.50")
        expect(framed.get_by_label("Diet")).to_be_hidden()
        fill(framed, {"Yes": True, "Diet": "Vegan"})
        send(framed)
        expect(framed.locator(".receipt")).to_contain_text("$238.50")
        ada.goto(framed.locator(".private-link a").evaluate("link => link.href"))

        # Bo takes the last seat in Design while she is making up her mind.
        bo = new_page()
        bo.goto(f"{link}?source=newsletter")
        expect(option(bo, "Rust")).to_contain_text("1 left")
        fill(bo, {"Name": "Bo", "Email": "bo@example.org", "Standard": True, "Number of tickets": "1", "Design": True})
        fill(bo, {re.compile("^No$"): True})
        send(bo)
        expect(bo.locator(".receipt")).to_contain_text("$200.00")

        fill(ada, {"Design": True})
        send(ada)
        expect(ada.get_by_role("alert")).to_contain_text("full")
        fill(ada, {"Charts": True})
        send(ada)
        expect(ada.locator(".receipt")).to_contain_text("Charts")
        bo.goto(link)
        expect(option(bo, "Rust")).to_contain_text("2 left")
        expect(option(bo, "Charts")).to_contain_text("1 left")
        expect(bo.get_by_label("Design")).to_be_disabled()

        stored = {item["answers"]["name"]: item["answers"] for item in api.get(f"{path}/responses").json()["items"]}
        assert stored["Ada"].items() >= {"total": 238.5, "source": "poster", "diet": "Vegan"}.items()
        assert (stored["Bo"]["source"], "diet" in stored["Bo"]) == ("newsletter", False)

        signature = Webhook(api.get(f"{path}/webhooks").json()[0]["secret"])
        events = [signature.verify(post.body, post.headers) for post in receiver.wait_for(3)]
        assert sorted(event["type"] for event in events) == ["response.created", "response.created", "response.updated"]
        correction = next(event["data"] for event in events if event["type"] == "response.updated")
        texts = {field["label"]: field["text"] for field in correction["fields"]}
        assert (texts["Workshops"], texts["Total"]) == ("Charts", "$238.50")
        ask(page, words["no_webhook"])
        assert api.get(f"{path}/webhooks").json() == []

        registration = api.get(path).json()
        if words["in_new_conversation"]:
            page.goto(server.url)
        ask(page, words["feedback"])
        feedback = publish(page)
        assert feedback != link
        assert api.get(path).json() == registration
        bo.goto(feedback)
        workshops = bo.locator("fieldset", has_text="Which workshop did you attend?")
        expect(workshops.locator("label")).to_have_text(["Rust", "Charts", "Design"])
        expect(bo.get_by_label("What could we improve?")).to_be_visible()
