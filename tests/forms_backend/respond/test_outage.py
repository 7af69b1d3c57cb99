from contextlib import contextmanager

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from forms_backend.models import Response
from tests.forms_backend.samples import NAME, PASSWORD, open_page, token_in
from tests.servers import free_port

pytestmark = pytest.mark.django_db(transaction=True)

NOTE = {"key": "note", "type": "textarea", "label": "Note"}
CV = {"key": "cv", "type": "file", "label": "CV"}


@contextmanager
def full_database():
    """SQLite then fails with the error of a full disk. The limit lasts as long as the connection."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")
    try:
        yield
    finally:
        connection.close()


@contextmanager
def unreachable_database(tmp_path):
    real = connection.settings_dict
    elsewhere = {"HOST": "127.0.0.1", "PORT": free_port()}
    connection.close()
    connection.settings_dict = real | ({"NAME": tmp_path / "gone/db"} if connection.vendor == "sqlite" else elsewhere)
    try:
        yield
    finally:
        connection.settings_dict = real


@pytest.mark.sqlite
def test_a_full_disk_hands_the_answers_back_and_a_later_send_counts_once(client, publish):
    form = publish(NAME, NOTE, max_responses=1)
    send, note = open_page(client, form), "Long enough to need new pages. " * 150
    with full_database():
        reply = send(name="Ada <b>", note=note)
    assert (reply.status_code, Response.objects.count()) == (503, 0)
    assert "cannot save answers" in reply.text and 'value="Ada &lt;b&gt;"' in reply.text and note in reply.text

    again = {"_token": token_in(reply.text), "name": "Ada <b>", "note": note}
    assert client.post(f"/f/{form.slug}", again).url == send(name="Ada <b>", note=note).url
    assert Response.objects.count() == 1


def test_without_the_database_answers_come_back_but_passwords_do_not(client, publish, tmp_path, caplog):
    send = open_page(client, publish(NAME, PASSWORD))
    with unreachable_database(tmp_path):
        reply = send(name="Ada Lovelace", password="plum kettle")
    assert reply.status_code == 503 and reply["Retry-After"]
    assert 'value="Ada Lovelace"' in reply.text and "passwords are cleared" in reply.text
    assert "plum kettle" not in reply.text
    assert "OperationalError" in caplog.text and "Lovelace" not in caplog.text
    assert send(name="Ada Lovelace", password="plum kettle").status_code == 303


def test_a_form_that_this_process_never_saw_is_not_called_missing(client, published, tmp_path):
    with unreachable_database(tmp_path):
        opened, sent = client.get(f"/f/{published.slug}"), client.post(f"/f/{published.slug}", {"name": "Ada"})
    assert opened.status_code == 503 and "Reload this page" in opened.text
    assert sent.status_code == 503 and "Back button" in sent.text


def test_a_file_that_cannot_be_stored_is_asked_for_again(client, publish, settings, tmp_path):
    send = open_page(client, publish(NAME, CV))
    settings.MEDIA_ROOT = tmp_path
    (tmp_path / "uploads").touch()
    reply = send(name="Ada", cv=SimpleUploadedFile("cv.pdf", b"%PDF-1.4\n"))
    assert (reply.status_code, Response.objects.count()) == (503, 0)
    assert 'value="Ada"' in reply.text and "attach any files again" in reply.text
