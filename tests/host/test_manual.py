import re
from pathlib import Path

import pytest

from training.markup import read_example

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_in_the_manual_resolves(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors_in(target)


def words_of(text):
    return " ".join(re.findall(r"\w+", text.lower()))


def test_the_reader_is_taught_every_sentence_that_the_guide_says_to_type():
    lines = [line for path in ROOT.glob("training/*/*manual*.txt") for line in path.read_text("utf-8").splitlines()]
    taught = " ".join(words_of(read_example(line).text) for line in lines)
    guide = "\n".join(page.read_text("utf-8") for page in (ROOT / "docs/guide").glob("*.md"))
    sentences = re.findall(r"“(.*?)”", re.sub(r"(?s)\*\*.*?\*\*", "", guide), re.DOTALL)  # Bold is on the screen.
    assert len(sentences) > 50
    assert [sentence for sentence in sentences if words_of(sentence) not in taught] == []
