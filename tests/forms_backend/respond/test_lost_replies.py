"""The server stored a response, and its sender never saw the thank-you."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from forms_backend.models import Response, Upload
from forms_backend.services.forms.publishing import close_form
from forms_backend.services.responding import submissions
from tests.forms_backend.samples import EMAIL, NAME, PASSWORD, hidden_inputs, open_page

CV = {"key": "cv", "type": "file", "label": "CV"}


@pytest.fixture(autouse=True)
def _uploads(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path


def names(form):
    return [response.answers["name"] for response in form.responses.order_by("id")]


def test_the_last_answers_take_the_same_seat_and_unique_answer(client, publish):
    form = publish(NAME, EMAIL | {"unique": True}, max_responses=1)
    send = open_page(client, form, sees_thanks=False)
    first = send(name="Adda", email="ada@example.org")
    refused = send(name="", email="ada@example.org")
    assert refused.status_code == 422 and first.url in refused.text
    assert send(name="Ada", email="ada@example.org").url == first.url
    assert "first send had already arrived" in client.get(first.url).text
    assert names(form) == ["Ada"]


def test_only_a_thank_you_that_is_shown_ends_the_response(client, published):
    send = open_page(client, published, sees_thanks=False)
    thanks = send(name="Ada").url
    client.get(thanks, headers={"X-Requested-With": "fetch"})
    client.head(thanks)
    client.get(f"{thanks}?look")
    send(name="Bo")
    client.get(thanks)
    assert [send(name=name).url == thanks for name in ("Bo", "Ada", "Ada")] == [True, False, False]
    assert names(published) == ["Bo", "Ada"]


@pytest.mark.parametrize(("more", "kept"), [({}, ["cv.pdf"]), ({"cv.remove": ""}, [])])
def test_a_file_stays_unless_it_is_removed(client, publish, more, kept):
    send = open_page(client, publish(NAME, CV), sees_thanks=False)
    send(name="Adda", cv=SimpleUploadedFile("cv.pdf", b"my life"))
    send(name="Ada", **more)
    response = Response.objects.get()
    assert [file["name"] for file in response.answers["cv"] or ()] == kept
    assert [upload.name for upload in response.uploads.all()] == kept


def test_after_closing_the_first_send_stands_and_its_sender_is_told(client, owner, published):
    send = open_page(client, published, sees_thanks=False)
    send(name="Adda")
    close_form(owner, published.pk)
    late = send(name="Ada")
    assert late.status_code == 409 and "first send arrived" in late.text and "changes were not saved" in late.text
    assert names(published) == ["Adda"]


def test_the_owners_correction_is_not_overwritten_in_silence(client, api, published):
    send = open_page(client, published, sees_thanks=False)
    send(name="Adda")
    api.patch(f"/forms/{published.pk}/responses/{Response.objects.get().pk}", {"answers": {"email": "a@example.org"}})
    refused = send(name="Ada")
    assert refused.status_code == 409 and "Email: a@example.org" in refused.text
    assert send(name="Ada", email="a@example.org", **hidden_inputs(refused)).status_code == 303
    assert Response.objects.get().answers == {"name": "Ada", "email": "a@example.org"}


def test_a_response_from_before_visits_were_stored_is_still_known_as_a_repeat(client, published):
    send = open_page(client, published, sees_thanks=False)
    first = send(name="Ada")
    Response.objects.update(visit="", is_confirmed=True)
    assert (send(name="Ada").url, names(published)) == (first.url, ["Ada"])


@pytest.mark.parametrize("reason", ["closed", "no token"])
def test_a_send_that_cannot_be_taken_stores_and_hashes_nothing(client, owner, publish, monkeypatch, reason):
    form = publish(PASSWORD, CV)
    send = open_page(client, form)
    monkeypatch.delattr(submissions, "hash_passwords")
    if reason == "closed":
        close_form(owner, form.pk)
    token = {"_token": ""} if reason == "no token" else {}
    refused = send(password="plum-kettle", cv=SimpleUploadedFile("cv.pdf", b"my life"), **token)
    assert (refused.status_code, Upload.objects.count()) == (409 if reason == "closed" else 400, 0)
