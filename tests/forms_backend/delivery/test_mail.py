import time
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from formagent.tools.notify_by_email import notify_by_email
from forms_backend import limits
from forms_backend.delivery import services
from forms_backend.delivery.models import Delivery
from forms_backend.services.forms import collaborators
from forms_backend.services.forms.handover import move_forms
from forms_backend.services.responding.corrections import delete_response
from tests.forms_backend.samples import EMAIL, NAME, PASSWORD, definition, open_page, token_in
from tests.receivers import Inbox, Receiver
from tests.servers import free_port

ME = "me@example.org"


def test_the_owner_is_told_once_of_a_repeated_send(deliver, inbox, client, owner, signed_in, publish):
    form = publish(NAME, PASSWORD)
    signed_in.post("/settings/", {"email": ME, "time_zone": "UTC"})
    signed_in.post(f"/forms/{form.pk}/notify/email/", {"when": "each"})
    send = open_page(client, form)
    send(name="Ada <b>", password="plum-kettle")
    send(name="Ada <b>", password="plum-kettle")
    deliver()
    (letter,) = inbox.letters
    assert inbox.recipients == [ME]
    assert letter.get_content_type() == "text/plain"
    assert "Ada <b>" in letter.get_content()
    assert "plum-kettle" not in letter.get_content()
    assert form.responses.get().fingerprint not in letter.get_content()


def test_a_name_stays_text_in_the_subject(deliver, inbox, client, owner, publish):
    form = publish(NAME, name="陶艺\u2028Bcc: other@example.org =?utf-8?q?x?=")
    services.set_mail(owner, form.pk, when="each", address=ME)
    open_page(client, form)(name="Ada")
    deliver()
    assert inbox.recipients == [ME]
    assert "陶艺 Bcc: other@example.org = ?utf-8?q?x?=" in inbox.letters[0]["Subject"]


def test_a_receipt_is_in_the_forms_language_and_its_link_works(deliver, inbox, client, owner, publish):
    form = publish(NAME, EMAIL, language="zh-hans", allow_corrections=True)
    services.set_mail(owner, form.pk, receipts=True)
    open_page(client, form)(name="小明", email="ming@example.org")
    open_page(client, form)(name="No address")
    deliver()
    (letter,) = inbox.letters
    assert inbox.recipients == ["ming@example.org"]
    assert "回复" in letter["Subject"]
    assert "小明" in client.get(letter.get_content().split()[-1]).text


def test_a_form_cannot_flood_an_address(mail_port, client, owner, published):
    services.set_mail(owner, published.pk, receipts=True)
    send = open_page(client, published)
    for number in range(limits.MAX_RECEIPTS_A_DAY + 1):
        assert send(name=number, email=ME).status_code < 400
    assert Delivery.objects.count() == limits.MAX_RECEIPTS_A_DAY


def test_one_summary_a_day_without_deleted_responses(deliver, inbox, client, owner, publish):
    form = publish(NAME, time_zone="Asia/Shanghai")
    services.set_mail(owner, form.pk, when="daily", address=ME)
    for name in ("Ada", "Bo", "Cy"):
        open_page(client, form)(name=name)
    delete_response(owner, form.pk, form.responses.get(answers__name="Bo").pk)
    deliver(wait=False)
    assert not inbox.letters
    assert Delivery.objects.get().due_at.astimezone(ZoneInfo("Asia/Shanghai")).hour == 8
    deliver()
    (letter,) = inbox.letters
    assert letter["Subject"].startswith("2 new responses")
    assert [line for line in letter.get_content().splitlines() if line.startswith("- ")] == ["- Ada", "- Cy"]


def test_mail_waits_for_a_dead_server(deliver, mail_port, client, owner, published):
    services.set_mail(owner, published.pk, when="each", address=ME)
    assert open_page(client, published)(name="Ada").status_code < 400
    deliver()
    assert (Delivery.objects.get().state, Delivery.objects.get().attempts) == ("waiting", 1)
    with Inbox(mail_port) as inbox:
        deliver()
    assert inbox.recipients == [ME]


def test_with_no_mail_server_the_page_and_the_api_say_so(client, api, signed_in, published):
    assert "no mail server" in api.patch(f"/forms/{published.pk}/email", {"when": "each", "address": ME}).text
    assert "no mail server" in signed_in.get(f"/forms/{published.pk}/notify/").text
    assert api.post(f"/forms/{published.pk}/email/test").status_code == 422
    open_page(client, published)(name="Ada")
    assert not Delivery.objects.exists()


@pytest.mark.parametrize("address", ["nobody", "a@example.org, b@example.org", "a@example.org\nBcc: b@example.org"])
def test_a_bad_address_is_refused_and_kept(signed_in, published, address):
    page = signed_in.post(f"/forms/{published.pk}/notify/email/", {"when": "each", "address": address})
    assert page.status_code == 422
    assert address in page.text


def test_a_form_without_notifications_asks_nothing_of_the_outbox(client, owner, published):
    services.set_mail(owner, published.pk, when="each")
    services.set_mail(owner, published.pk, when="never")
    send = open_page(client, published)
    with CaptureQueriesContext(connection) as queries:
        send(name="Ada")
    assert queries
    assert not [query for query in queries if "delivery_" in query["sql"]]


def test_a_restart_loses_no_delivery(start_server):
    port = free_port()
    server = start_server(EMAIL_URL=f"smtp://127.0.0.1:{port}", FORMAGENT_WEBHOOK_NETWORKS="127.0.0.1")
    with Receiver() as receiver, server.client(headers={"Authorization": f"Bearer {server.token()}"}) as http:
        receiver.status = 503
        form = "/api/v1/forms/" + http.post("/api/v1/forms", json=definition(NAME)).json()["form_id"]
        http.patch(f"{form}/email", json={"when": "each", "address": ME})
        http.post(f"{form}/webhooks", json={"url": receiver.url})
        link = http.post(f"{form}/publish").json()["share_url"]
        http.post(link, data={"_token": token_in(http.get(link).text), "name": "Ada"})

        def wait_for(fact, value):
            deadline = time.monotonic() + 100
            while [item[fact] for item in http.get(f"{form}/deliveries").json()["items"]] != [value, value]:
                assert time.monotonic() < deadline
                time.sleep(0.1)

        wait_for("attempts", 1)
        server.stop()
        receiver.status = 204
        with Inbox(port) as inbox:
            server.start()
            wait_for("state", "sent")
    assert inbox.recipients == [ME]


def test_a_summary_that_waits_goes_to_the_new_owner(deliver, inbox, client, owner, stranger, published):
    for person in (owner, stranger):
        person.email = f"{person.username}@example.org"
        person.save()
    services.set_mail(owner, published.pk, when="daily")
    open_page(client, published)(name="Ada")
    move_forms(owner, stranger)
    deliver()
    assert inbox.recipients == [Delivery.objects.get().destination] == ["stranger@example.org"]


@pytest.mark.parametrize(("corrected", "then"), [("ada@example.org", ["ada@example.org"]), (None, [])])
def test_a_receipt_that_is_sent_again_follows_a_correction(
    deliver, inbox, client, owner, api, published, corrected, then
):
    services.set_mail(owner, published.pk, receipts=True)
    open_page(client, published)(name="Ada", email="ada@exampel.org")
    deliver()
    api.patch(f"/forms/{published.pk}/responses/{published.responses.get().pk}", {"answers": {"email": corrected}})
    api.post(f"/forms/{published.pk}/deliveries/{Delivery.objects.get().pk}/resend")
    deliver()
    assert inbox.recipients == ["ada@exampel.org", *then]


def test_a_receipt_follows_an_address_that_is_mended_after_a_lost_reply(deliver, inbox, client, owner, published):
    services.set_mail(owner, published.pk, receipts=True)
    send = open_page(client, published, sees_thanks=False)
    for name, email in [("Adda", "ada@exampel.org"), ("Adda", "ada@example.org"), ("Ada", "ada@example.org")]:
        send(name=name, email=email)
        deliver()
    assert inbox.recipients == ["ada@exampel.org", "ada@example.org"]


def test_a_waiting_receipt_stays_when_receipts_are_switched_off(deliver, inbox, client, owner, published):
    services.set_mail(owner, published.pk, receipts=True)
    open_page(client, published)(name="Ada", email=ME)
    services.set_mail(owner, published.pk, receipts=False)
    deliver()
    assert (inbox.recipients, Delivery.objects.get().state) == ([], "failed")


@pytest.mark.parametrize("when", ["each", "daily"])
@pytest.mark.parametrize("ending", ["asks", "is switched off", "is removed"])
def test_an_editor_has_mail_of_their_own(
    deliver, inbox, client, owner, stranger, signed_in, api, published, when, ending
):
    stranger.email = "editor@example.org"
    stranger.save()
    collaborators.share(owner, published.pk, stranger.username, "editor")
    notify_by_email(owner, published.pk, when, ME)
    assert stranger.email in notify_by_email(stranger, published.pk, when)["message"]
    assert [each["recipient"] for each in api.get(f"/forms/{published.pk}/email").json()["colleagues"]] == [
        stranger.email
    ]
    open_page(client, published)(name="Ada")
    deliver()
    open_page(client, published)(name="Bo")
    if ending == "asks":
        notify_by_email(stranger, published.pk, "never")
    elif ending == "is switched off":
        signed_in.post(f"/forms/{published.pk}/notify/email/stop/", {"username": stranger.username})
    else:
        collaborators.unshare(owner, published.pk, stranger.username)
    deliver()
    assert sorted(inbox.recipients) == [stranger.email, ME, ME]


def test_a_receipt_follows_the_respondent_and_the_owners_mail_does_not(deliver, inbox, client, owner, publish):
    form = publish(NAME, EMAIL, translations={"zh-hans": {"Name": "姓名", "Pottery day": "陶艺日"}})
    services.set_mail(owner, form.pk, receipts=True, when="each", address=ME)
    open_page(client, form)(name="Ming", email="ming@example.org", _language="zh-hans")
    deliver()
    letters = {letter["To"]: letter["Subject"] + letter.get_content() for letter in inbox.letters}
    assert all(text in letters["ming@example.org"] for text in ("回复", "陶艺日", "姓名"))
    assert "Name\n" in letters[ME].replace("\r", "") and "姓名" not in letters[ME]
