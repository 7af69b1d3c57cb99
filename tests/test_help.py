from uuid import uuid4

import pytest
from django.urls import resolve

from formagent.help import entries


@pytest.mark.parametrize("entry", entries().values(), ids=entries())
def test_an_entry_has_both_languages_and_links_to_its_screen(entry):
    assert entry.answer("en") != entry.answer("zh-hans")
    assert min(len(entry.questions["en"]), len(entry.questions["zh"])) >= 4
    link = entry.link(str(uuid4()))
    assert (link and resolve(link).view_name) == (entry.form_screen or entry.screen)


def test_a_forms_own_screen_has_no_link_without_a_form():
    assert entries()["sharing"].link(None) is None
