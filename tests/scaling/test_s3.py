from django.core.files.uploadedfile import SimpleUploadedFile

from formagent.config import backends
from forms_backend.services.forms.drafts import create_form
from forms_backend.services.forms.publishing import publish_form
from tests.forms_backend.samples import NAME, definition, open_page
from tests.servers import free_port


def test_a_respondent_keeps_their_answers_when_the_storage_is_down(settings, monkeypatch, owner, client):
    monkeypatch.setenv("AWS_MAX_ATTEMPTS", "1")
    storage = backends.storage(f"http://key:secret@127.0.0.1:{free_port()}/forms?region=test")
    settings.STORAGES = {**settings.STORAGES, "default": storage}
    form = publish_form(owner, create_form(owner, definition(NAME, {"type": "file", "key": "cv", "label": "CV"})).pk)
    page = open_page(client, form)(name="Ada Lovelace", cv=SimpleUploadedFile("cv.pdf", b"%PDF-1.4\n"))
    assert page.status_code == 503
    assert "Ada Lovelace" in page.text
