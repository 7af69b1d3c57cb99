import errno
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from forms_backend import disk
from forms_backend.limits import MEGABYTE
from forms_backend.models import Response
from forms_backend.services.forms.bin import delete_for_good
from forms_backend.services.responding import secure_delete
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


@pytest.mark.sqlite
def test_a_form_larger_than_the_free_space_is_deleted_and_the_space_comes_back(published, leave_free):
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA auto_vacuum = INCREMENTAL")  # As the commands leave a database.
        cursor.execute("VACUUM")
    essays = (Response(form=published, version=published.live, answers={"name": "a" * 20_000}) for _ in range(500))
    Response.objects.bulk_create(essays)
    secure_delete.tidy()
    database, log_sizes = Path(connection.settings_dict["NAME"]), []

    def measure_log(execute, *statement):
        log_sizes.append(Path(f"{database}-wal").stat().st_size)
        return execute(*statement)

    leave_free(3)
    with connection.execute_wrapper(measure_log):
        delete_for_good(published.owner, published.pk)
        secure_delete.tidy()
    assert not Response.objects.exists()
    assert max(log_sizes) < 3 * MEGABYTE and database.stat().st_size < 3 * MEGABYTE
