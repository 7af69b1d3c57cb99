from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from forms_backend.models import Form, Unfinished, Upload
from forms_backend.services.responding import unfinished, uploads
from tests.forms_backend.respond.test_who_may_answer import put_roster
from tests.forms_backend.samples import EMAIL, NAME, PASSWORD, hidden_inputs

CV = {"key": "cv", "type": "file", "label": "CV"}


def save(client, form, page=None, **answers):
    """The private link."""
    page = page or client.get(f"/f/{form.slug}")
    reply = client.post(f"/f/{form.slug}?later", hidden_inputs(page) | answers)
    assert reply.status_code == 303, reply.text
    assert reply.url.removesuffix("/saved") in client.get(reply.url).text
    return reply.url.removesuffix("/saved")


def send(form, page, **answers):
    return Client().post(f"/f/{form.slug}?send", hidden_inputs(page) | answers, follow=True)


def age(**period):
    Unfinished.objects.update(saved_at=timezone.now() - timedelta(**period))
    Upload.objects.update(created_at=timezone.now() - timedelta(**period))


def kept_file():
    upload = Upload.objects.get()
    return {"cv.kept": f'["{upload.pk}", "{upload.name}", {upload.size}]'}


def test_answers_and_files_are_finished_elsewhere_and_count_only_then(client, api, publish):
    form = publish(NAME, EMAIL, PASSWORD, CV, continue_later=True, max_responses=1)
    link = save(client, form, email="not <yet>", password="hunter2", cv=SimpleUploadedFile("cv.pdf", b"%PDF"))
    assert "hunter2" not in str(Unfinished.objects.values().get())
    assert api.get(f"/forms/{form.pk}/responses").json()["count"] == 0
    assert api.get(f"/forms/{form.pk}/files/{Upload.objects.get().pk}").status_code == 404
    age(days=29)
    uploads.sweep_abandoned()
    unfinished.sweep_expired()
    page = Client().get(link)
    assert all(text in page.text for text in ('value="not &lt;yet&gt;"', "cv.pdf", "have not been sent yet"))
    assert "has-error" not in page.text
    assert save(client, form, page, name="Ada", **kept_file()) == link
    assert "Thank you" in send(form, Client().get(link), name="Ada", **kept_file()).text
    assert form.responses.get().uploads.get().name == "cv.pdf"
    assert (client.get(link).status_code, Unfinished.objects.count()) == (404, 0)


def test_the_next_person_at_a_page_gets_another_link(client, publish):
    form = publish(NAME, continue_later=True)
    page = client.get(f"/f/{form.slug}")
    first = save(client, form, page, name="Ada")
    send(form, page, name="Ada")
    assert save(client, form, page, name="Bo") != first


@pytest.mark.parametrize("end", ["expiry", "retention", "deletion"])
def test_answers_go_with_their_files(client, publish, django_capture_on_commit_callbacks, end):
    form = publish(NAME, CV, continue_later=True)
    link = save(client, form, name="Ada", cv=SimpleUploadedFile("cv.pdf", b"%PDF"))
    stored = Upload.objects.get().file.name
    Form.objects.update(retention_days=2 if end == "retention" else None)
    with django_capture_on_commit_callbacks(execute=True):
        if end == "deletion":
            assert client.get(f"{link}/delete").status_code == 405
            client.post(f"{link}/delete")
        age(days=31 if end == "expiry" else 3)
        assert client.get(link).status_code == 404
        unfinished.sweep_expired()
    assert not (Unfinished.objects.exists() or default_storage.exists(stored))


def test_it_resumes_on_todays_form_and_asks_for_a_new_code(client, publish, republish):
    form = publish(NAME, CV, continue_later=True, access_code="oak")
    page = client.post(f"/f/{form.slug}", {"access_code": "oak"})
    link = save(client, form, page, name="Ada", cv=SimpleUploadedFile("cv.pdf", b"%PDF"))
    assert 'value="Ada"' in client.get(link).text
    Upload.objects.all().delete()
    republish(form, NAME, EMAIL, CV, access_code="elm")
    assert "Ada" not in client.get(link).text + client.post(link, {"access_code": "oak"}).text
    page = client.post(link, {"access_code": "elm"})
    assert all(text in page.text for text in ('value="Ada"', 'name="email"', "has changed since"))
    assert "cv.pdf" not in page.text
    assert client.post(f"/f/{form.slug}?later", hidden_inputs(page)).status_code == 409
    send(form, page, name="Ada")
    assert (form.responses.get().version.number, Unfinished.objects.count()) == (2, 0)


def test_a_roster_and_a_promise_of_anonymity_hold(client, api, publish, republish):
    form = publish(NAME, continue_later=True, roster_only=True, anonymous=True)
    personal = put_roster(api, form, "Ada Byron")["Ada Byron"]
    link, second = (save(client, form, client.get(personal), name="x") for _ in range(2))
    republish(form, NAME, continue_later=True, roster_only=True)
    send(form, client.get(link), name="x")
    assert form.responses.get().is_anonymous
    assert form.people.get().responded
    assert "already answered" in client.get(second).text


def test_the_clock_and_the_order_are_kept(client, publish):
    form = publish(NAME, EMAIL, continue_later=True, time_limit=10, shuffle_questions=True)
    page = client.get(f"/f/{form.slug}")
    assert hidden_inputs(Client().get(save(client, form, page)))["_sitting"] == hidden_inputs(page)["_sitting"]


def test_a_full_form_of_saves_refuses_more_and_loses_nothing(client, publish, monkeypatch):
    monkeypatch.setattr(unfinished, "MAX_UNFINISHED_MB", 0.005)
    form = publish(NAME, continue_later=True)
    link = save(client, form, name="Ada")
    refused = client.post(f"/f/{form.slug}?later", hidden_inputs(client.get(f"/f/{form.slug}")) | {"name": "Bo"})
    assert (refused.status_code, 'value="Bo"' in refused.text) == (409, True)
    assert save(client, form, client.get(link), name="Ada B") == link
