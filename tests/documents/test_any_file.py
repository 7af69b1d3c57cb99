"""Real documents, damaged at random, and text of any shape."""

from functools import cache
from io import BytesIO
from zipfile import ZipFile

from hypothesis import given, settings
from hypothesis import strategies as st

from formagent.documents import refusals
from formagent.documents.limits import MAX_CHARACTERS
from formagent.documents.reading import read
from forms_backend.errors import BackendError
from tests import document_samples as samples

SEEDED = settings(max_examples=150, derandomize=True, database=None, deadline=None)
PIECES = [
    "Name",
    "Question",
    "Type",
    "姓名",
    "1.",
    "A.",
    "# ",
    "## ",
    "- [ ] ",
    "---",
    "___",
    "```",
    *'☐|,;"\t\n\r *\0',
]


@cache
def originals():
    return {
        "camp.docx": samples.camp_docx(),
        "application.docx": samples.application_docx(),
        "library.pdf": samples.pdf(*samples.LIBRARY_PAGES),
    }


def spliced(content, place, length, patch):
    start = place * len(content) // 1000
    return content[:start] + patch + content[start + length :]


def with_damaged_text(content, *damage):
    """Damage to the archive itself would stop at its checksums, before it reached a reader."""
    result = BytesIO()
    with ZipFile(BytesIO(content)) as source, ZipFile(result, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, spliced(part, *damage) if name == "word/document.xml" else part)
    return result.getvalue()


def refusal_of(name, content):
    try:
        text = read(name, content)
    except BackendError as refusal:
        assert refusal.message and refusal.hint
        return refusal
    assert 0 < len(text) <= MAX_CHARACTERS and b"\0" not in text.encode("utf-8")
    return None


@settings(SEEDED, max_examples=60)
@given(st.data(), st.integers(0, 1000), st.integers(0, 40), st.binary(max_size=4))
def test_a_damaged_document_is_read_or_refused_with_advice(data, place, length, patch):
    name = data.draw(st.sampled_from(list(originals())))
    damaged = with_damaged_text if name.endswith(".docx") else spliced
    refusal_of(name, damaged(originals()[name], place, length, patch))


@SEEDED
@given(
    st.sampled_from(["a.txt", "a.md", "a.csv", "a.tsv"]),
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    st.sampled_from(["utf-8", "utf-16", "gb18030"]),
)
def test_no_text_breaks_a_reader(name, text, encoding):
    refusal = refusal_of(name, text.encode(encoding))
    # A reader's own crash would be reported as a broken file.
    assert refusal is None or refusal.code != refusals.broken().code or refusal.__cause__ is None
