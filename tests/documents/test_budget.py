"""Small files that unfold into more than a reader's budget."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation
from PIL import Image

from formagent.documents import attachments
from forms_backend import isolation
from forms_backend.errors import TooLarge, Unavailable
from forms_backend.services.forms import images
from tests.document_samples import camp_docx


def empty_paragraphs():
    packed = BytesIO()
    with ZipFile(BytesIO(camp_docx())) as source, ZipFile(packed, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"<w:body>", b"<w:body>" + b"<w:p/>" * 4_000_000))
    return SimpleUploadedFile("empty.docx", packed.getvalue())


def test_a_document_past_the_memory_is_refused_by_name(owner):
    with pytest.raises(TooLarge, match="250 MB of memory"):
        attachments.store(owner, empty_paragraphs())


def test_so_is_an_image(owner, monkeypatch):
    monkeypatch.setattr(images, "IMAGE_MEMORY_MB", 100)
    file = BytesIO()
    Image.new("P", (5000, 5000)).save(file, "PNG")
    with pytest.raises(TooLarge, match="100 MB of memory"):
        attachments.store(owner, SimpleUploadedFile("wide.png", file.getvalue()))


def test_work_that_never_returns_to_python_is_ended_too(monkeypatch):
    monkeypatch.setattr(isolation, "READING_SECONDS", 0.5)
    with translation.override("zh-hans"), pytest.raises(TooLarge, match=r"0\.5 秒"):
        isolation.run("re:match", "(a+)+$", "a" * 80 + "b", megabytes=250, hint="")


def test_a_reader_that_runs_out_of_memory_or_crashes_does_not_call_the_file_damaged():
    with pytest.raises(TooLarge, match="more memory than the server has"):
        isolation.run("builtins:bytearray", 2**62, megabytes=250, hint="")
    with pytest.raises(Unavailable, match="could not finish"):
        isolation.run("os:_exit", 3, megabytes=250, hint="")
