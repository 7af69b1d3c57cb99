import errno
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile

from forms_backend import disk
from forms_backend.limits import MEGABYTE
from tests.forms_backend.samples import NAME, open_page

pytestmark = pytest.mark.django_db(transaction=True)

CV = {"key": "cv", "type": "file", "label": "CV"}


@pytest.fixture(autouse=True)
def stored(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    return lambda: sorted(path.name for path in tmp_path.glob("uploads/*"))


@pytest.fixture
def leave_free(monkeypatch):
    def leave(megabytes):
        usage = SimpleNamespace(total=20_000 * MEGABYTE, free=megabytes * MEGABYTE)
        monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)

    return leave


def test_files_stop_first_and_the_owner_is_warned(client, signed_in, publish, leave_free, stored):
    form = publish(NAME, CV)
    assert "disk is" not in signed_in.get("/").text
    leave_free(400)
    refused = open_page(client, form)(name="Ada Lovelace", cv=SimpleUploadedFile("cv.pdf", b"%PDF"))
    assert (refused.status_code, stored()) == (503, []) and "Ada Lovelace" in refused.text
    assert open_page(client, form)(name="Ada").status_code == 303
    assert "disk is nearly full" in signed_in.get("/").text
    health = client.get("/healthz")
    assert health.status_code == 200 and "nearly full" in health.text


@pytest.mark.sqlite
def test_responses_stop_while_there_is_still_room_to_delete(client, api, published, leave_free):
    open_page(client, published)(name="Ada")
    leave_free(100)
    assert open_page(client, published)(name="Bo").status_code == client.get("/healthz").status_code == 503
    assert api.post(f"/forms/{published.pk}/responses", {"answers": {"name": "Cy"}}).json()["code"] == "disk_full"
    assert api.delete(f"/forms/{published.pk}/responses/{published.responses.get().pk}").status_code == 204


def test_a_half_written_file_does_not_stay(stored, settings):
    class Overflowing(ContentFile):
        def chunks(self, chunk_size=None):
            yield b"half"
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        default_storage.save("uploads/failed", Overflowing(b"whole file"))
    assert stored() == []

    for name in ("whole", "killed.partial", "arriving.partial"):
        path = Path(settings.MEDIA_ROOT, "uploads", name)
        path.touch()
        if name != "arriving.partial":
            os.utime(path, (0, 0))
    disk.look_after()
    assert stored() == ["arriving.partial", "whole"]
