import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from forms_backend.models import Response
from forms_backend.services.forms.publishing import close_form
from tests.forms_backend.samples import EMAIL, NAME, open_page

SLOT = {
    "key": "slot",
    "type": "radio",
    "label": "Slot",
    "options": [{"value": value, "label": value, "capacity": 1} for value in ("am", "pm", "eve")],
}
ADA = {"name": "Ada", "email": "ada@example.com", "slot": "am"}
BO = {"name": "Bo", "email": "bo@example.com", "slot": "pm"}


@pytest.fixture
def form(publish):
    return publish(NAME, {**EMAIL, "unique": True}, SLOT, allow_corrections=True, max_responses=2)


@pytest.fixture
def link(client, form):
    return private_link(client, form, **ADA)


def private_link(client, form, **answers):
    thanks = client.get(open_page(client, form)(**answers).url)
    return re.search(r'href="(/f/\w+/r/\w+)"', thanks.text)[1]


def test_opening_the_link_shows_the_answers_and_changes_nothing(client, link):
    before = list(Response.objects.values())
    page = client.get(link).text
    assert 'value="Ada"' in page and 'value="am" checked>' in page
    assert client.get(f"{link}/withdraw").status_code == 405
    assert list(Response.objects.values()) == before


def test_a_correction_frees_what_it_gives_up(client, form, link):
    reply = client.post(link, {"name": "Ada L", "email": "al@example.com", "slot": "eve"})
    assert "Ada L" in client.get(reply.url).text
    assert Response.objects.get().corrected_at is not None
    assert open_page(client, form)(**ADA).status_code == 303


@pytest.mark.parametrize(
    ("change", "status"), [({}, 303), ({"slot": "pm"}, 409), ({"email": "BO@example.com"}, 409), ({"email": "x"}, 422)]
)
def test_a_correction_to_a_full_form_keeps_its_own_and_takes_nobody_elses(client, form, link, change, status):
    open_page(client, form)(**BO)
    reply = client.post(link, {**ADA, "name": "Ada L", **change})
    assert reply.status_code == status
    assert ('value="Ada L"' in reply.text) == (status != 303) == (form.responses.earliest("id").answers == ADA)


def test_withdrawing_frees_everything_and_ends_the_link(client, form, link):
    assert "has been withdrawn" in client.post(f"{link}/withdraw", follow=True).text
    assert "has been withdrawn" in client.post(f"{link}/withdraw", follow=True).text
    assert client.get(link).status_code == 404
    late = client.post(link, ADA)
    assert late.status_code == 404 and 'value="Ada"' in late.text
    assert open_page(client, form)(**ADA).status_code == 303


@pytest.mark.parametrize("reason", ["closed", "switched off"])
def test_a_response_can_become_final(client, owner, form, link, republish, reason):
    close_form(owner, form.pk) if reason == "closed" else republish(form, NAME)
    page, late = client.get(link).text, client.post(link, {**ADA, "name": "Ada L"})
    assert "can no longer be changed" in page and "ada@example.com" in page and "<form" not in page
    assert late.status_code == 409 and 'value="Ada L"' in late.text and "can no longer be changed" in late.text
    assert client.post(f"{link}/withdraw").status_code == 409
    assert Response.objects.get().answers == ADA


def test_a_correction_answers_the_version_that_was_first_answered(client, form, link, republish):
    republish(form, {"type": "text", "label": "Town", "required": True}, allow_corrections=True)
    assert "Town" not in client.get(link).text
    assert client.post(link, {"name": "Ada L"}).status_code == 303


def test_a_correction_keeps_files_and_other_text_and_revives_no_default(client, publish):
    diet = {
        "key": "diet",
        "type": "radio",
        "label": "Diet",
        "options": [{"value": "o", "label": "Other", "other": True}],
    }
    photo = {"key": "photo", "type": "file", "label": "Photo"}
    form = publish({**EMAIL, "default": "a@example.com"}, diet, photo, allow_corrections=True)
    link = private_link(client, form, diet="o", photo=SimpleUploadedFile("me.txt", b"hi"), **{"diet.other": "Halal"})
    page = client.get(link).text
    assert 'value="Halal"' in page and "a@example.com" not in page
    kept = unescape(re.search(r'name="photo.kept" value="([^"]+)"', page)[1])
    assert client.post(link, {"email": "b@example.com", "photo.kept": kept}).status_code == 303
    assert Response.objects.get().uploads.get().name == "me.txt"
