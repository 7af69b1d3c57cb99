"""Our own words to respondents, in each language that has a catalogue."""

import re

import polib
import pytest

from forms_backend.services.forms.drafts import create_form
from forms_backend.services.forms.publishing import publish_form
from tests import catalogue, respondents_catalogues
from tests.browser.tour.content import every_field
from tests.forms_backend.samples import hidden_inputs
from tests.host.test_translations import PLACEHOLDER

# What scripts and browsers read, which no language may change.
MACHINERY = re.compile(r' (?:min|max|step|width|height|name|value|type|data-seconds|data-most|data-fewest)="[^"]*"')


def test_every_catalogue_is_whole_compiled_and_keeps_the_placeholders():
    source = polib.pofile(str(catalogue.CATALOGUE))
    for tag in respondents_catalogues.LANGUAGES:
        wanted = respondents_catalogues.up_to_date(tag, source)
        assert [entry.msgid for entry in wanted.untranslated_entries()] == [], f"Translate these into {tag}."
        compiled = respondents_catalogues.path_of(tag).with_suffix(".mo")
        assert wanted.to_binary() == compiled.read_bytes(), "Run `make messages`."
        for entry in wanted:
            expected = set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
            for text in entry.msgstr_plural.values() or [entry.msgstr]:
                assert set(PLACEHOLDER.findall(text)) == expected, (tag, text)
                assert "%" not in PLACEHOLDER.sub("", text).replace("%%", ""), (tag, text)


@pytest.mark.django_db
def test_every_kind_of_question_and_its_error_leave_no_english_and_the_same_inputs(client, owner):
    asked = every_field(lambda english, chinese: chinese)
    tags = ["en", "pt-PT", "zh-TW", "ar-EG", *respondents_catalogues.LANGUAGES]
    asked.setdefault("settings", {}).update(translations={tag: {} for tag in tags}, closes_at="2090-05-10")
    path = f"/f/{publish_form(owner, create_form(owner, asked).pk).slug}"
    sent = hidden_inputs(client.get(path)) | {element["key"]: "?" for element in asked["elements"] if "key" in element}
    pages = {tag: client.post(f"{path}?lang={tag}", sent).text for tag in tags}
    english = pages.pop("en")
    sentences = set(re.findall(r'[>"]([A-Z][a-z]+(?: [a-z]+){2,}[^<>"]*)[<"]', english))
    assert len(sentences) > 20

    def machinery(page):
        return sorted(MACHINERY.findall(re.sub(r'name="_language" value="[^"]*"', "", page)))

    for tag, page in pages.items():
        assert [sentence for sentence in sentences if sentence in page] == [], tag
        assert machinery(page) == machinery(english), tag
        assert ('dir="rtl"' in page[:100]) == (".rtl.css" in page) == tag.startswith("ar")
    assert "10 de mayo de 2090" in pages["es"] and "請" in pages["zh-TW"]
