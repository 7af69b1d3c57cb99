import re
import shutil

import polib
import pytest

from tests import catalogue

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w+\}|</?\w+")


@pytest.mark.skipif(not shutil.which("xgettext"), reason="Finding the texts needs gettext: `apt install gettext`.")
def test_every_text_in_the_source_is_translated():
    assert [entry.msgid for entry in catalogue.up_to_date().untranslated_entries()] == [], "Run `make messages`."


def test_the_compiled_catalogue_is_the_written_one():
    written = polib.pofile(str(catalogue.CATALOGUE))
    assert written.to_binary() == catalogue.COMPILED.read_bytes(), "Run `make messages`."


def test_a_translation_keeps_the_placeholders_and_tags_of_its_text():
    faulty = [
        entry.msgid
        for entry in polib.pofile(str(catalogue.CATALOGUE))
        if set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
        != set(PLACEHOLDER.findall(catalogue.chinese(entry)))
    ]
    assert faulty == []
