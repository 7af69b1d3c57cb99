"""A newly made choice obeys the form of today, whatever page it is made on."""

import pytest

from forms_backend.models import Response
from tests.forms_backend.samples import EMAIL, NAME, hidden_inputs, open_page

TOTAL = {"key": "total", "type": "calculated", "label": "Total", "money": True, "formula": {"field": "room"}}
SETTINGS = {"region": "GB", "allow_corrections": True}


def room(kind="radio", **prices):
    options = [{"value": name, "label": name.title(), "price": price, "capacity": 1} for name, price in prices.items()]
    return {"key": "room", "type": kind, "label": "Room", "options": options}


@pytest.fixture
def form(publish):
    return publish(NAME, room(attic=10, barn=20, cabin=30), TOTAL, **SETTINGS)


@pytest.fixture
def link(client, form):
    return open_page(client, form)(name="Ada", room="attic").url.removesuffix("/thanks")


@pytest.mark.parametrize(
    ("today", "message"),
    [
        ([room(attic=10), TOTAL], "“Barn” is no longer offered."),
        ([], "“Barn” is no longer offered."),
        ([{"key": "room", "type": "text", "label": "Room"}], "“Barn” is no longer offered."),
        ([room("checkboxes", barn=25), TOTAL], "“Barn” now costs £25.00."),
        ([room(barn=20), TOTAL | {"formula": {"sum": [{"field": "room"}, 5]}}], "worked out differently"),
    ],
)
def test_an_old_tab_is_told_and_gets_todays_form(client, form, republish, today, message):
    send = open_page(client, form)
    republish(form, NAME, *today, **SETTINGS)
    refused = send(name="Ada", room="barn")
    assert refused.status_code == 409 and message in refused.text and 'value="Ada"' in refused.text
    assert not Response.objects.exists()
    assert send(name="Ada", **hidden_inputs(refused)).status_code == 303
    assert Response.objects.get().version.number == 2


def test_an_old_tab_whose_choice_still_stands_is_taken(client, form, republish):
    send = open_page(client, form)
    republish(form, NAME, EMAIL | {"required": True}, room(barn=20), TOTAL, **SETTINGS)
    assert send(name="Ada", room="barn").status_code == 303


def test_a_correction_keeps_what_it_holds_and_pays_todays_price_for_the_rest(client, api, form, link, republish):
    def correct(**answers):
        reply = client.post(link, hidden_inputs(client.get(link)) | answers)
        return reply.status_code, Response.objects.get().answers["total"]

    republish(form, NAME, room(barn=25, dome=40), TOTAL, **SETTINGS)
    page = client.get(link).text
    assert all(text in page for text in ("Attic", "£10.00", "£25.00", "Dome")) and "Cabin" not in page
    assert correct(name="Ada L", room="attic") == (303, 10)
    assert correct(name="Ada L", room="cabin") == (422, 10)
    assert correct(name="Ada L", room="dome") == (303, 40)
    assert "<dd>Dome</dd>" in client.get(f"{link}/thanks").text
    assert open_page(client, form)(name="Bo", room="dome").status_code == 409

    republish(form, NAME, room(barn=25), TOTAL, **SETTINGS)
    assert correct(name="Ada Lovelace", room="dome") == (303, 40)
    versions = api.get(f"/forms/{form.pk}/versions").json()
    assert [(version["number"], version["response_count"]) for version in versions] == [(3, 0), (2, 0), (1, 1)]


def test_a_correction_that_was_open_during_the_change_is_told(client, form, link, republish):
    opened = hidden_inputs(client.get(link)) | {"name": "Ada", "room": "barn"}
    republish(form, NAME, room(barn=25), TOTAL, **SETTINGS)
    refused = client.post(link, opened)
    assert refused.status_code == 409 and "now costs £25.00" in refused.text
    assert client.post(link, opened | hidden_inputs(refused)).status_code == 303
    assert Response.objects.get().answers["total"] == 25


def test_the_owner_gets_later_questions_and_options_and_loses_no_removed_answer(signed_in, api, form, link, republish):
    agreed = {"key": "agreed", "type": "consent", "label": "Agreed", "required": True}
    republish(form, EMAIL | {"required": True}, agreed, room(dome=40), TOTAL, **SETTINGS)
    one = f"/forms/{form.pk}/responses/{Response.objects.get().pk}"
    page = signed_in.get(f"{one}/correct/")
    assert all(text in page.text for text in ('value="Ada"', 'name="email"', "Dome"))
    signed_in.post(f"{one}/correct/", hidden_inputs(page) | {"name": "Ada", "room": "dome", "email": ""})
    assert api.get(one).json()["answers"] == {"name": "Ada", "room": "dome", "total": 40}
    assert api.patch(one, {"answers": {"room": "barn"}}).status_code == 422
    assert api.patch(one, {"answers": {"email": "ada@example.org"}}).json()["version"] == 1
    exported = b"".join(api.get(f"/forms/{form.pk}/export.csv").streaming_content).decode()
    assert all(text in exported for text in ("Ada", "ada@example.org", "Dome"))
