"""Spam screening and the limit on uploads, through the share link."""

import re
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone
from limits import parse

from forms_backend import rate_limits
from forms_backend.models import Upload
from forms_backend.services.live.state import find_live
from forms_backend.services.responding.screening import TRAP_FIELD
from forms_backend.services.responding.submissions import submit
from forms_backend.services.responding.uploads import sweep_abandoned
from forms_backend.services.responding.visits import Visit
from tests.forms_backend.samples import NAME, hidden_inputs, open_page

TRAPPED = {TRAP_FIELD: "cheap watches"}
CV = {"key": "cv", "type": "file", "label": "CV"}


@pytest.fixture(autouse=True)
def _screening(settings, tmp_path):
    settings.RATE_LIMITS = True
    settings.MEDIA_ROOT = tmp_path


def is_held(reply):
    assert reply.status_code == 303
    return reply["Location"].endswith("/held")


def decide(client, form, action):
    return client.post(f"/forms/{form.pk}/held/{form.held_responses.earliest('pk').pk}/{action}/")


def cv():
    return SimpleUploadedFile("cv.pdf", b"my life")


def test_300_pupils_behind_one_address_all_get_in_at_once(published):
    form = find_live(published.slug)
    for _ in range(300):
        assert submit(form, Visit.start(form.id, 1), {"name": ["Li Wei"]}, "192.0.2.1")
    assert published.responses.count() == 300


def test_a_held_response_whose_reply_was_lost_is_replaced_and_one_that_was_seen_is_not(client, publish):
    form = publish(NAME, CV)
    path, script = f"/f/{form.slug}", {"X-Requested-With": "fetch"}
    page = hidden_inputs(client.get(path)) | TRAPPED

    def send(name):
        return client.post(path, page | {"name": name, "cv": cv()}, headers=script, follow=True)

    send("Aad")
    client.get(send("Ada").redirect_chain[-1][0])
    send("Bo")
    held = form.held_responses.order_by("pk")
    assert [(each.answers["name"], each.uploads.count()) for each in held] == [("Ada", 1), ("Bo", 1)]


def test_a_trapped_response_is_held_once_and_takes_no_seat(client, signed_in, api, publish):
    form = publish(NAME, max_responses=1)
    assert f'<div hidden><input name="{TRAP_FIELD}"' in client.get(f"/f/{form.slug}").text
    send = open_page(client, form)
    send(name="Bot", **TRAPPED)
    assert "No place is confirmed" in client.get(send(name="Bot", **TRAPPED)["Location"]).text
    assert api.get(f"/forms/{form.pk}/responses").json()["count"] == 0
    for view in ("responses", "summary"):
        assert "1 response is held" in signed_in.get(f"/forms/{form.pk}/{view}/").text
    assert "<dd>Bot</dd>" in signed_in.get(f"/forms/{form.pk}/held/").text

    assert not is_held(open_page(client, form)(name="Ann"))
    assert "This form is full" in decide(signed_in, form, "accept").text
    assert (form.responses.count(), form.held_responses.count()) == (1, 1)


def test_one_page_sent_again_and_again_is_held_but_a_repeat_is_still_thanked(client, published):
    send = open_page(client, published)
    assert [is_held(send(name=f"Bot {number}")) for number in range(25)] == [False] * 21 + [True] * 4
    assert not is_held(send(name="Bot 0"))
    assert not is_held(open_page(client, published)(name="Ann"))


def test_a_flood_is_held_and_other_addresses_get_through(client, published, monkeypatch):
    monkeypatch.setitem(rate_limits.RATES, "response", parse("2 per hour"))
    assert [is_held(open_page(client, published)(name="Bot")) for _ in range(3)] == [False, False, True]
    assert not is_held(open_page(Client(REMOTE_ADDR="192.0.2.7"), published)(name="Ann"))


def test_nothing_is_screened_when_rate_limits_are_off(client, published, settings):
    settings.RATE_LIMITS = False
    assert not is_held(open_page(client, published)(name="Bot", **TRAPPED))


def test_an_accepted_response_keeps_its_time_and_its_file_however_long_it_waited(client, signed_in, publish):
    form = publish(NAME, CV, max_responses=1)
    open_page(client, form)(name="Ann", cv=cv(), **TRAPPED)
    sent_at = form.held_responses.get().submitted_at
    Upload.objects.update(created_at=timezone.now() - timedelta(days=90))
    sweep_abandoned()
    decide(signed_in, form, "accept")
    response = form.responses.get()
    assert (response.submitted_at, response.uploads.get().name) == (sent_at, "cv.pdf")
    assert not form.held_responses.exists()
    assert "This form is full" in client.get(f"/f/{form.slug}").text


def test_a_held_file_can_be_opened_before_deciding(client, signed_in, publish):
    form = publish(NAME, CV)
    open_page(client, form)(name="Ann", cv=cv(), **TRAPPED)
    link = re.search(r'<a href="([^"]+)">cv.pdf', signed_in.get(f"/forms/{form.pk}/held/").text)[1]
    assert b"".join(signed_in.get(link).streaming_content) == cv().read()


def test_a_sender_who_got_through_on_a_second_try_counts_once(client, signed_in, published):
    send = open_page(client, published)
    send(name="Ann", **TRAPPED)
    send(name="Ann")
    decide(signed_in, published, "accept")
    assert (published.responses.count(), published.held_responses.count()) == (1, 0)


def test_a_file_goes_with_the_last_held_response_that_names_it(client, signed_in, publish):
    form = publish(NAME, CV)
    send = open_page(client, form)
    for name in ("Ann", "Ben"):
        send(name=name, cv=cv(), **TRAPPED)
    for left in (1, 0):
        decide(signed_in, form, "delete")
        assert form.held_responses.count() == Upload.objects.count() == left


def test_a_program_lists_accepts_and_discards_what_is_held(client, api, publish):
    form = publish(NAME, max_responses=1)
    for name in ("Ann", "Bot"):
        open_page(client, form)(name=name, **TRAPPED)
    held = f"/forms/{form.pk}/held"
    first_page = api.get(f"{held}?limit=1").json()
    assert (first_page["count"], len(first_page["items"])) == (2, 1) and first_page["next"]
    ann, bot = api.get(held).json()["items"]
    assert (ann["answers"], ann["sign"], ann["version"]) == ({"name": "Ann"}, "trap", 1)
    assert ann["reason"] == "A box that people cannot see was filled in."

    accepted = api.post(f"{held}/{ann['id']}/accept").json()
    assert api.get(f"/forms/{form.pk}/responses").json()["items"] == [accepted]
    assert api.post(f"{held}/{ann['id']}/accept").status_code == 404
    no_seat = api.post(f"{held}/{bot['id']}/accept")
    assert (no_seat.status_code, no_seat.json()["detail"]) == (422, "This form is full")
    assert api.delete(f"{held}/{bot['id']}").status_code == 204
    assert api.get(held).json()["count"] == 0


def test_too_many_uploads_get_their_answers_back(client, publish, monkeypatch):
    monkeypatch.setitem(rate_limits.RATES, "upload", parse("1 per hour"))
    form = publish(NAME, CV)
    assert not is_held(open_page(client, form)(name="Ann", cv=cv()))
    refused = open_page(client, form)(name="Ben", cv=cv())
    assert refused.status_code == 429
    assert 0 < int(refused["Retry-After"]) <= 3600
    assert 'value="Ben"' in refused.text
    assert "cv.pdf" not in refused.text  # It was not kept, so the page must ask for it again.
    assert Upload.objects.count() == 1
