"""A form may be in a language for which there is no catalogue."""

import pytest

from forms_backend.definition.normal_form import normalise
from forms_backend.errors import InvalidDefinition
from tests.forms_backend.samples import NAME, definition, open_page

COMING = {"key": "coming", "type": "yes_no", "label": "Coming?"}


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ("en", "en"),
        ("zh-hans", "zh-hans"),
        ("zh_CN", "zh-hans"),
        ("ZH-hant", "zh-Hant"),
        ("pt_br", "pt-BR"),
        ("iw", "he"),
    ],
)
def test_a_tag_is_stored_in_its_standard_spelling(given, stored):
    assert normalise(definition(language=given))["settings"]["language"] == stored


@pytest.mark.parametrize("given", ["Spanish", "xx", "en--US", "中文", 'en"><b>', "en-x" + "-abcdefgh" * 9])
def test_what_is_no_tag_is_refused(given):
    with pytest.raises(InvalidDefinition, match="language"):
        normalise(definition(language=given))


@pytest.mark.parametrize(
    ("tag", "start"),
    [("sw", 'lang="sw">'), ("he-u-nu-latn", 'lang="he-u-nu-latn" dir="rtl">'), ("x-own", 'lang="x-own">')],
)
def test_its_pages_declare_it_and_our_words_are_english(client, signed_in, api, publish, tag, start):
    form = publish(NAME, COMING, language=tag, closes_at="2090-05-10", allow_corrections=True)
    send = open_page(client, form)
    pages = [client.get(f"/f/{form.slug}"), signed_in.get(f"/forms/{form.pk}/preview/"), send(coming="yes")]
    pages.append(client.get(send(name="Ana", coming="yes")["Location"]))
    for page in pages:
        assert f"<html {start}" in page.text and ">Yes<" in page.text
    assert "Submit" in pages[0].text and "10 May 2090" in pages[0].text
    assert signed_in.get(f"/forms/{form.pk}/settings/").status_code == 200
    assert '"Ana","Yes"' in b"".join(api.get(f"/forms/{form.pk}/export.csv")).decode()
