import re

import pytest
from django.urls import reverse

from forms_backend.models import Response
from forms_backend.services.forms.drafts import create_form, rename_form
from tests.forms_backend.samples import BROKEN, CONFIRM, EMAIL, NAME, definition


def address(form):
    return reverse("forms:preview", args=[form.pk])


def test_it_shows_the_draft_and_only_our_pages_may_frame_it(signed_in, owner, published):
    rename_form(owner, published.pk, "Clay day")
    page = signed_in.get(address(published))
    assert "<h1>Clay day</h1>" in page.text
    assert page["X-Frame-Options"] == "SAMEORIGIN"
    assert "frame-ancestors 'self'" in page["Content-Security-Policy"]


def test_it_is_private(client, stranger, draft):
    assert client.get(address(draft)).status_code == 302
    client.force_login(stranger)
    assert [client.get(address(draft)).status_code, client.post(address(draft)).status_code] == [404, 404]


def test_it_can_be_tried_and_stores_nothing(signed_in, published):
    refused = signed_in.post(address(published), {"name": "Ada", "email": "ada@"})
    assert refused.status_code == 422 and "Please check 1 answer" in refused.text
    assert "nothing was saved" in signed_in.post(address(published), {"name": "Ada"}, follow=True).text
    assert not Response.objects.exists()


@pytest.mark.parametrize(
    ("page", "posted", "status"),
    [("0", {"name": "Ada"}, 204), ("0", {}, 422), ("1", {"email": "ada@"}, 422), ("1", {}, 204), ("nine", {}, 204)],
)
def test_one_page_can_be_checked_alone(signed_in, owner, page, posted, status):
    form = create_form(owner, definition(NAME, {"type": "page_break", "label": "More"}, EMAIL))
    assert signed_in.post(f"{address(form)}?check={page}", posted).status_code == status


def test_changed_questions_are_highlighted(signed_in, draft):
    page = signed_in.get(address(draft), {"changed": "email,gone"}).text
    assert re.findall(r'class="changed">.*? name="(\w+)"', page, re.DOTALL) == ["email"]


@pytest.mark.parametrize(
    "faulty",
    [
        NAME | {"key": "pet", "show_if": {"field": "gone", "op": "answered"}},
        BROKEN,
        CONFIRM,
        {"type": "number", "label": "Age", "min": 9, "max": 1},
        {"type": "radio", "label": "Meal"},
    ],
)
def test_an_invalid_draft_is_shown_with_its_faults(signed_in, owner, faulty):
    form = create_form(owner, definition(NAME, faulty))
    shown, tried = signed_in.get(address(form)), signed_in.post(address(form), {"name": "Ada", "code": "x"})
    assert (shown.status_code, tried.status_code) == (200, 422)
    assert "Fix this" in shown.text and "Fix this" in tried.text and 'value="Ada"' in tried.text


def test_an_empty_draft_says_so(signed_in, owner):
    assert "No questions yet" in signed_in.get(address(create_form(owner, definition()))).text


def test_it_shows_the_seats_of_the_form_and_of_each_option(signed_in, owner):
    slot = {"type": "radio", "label": "Slot", "options": [{"label": "17:00", "capacity": 10}, {"label": "18:00"}]}
    form = create_form(owner, definition(slot) | {"settings": {"max_responses": 25}})
    page = signed_in.get(address(form)).text
    assert ">25 seats left<" in page and ">10 left<" in page
