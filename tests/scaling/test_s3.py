from io import BytesIO

from botocore.awsrequest import AWSResponse
from django.core.files.base import ContentFile
from django.core.files.uploadedfile import SimpleUploadedFile
from urllib3 import HTTPResponse

from formagent.config import backends
from formagent.config.s3 import Bucket
from forms_backend.services.forms.drafts import create_form
from forms_backend.services.forms.publishing import publish_form
from tests.forms_backend.samples import NAME, definition, open_page
from tests.servers import free_port


def test_a_respondent_keeps_their_answers_when_the_storage_is_down(settings, owner, client):
    storage = backends.storage(f"http://key:secret@127.0.0.1:{free_port()}/forms?region=test")
    settings.STORAGES = {**settings.STORAGES, "default": storage}
    form = publish_form(owner, create_form(owner, definition(NAME, {"type": "file", "key": "cv", "label": "CV"})).pk)
    page = open_page(client, form)(name="Ada Lovelace", cv=SimpleUploadedFile("cv.pdf", b"%PDF-1.4\n"))
    assert page.status_code == 503
    assert "Ada Lovelace" in page.text


def test_a_file_is_sent_with_no_checksum_that_some_services_refuse():
    sent = []

    def keep(request, **event):
        sent.append(request)
        return AWSResponse(request.url, 200, {}, HTTPResponse(BytesIO(), preload_content=False))

    bucket = Bucket(**backends.storage(f"https://key:secret@127.0.0.1:{free_port()}/forms?region=test")["OPTIONS"])
    bucket.connection.meta.client.meta.events.register("before-send", keep)
    bucket.save("uploads/cv", ContentFile(b"%PDF-1.4"))
    (request,) = sent
    assert not [name for name in request.headers if "checksum" in name.lower() or "trailer" in name.lower()]
