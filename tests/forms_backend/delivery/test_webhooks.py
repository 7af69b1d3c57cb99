import json
from datetime import timedelta

import pytest
from django.utils import timezone
from standardwebhooks import Webhook as Verifier

from forms_backend import leases
from forms_backend.delivery import services, worker
from forms_backend.delivery.models import Delivery
from forms_backend.delivery.network import is_allowed
from forms_backend.services.responding.corrections import delete_response
from tests.forms_backend.samples import NAME, PASSWORD, open_page

CAR = {"key": "car", "type": "yes_no", "label": "By car?"}
PLATE = {"key": "plate", "type": "text", "label": "Plate", "show_if": {"field": "car", "op": "equals", "value": True}}


@pytest.fixture
def webhook(deliver, receiver, client, owner, published):
    """With one response waiting to be sent."""
    webhook = services.add_webhook(owner, published.pk, receiver.url)
    open_page(client, published)(name="Ada")
    return webhook


def test_a_payload_is_signed_and_has_no_hidden_answer_or_password(deliver, receiver, client, api, publish):
    form = publish(NAME, CAR, PLATE, PASSWORD)
    secret = api.post(f"/forms/{form.pk}/webhooks", {"url": receiver.url}).json()["secret"]
    open_page(client, form)(name="小明", car="no", plate="XY-123", password="plum-kettle")
    deliver()
    (post,) = receiver.posts
    event = Verifier(secret).verify(post.body, post.headers)
    assert (event["type"], event["data"]["answers"]) == ("response.created", {"name": "小明", "car": False})
    assert [field["text"] for field in event["data"]["fields"]] == ["小明", "No"]
    assert not any(word in post.body.decode() for word in ("XY-123", "plum", form.responses.get().fingerprint))


def test_a_payload_has_the_rows_of_a_group_as_data_and_in_words(deliver, receiver, client, owner, publish):
    form = publish({"key": "people", "type": "group", "label": "People", "elements": [NAME, CAR, PLATE]})
    services.add_webhook(owner, form.pk, receiver.url)
    rows = {"0.name": "Ada", "0.car": "no", "0.plate": "hidden", "4.name": "Bo", "4.car": "yes", "4.plate": "XY-1"}
    open_page(client, form)(**{f"people.{name}": text for name, text in rows.items()})
    deliver()
    data = json.loads(receiver.posts[0].body)["data"]
    assert data["answers"]["people"] == [{"name": "Ada", "car": False}, {"name": "Bo", "car": True, "plate": "XY-1"}]
    assert data["fields"][0]["text"] == "1. Name: Ada; By car? No\n2. Name: Bo; By car? Yes; Plate: XY-1"


@pytest.mark.parametrize("status", [307, 500])
def test_retries_keep_their_id_follow_no_redirect_and_end(deliver, receiver, webhook, api, status):
    receiver.status = status
    for _ in range(len(worker.PAUSES) + 2):
        deliver()
        deliver(wait=False)
    assert len(receiver.posts) == len(worker.PAUSES) + 1
    assert sum(worker.PAUSES, timedelta()).days == 3
    (failed,) = api.get(f"/forms/{webhook.form_id}/deliveries").json()["items"]
    assert failed["state"] == "failed"
    receiver.status = 200
    api.post(f"/forms/{webhook.form_id}/deliveries/{failed['id']}/resend")
    deliver(wait=False)
    assert Delivery.objects.get().state == "sent"
    assert len({(post.path, post.headers["webhook-id"]) for post in receiver.posts}) == 1


def test_410_switches_it_off(deliver, receiver, webhook, client, signed_in, published):
    receiver.status = 410
    deliver()
    open_page(client, published)(name="Bo")
    deliver()
    assert len(receiver.posts) == 1
    assert "Switched off" in signed_in.get(f"/forms/{published.pk}/notify/").text


def test_what_arrives_while_it_is_off_is_logged_and_can_be_sent(
    deliver, receiver, webhook, client, signed_in, published
):
    deliver()
    page = f"/forms/{published.pk}/notify/"
    hook = f"{page}webhooks/{published.webhooks.get().pk}"
    signed_in.post(f"{hook}/switch/")
    for name in ("Bo", "Cy"):
        open_page(client, published)(name=name)
    signed_in.post(f"{hook}/switch/", {"enabled": ""})
    deliver()
    assert len(receiver.posts) == 1
    assert "Send the 2 it missed" in signed_in.get(page).text
    signed_in.post(f"{hook}/missed/")
    deliver()
    assert len(receiver.posts) == 3


def test_a_deleted_response_is_not_sent(deliver, receiver, webhook, owner, published):
    delete_response(owner, published.pk, published.responses.get().pk)
    deliver()
    (post,) = receiver.posts
    assert b"response.deleted" in post.body
    assert b"Ada" not in post.body


def test_a_dead_workers_delivery_is_taken_over(deliver, receiver, webhook):
    leases.claim(Delivery.objects.all(), Delivery.objects.get().pk, 60)
    deliver()
    assert not receiver.posts
    Delivery.objects.update(lease_until=timezone.now())
    deliver()
    assert len(receiver.posts) == 1


@pytest.mark.parametrize("host", ["127.0.0.1", "hooks.test"])
def test_loopback_is_refused_unless_allowed(deliver, receiver, names, settings, owner, signed_in, published, host):
    settings.FORMAGENT_WEBHOOK_NETWORKS = []
    names["hooks.test"] = ["127.0.0.1"]
    webhook = services.add_webhook(owner, published.pk, receiver.url.replace("127.0.0.1", host))
    signed_in.post(f"/forms/{published.pk}/notify/webhooks/{webhook.pk}/test/")
    deliver()
    assert not receiver.posts
    assert "is a private address" in signed_in.get(f"/forms/{published.pk}/notify/log/").text


def test_it_connects_to_the_address_that_was_checked(deliver, receiver, names, owner, published):
    names["hooks.test"] = ["127.0.0.1", "unused"]  # A second look-up would fail.
    webhook = services.add_webhook(owner, published.pk, receiver.url.replace("127.0.0.1", "hooks.test"))
    services.send_test_event(owner, published.pk, webhook.pk)
    deliver()
    assert receiver.posts[0].headers["host"] == f"hooks.test:{receiver.server_port}"


def test_which_addresses_count_as_private():
    """Only text is judged here. Nothing connects."""
    private = (
        "0.0.0.0 10.1.2.3 172.16.0.9 192.168.7.7 169.254.7.7 100.64.0.9 224.0.0.9 :: ::1 fe80::7%1 fd00::7 fec0::7"
    )
    wrapped = "::ffff:127.0.0.1 ::127.0.0.1 64:ff9b::7f00:1 2002:7f00:1::"
    assert not [address for address in f"{private} {wrapped}".split() if is_allowed(address)]
    assert all(map(is_allowed, ["11.22.33.44", "2a00::7", "64:ff9b::11.22.33.44"]))


@pytest.mark.parametrize("url", ["", "ftp://a.test", "http://", "http://[", "http://u:p@a.test", "http://a.test:99999"])
def test_a_bad_address_is_refused(api, published, url):
    assert api.post(f"/forms/{published.pk}/webhooks", {"url": url}).status_code == 422


def test_a_stranger_finds_nothing(webhook, stranger_api):
    form = f"/forms/{webhook.form_id}"
    replies = [stranger_api.get(f"{form}/{part}") for part in ("email", "webhooks", "deliveries")]
    replies += [stranger_api.post(f"{form}/deliveries/{Delivery.objects.get().pk}/resend")]
    replies += [stranger_api.delete(f"{form}/webhooks/{webhook.pk}")]
    assert {reply.status_code for reply in replies} == {404}


def test_a_quiz_sends_its_score_and_again_after_marking_by_hand(deliver, receiver, client, api, publish):
    form = publish(CAR | {"correct": [False]}, NAME | {"points": 3})
    api.post(f"/forms/{form.pk}/webhooks", {"url": receiver.url})
    open_page(client, form)(name="Ada", car="no")
    deliver()
    api.patch(f"/forms/{form.pk}/responses/{form.responses.get().pk}/marks", {"points": {"name": 2}})
    deliver()
    sent = [json.loads(post.body)["data"] for post in receiver.posts]
    assert [(data["score"], data["max_score"]) for data in sent] == [(1, 4), (3, 4)]
