"""From a file's bytes to one plain-text questionnaire."""

from importlib import import_module
from io import BytesIO
from pathlib import PurePath
from zipfile import ZipFile

from formagent.documents import refusals
from formagent.documents.limits import MAX_CHARACTERS, MAX_UNPACKED_MB
from formagent.documents.questionnaire import tidy
from formagent.documents.text_tables import with_grids
from forms_backend.errors import BackendError
from forms_backend.limits import MEGABYTE

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
TEXT_READERS = {".csv": "delimited", ".tsv": "delimited", ".md": "markdown", ".markdown": "markdown"}


def read(name: str, content: bytes) -> str:
    try:
        # Imported on first use: these libraries are slow to load, and most runs need none of them.
        reader = import_module(f"formagent.documents.readers.{reader_for(name, content)}")
        text = tidy(with_grids(_within_limit(reader.read(content))))
    except (BackendError, MemoryError):
        raise
    except Exception as error:  # The libraries raise errors of every kind on a damaged file.
        raise refusals.broken() from error
    if not any(map(str.isalpha, text)):
        raise refusals.empty()
    if len(text) > MAX_CHARACTERS:
        raise refusals.too_long()
    # With no title above it, the first section would be taken for one.
    return f"# {PurePath(name).stem}\n{text}" if text.startswith("## ") else text


def _within_limit(lines: list[str]) -> list[str]:
    """Tidying shortens blanks and spaces, so only what is far past the limit is refused before it."""
    if sum(map(len, lines)) > 10 * MAX_CHARACTERS:
        raise refusals.too_long()
    return lines


def reader_for(name: str, content: bytes) -> str:
    """Goes by the content first, since names are often wrong."""
    suffix = PurePath(name).suffix.lower()
    if not content:
        raise refusals.empty()
    if content.startswith(b"PK\3\4"):
        return _reader_for_archive(content)
    if b"%PDF-" in content[:1024]:
        return "pdf"
    if content.startswith(OLD_OFFICE):  # Office also puts a password-protected DOCX or XLSX in this container.
        raise refusals.encrypted() if "EncryptedPackage".encode("utf-16-le") in content else refusals.old_format()
    if suffix in (".doc", ".dot", ".xls"):
        raise refusals.old_format()
    if suffix in (".docx", ".docm", ".dotx", ".dotm", ".xlsx", ".xlsm", ".xltx", ".pdf"):
        raise refusals.broken()
    if suffix not in ("", ".txt", ".text", *TEXT_READERS):
        raise refusals.unsupported()
    return TEXT_READERS.get(suffix, "plain")


def _reader_for_archive(content: bytes) -> str:
    with ZipFile(BytesIO(content)) as archive:
        members = archive.infolist()
    if sum(member.file_size for member in members) > MAX_UNPACKED_MB * MEGABYTE:
        raise refusals.too_large_unpacked()
    for folder, reader in (("word/", "word"), ("xl/", "excel")):
        if any(member.filename.startswith(folder) for member in members):
            return reader
    raise refusals.unsupported()
