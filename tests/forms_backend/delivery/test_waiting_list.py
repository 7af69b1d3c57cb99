import csv
import io
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from formagent.tools.query_responses import query_responses
from forms_backend.delivery import services
from forms_backend.delivery.models import Delivery, Kind
from forms_backend.services.forms.publishing import close_form
from forms_backend.services.reports.summary import summarise
from forms_backend.services.responding import retention
from forms_backend.services.responding.corrections import delete_response
from tests.forms_backend.samples import EMAIL, NAME, hidden_inputs, open_page

PARTY = {"key": "party", "type": "number", "label": "How many are coming?"}
PARTIES = {"seats_field": "party", "waiting_list": True}


def slot(**capacities):
    options = [{"value": value, "label": value.upper(), "capacity": seats} for value, seats in capacities.items()]
    return {"key": "slot", "type": "radio", "label": "Slot", "options": options}


def names(form, waiting):
    return [response.answers["name"] for response in form.responses.filter(waiting=waiting).order_by("id")]


def remove(form, name):
    delete_response(form.owner, form.pk, form.responses.get(answers__name=name).pk)


def correct(client, thanks_url, **answers):
    link = thanks_url.removesuffix("/thanks")
    return client.post(link, hidden_inputs(client.get(link)) | answers)


def all_at_once(jobs):
    start = Barrier(len(jobs))

    def run(job):
        try:
            start.wait()
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


@pytest.mark.django_db(transaction=True)
def test_forty_race_for_seven_seats_and_each_freed_seat_is_given_once(publish, mail_port):
    form = publish(NAME, EMAIL, max_responses=7, waiting_list=True, allow_corrections=True)

    def sending(number):
        send = open_page(Client(), form)
        return lambda: send(name=f"P{number}", email=f"p{number}@example.org")

    def withdrawing(response):
        return lambda: Client().post(f"/f/{form.slug}/r/{response.fingerprint}/withdraw")

    assert {reply.status_code for reply in all_at_once([sending(number) for number in range(40)])} == {303}
    first = list(form.responses.order_by("id"))
    assert [response.waiting for response in first] == [False] * 7 + [True] * 33

    leaving = [*first[:4], *first[:4], first[20]]  # Four of them tap twice.
    replies = all_at_once([*map(withdrawing, leaving), *map(sending, range(40, 50))])
    assert {reply.status_code for reply in replies} == {303}
    form.refresh_from_db()
    assert list(form.responses.filter(waiting=False).order_by("id")) == first[4:11]
    assert (form.seats_taken, form.responses.count()) == ({"": 7}, 45)
    assert [told.response for told in Delivery.objects.filter(kind=Kind.MOVED_UP).order_by("id")] == first[7:11]


def test_a_freed_seat_goes_to_the_first_who_fits_and_they_are_told(client, owner, publish, inbox, deliver):
    form = publish(NAME, EMAIL, PARTY, max_responses=4, thank_you_message="See you there", **PARTIES)
    services.set_mail(owner, form.pk, address="owner@example.org")
    send = open_page(client, form)
    send(name="Ada", party="2"), send(name="Bo", party="2")
    assert "Full. Send the form to join the waiting list." in client.get(f"/f/{form.slug}").text
    cy, di = (send(name=name, party=size, email=f"{name}@example.org").url for name, size in [("Cy", 3), ("Di", 2)])
    page = client.get(di).text
    assert "number 2 on the waiting list" in page and "See you there" not in page

    remove(form, "Ada")
    services.set_mail(owner, form.pk, when="never")  # which drops only the owner's own mail
    deliver()
    assert (names(form, False), names(form, True)) == (["Bo", "Di"], ["Cy"])
    (letter,) = inbox.letters
    assert (letter["To"], letter["Subject"]) == ("Di@example.org", "You have a seat: “Pottery day”")
    assert "You have a seat." in client.get(di).text and "number 1 on" in client.get(cy).text


def test_each_option_has_its_own_queue(client, publish, republish):
    form = publish(NAME, slot(am=1, pm=1, eve=1), waiting_list=True)
    people = [("Ada", "am"), ("Bo", "pm"), ("Cy", "am"), ("Di", "pm"), ("Ed", "pm")]
    links = {name: open_page(client, form)(name=name, slot=wish).url for name, wish in people}
    page = client.get(f"/f/{form.slug}").text
    assert page.count("Full, join the waiting list") == 2 and " disabled" not in page
    assert "number 1 on" in client.get(links["Di"]).text and "number 2 on" in client.get(links["Ed"]).text

    republish(form, NAME, slot(pm=2, eve=1), waiting_list=True)
    assert names(form, True) == ["Cy", "Ed"]  # Cy waits for what is no longer offered.


def test_corrections_never_cost_a_seat_and_may_free_or_win_one(client, publish):
    form = publish(NAME, PARTY, max_responses=4, allow_corrections=True, **PARTIES)
    ada, _bo, cy = (open_page(client, form)(name=n, party=size).url for n, size in [("Ada", 4), ("Bo", 2), ("Cy", 3)])
    assert correct(client, ada, name="Ada", party=5).status_code == 409
    assert correct(client, cy, name="Cy", party=2).status_code == 303
    assert names(form, True) == ["Bo", "Cy"]
    correct(client, ada, name="Ada", party=1)
    assert names(form, True) == ["Cy"]
    correct(client, cy, name="Cy", party=1)
    form.refresh_from_db()
    assert (names(form, True), form.seats_taken) == ([], {"": 4})


def test_those_who_wait_may_leave_and_keep_their_turn_when_the_list_is_switched_off(client, publish, republish):
    form = publish(NAME, max_responses=1, waiting_list=True)
    ada, bo, _cy = (
        open_page(client, form)(name=name).url.replace("thanks", "withdraw") for name in ("Ada", "Bo", "Cy")
    )
    assert (client.post(ada).status_code, client.post(bo).status_code) == (409, 303)
    republish(form, NAME, max_responses=1)
    assert "This form is full" in client.get(f"/f/{form.slug}").text
    remove(form, "Ada")
    assert names(form, False) == ["Cy"]


def test_those_who_wait_are_listed_and_never_counted(client, owner, api, signed_in, publish):
    form = publish(NAME, PARTY, max_responses=3, **PARTIES)
    for name, size in [("Ada", 3), ("Bo", 2), ("Cy", 2)]:
        open_page(client, form)(name=name, party=size)

    def figures(query=""):
        summary = api.get(f"/forms/{form.pk}/summary{query}").json()
        return summary["total"], summary["questions"][1]["figures"]["sum"], summary["waiting"]

    assert figures() == figures("?since=2000-01-01") == (1, 3, 2)
    assert figures("?waiting=true") == (2, 4, 2)
    answer = query_responses(owner, str(form.pk), measure="sum")
    assert (answer["count"], answer["value"]) == (1, 3) and "2 more responses are on the waiting" in answer["message"]
    assert [item["waiting"] for item in api.get(f"/forms/{form.pk}/responses").json()["items"]] == [False, True, True]
    table = csv.reader(io.StringIO(api.get(f"/forms/{form.pk}/export.csv").getvalue().decode()))
    assert [row[-1] for row in table] == ["Waiting list", "No", "Yes", "Yes"]
    assert "1 response, and 2 on the waiting list" in signed_in.get(f"/forms/{form.pk}/responses/").text
    remove(form, "Ada")
    assert figures() == (1, 2, 1)


def test_seats_that_expire_after_closing_are_given_to_nobody(client, owner, publish):
    form = publish(NAME, max_responses=1, waiting_list=True)
    open_page(client, form)(name="Ada"), open_page(client, form)(name="Bo")
    form.responses.filter(waiting=False).update(submitted_at=timezone.now() - timedelta(days=40))
    close_form(owner, form.pk)
    retention.set_retention(owner, form.pk, 30)
    retention.delete_expired()
    assert (names(form, False), names(form, True)) == ([], ["Bo"])


@pytest.mark.parametrize("seed", range(3))
def test_after_any_history_the_seats_add_up_and_nobody_who_fits_waits(client, owner, publish, republish, seed):
    random, limits = Random(seed), {"": 6, "am": 3, "pm": 4}
    form = publish(NAME, PARTY, slot(am=3, pm=4), max_responses=6, **PARTIES)
    for step in range(30):
        dice, everyone = random.random(), list(form.responses.order_by("id"))
        if dice < 0.6 or not everyone:
            open_page(client, form)(name=f"P{step}", party=random.randint(1, 3), slot=random.choice(["am", "pm"]))
        elif dice < 0.9:
            delete_response(owner, form.pk, random.choice(everyone).pk)
        else:
            limits[random.choice(list(limits))] += 1
            republish(form, NAME, PARTY, slot(am=limits["am"], pm=limits["pm"]), max_responses=limits[""], **PARTIES)
        seated, waiting = ([each.answers for each in form.responses.filter(waiting=flag)] for flag in (False, True))
        left = {name: limits[name] - sum(a["party"] for a in seated if name in ("", a["slot"])) for name in limits}
        assert min(left.values()) >= 0
        assert all(answers["party"] > min(left[""], left[answers["slot"]]) for answers in waiting)
        summary = summarise(owner, form.pk)
        assert (summary.total, [seat.left for seat in summary.seats]) == (len(seated), list(left.values()))
