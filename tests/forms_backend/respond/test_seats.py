import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from forms_backend.errors import NotFound
from forms_backend.models import Response
from forms_backend.services.live.seats import seats_left
from forms_backend.services.responding.corrections import delete_response
from tests.forms_backend.samples import NAME, definition, open_page, token_in

PARTY = {"key": "party", "type": "number", "label": "How many are coming?"}


def slot(morning=1, evening=3, type="radio", **more):
    options = [
        {"value": "am", "label": "Morning", **({"capacity": morning} if morning else {})},
        {"value": "pm", "label": "Evening", **({"capacity": evening} if evening else {})},
    ]
    return {"key": "slot", "type": type, "label": "Slot", "options": options, **more}


def left(form):
    form.refresh_from_db()
    return seats_left(form)


def control(page, value):
    return re.search(rf'<(?:input|option)[^>]* value="{value}"[^>]*>', page.text)[0]


@pytest.mark.django_db(transaction=True)
def test_of_five_who_send_at_once_one_gets_the_last_seat(client, publish):
    form = publish(NAME, max_responses=2, full_message="Try next term.")
    open_page(client, form)(name="First")
    senders, start = [open_page(Client(), form) for _ in range(5)], Barrier(5)

    def send(number):
        try:
            start.wait()
            return senders[number](name=f"Person {number}")
        finally:
            connection.close()

    with ThreadPoolExecutor(5) as pool:
        replies = list(pool.map(send, range(5)))
    assert sorted(reply.status_code for reply in replies) == [303, 409, 409, 409, 409]
    for number, reply in enumerate(replies):
        if reply.status_code == 409:
            assert "is full" in reply.text and "Try next term." in reply.text
            assert f'value="Person {number}"' in reply.text
    page = client.get(f"/f/{form.slug}").text
    assert "Try next term." in page and "<form" not in page


@pytest.mark.parametrize(
    "body", [definition(NAME, slot(None, None), max_responses=7), definition(NAME, slot(7))], ids=["form", "option"]
)
def test_forty_clients_at_once_get_exactly_seven_seats(server, body):
    with server.client(headers={"Authorization": f"Bearer {server.token()}"}) as api, server.client() as visitor:
        address = "/api/v1/forms/" + api.post("/api/v1/forms", json=body).json()["form_id"]
        link = api.post(f"{address}/publish").json()["share_url"]
        start = Barrier(40)

        def send_twice(number):
            answers = {"_token": token_in(visitor.get(link).text), "name": f"Person {number}", "slot": "am"}
            start.wait(60)
            return [visitor.post(link, data=answers).status_code for _ in range(2)]

        with ThreadPoolExecutor(40) as pool:
            assert sorted(pool.map(send_twice, range(40))) == [[303, 303]] * 7 + [[409, 409]] * 33
        assert api.get(f"{address}/responses").json()["count"] == 7


def test_a_repeated_send_takes_one_seat_and_is_announced_once(client, publish, django_capture_on_commit_callbacks):
    form = publish({**NAME, "unique": True}, max_responses=1)
    send = open_page(client, form)
    with django_capture_on_commit_callbacks() as announcements:
        addresses = {send(name="Ada").url for _ in range(3)}
    assert (len(addresses), len(announcements), form.responses.count()) == (1, 1, 1)
    assert "Thank you" in client.get(addresses.pop()).text


def test_back_and_a_second_child_takes_a_second_seat(client, publish):
    form = publish(NAME, max_responses=3)
    send = open_page(client, form)
    assert send(name="Ada").url != send(name="Bo").url
    assert left(form) == {"": 1}


def test_a_party_larger_than_what_is_left_is_told_the_number(client, publish):
    form = publish(PARTY, max_responses=10, seats_field="party")
    send = open_page(client, form)
    send(party="6")
    assert "4 seats left" in client.get(f"/f/{form.slug}").text
    refused = send(party="5")
    assert refused.status_code == 409 and "Only 4 seats are left." in refused.text and 'value="5"' in refused.text
    assert send(party="4").status_code == 303


@pytest.mark.parametrize(("party", "seats"), [("", 1), ("0", 0), ("-3", 0), ("2.5", 3)])
def test_no_party_size_gives_seats_back(client, publish, party, seats):
    form = publish(PARTY, slot(5), max_responses=5, seats_field="party")
    assert open_page(client, form)(party=party, slot="am").status_code == 303
    assert left(form) == {"": 5 - seats, "slot:am": 5 - seats, "slot:pm": 3}


@pytest.mark.parametrize("type", ["radio", "select", "checkboxes"])
def test_options_show_what_is_left_and_a_full_one_is_disabled(client, publish, type):
    form = publish(NAME, slot(type=type, default=["am"] if type == "checkboxes" else "am"))
    send = open_page(client, form)
    assert "1 left" in client.get(f"/f/{form.slug}").text
    send(name="Ada", slot="am")

    page = client.get(f"/f/{form.slug}")
    assert "3 left" in page.text and "Full" in page.text and "disabled" not in control(page, "pm")
    assert "disabled" in control(page, "am") and not re.search(" checked| selected", control(page, "am"))

    refused = send(name="Bo", slot="am")
    assert refused.status_code == 409 and "“Morning” is full" in refused.text
    assert re.search(" checked| selected", control(refused, "am"))


@pytest.mark.parametrize(("required", "is_full"), [(True, True), (False, False)])
def test_a_form_is_full_when_a_required_choice_is(client, publish, required, is_full):
    form = publish(slot(1, 1, required=required))
    send = open_page(client, form)
    send(slot="am"), send(slot="pm")
    assert ("This form is full" in client.get(f"/f/{form.slug}").text) == is_full


def test_a_limit_can_be_added_lowered_and_raised_and_old_tabs_obey_it(client, publish, republish):
    form = publish(PARTY, slot(None, None))
    old_tab = open_page(client, form)
    old_tab(party="2", slot="am"), old_tab(party="3", slot="am")

    republish(form, PARTY, slot(3, None), max_responses=9)
    assert left(form) == {"": 7, "slot:am": 1}
    republish(form, PARTY, slot(3, None), max_responses=9, seats_field="party")
    assert left(form) == {"": 4, "slot:am": 0}
    assert old_tab(party="1", slot="am").status_code == 409
    republish(form, PARTY, slot(6, None), max_responses=9, seats_field="party")
    assert "has only 1 seat left" in old_tab(party="4", slot="am").text
    assert old_tab(party="1", slot="am").status_code == 303
    assert left(form) == {"": 3, "slot:am": 0}


def test_deleting_a_response_frees_its_seats(client, owner, stranger, publish):
    form = publish(slot(), max_responses=1)
    open_page(client, form)(slot="am")
    response = Response.objects.get()
    for user, form_id in [(stranger, form.pk), (owner, publish(NAME).pk)]:
        with pytest.raises(NotFound):
            delete_response(user, form_id, response.pk)
    delete_response(owner, form.pk, response.pk)
    assert left(form) == {"": 1, "slot:am": 1, "slot:pm": 3}
    assert open_page(client, form)(slot="am").status_code == 303


def test_a_visit_is_one_query_and_a_send_never_counts_responses(client, publish):
    form = publish({**NAME, "unique": True}, slot(), max_responses=5)
    open_page(client, form)(name="Ada")
    send = open_page(client, form, sees_thanks=False)
    with CaptureQueriesContext(connection) as visiting:
        client.get(f"/f/{form.slug}")
    assert len(visiting) == 1
    with CaptureQueriesContext(connection) as sending:
        send(name="Bo", slot="pm")
    reads = [query["sql"] for query in sending if 'FROM "forms_backend_response"' in query["sql"]]
    assert len(reads) == 3 and all(re.search('"(fingerprint|visit)" = ', read) for read in reads)
