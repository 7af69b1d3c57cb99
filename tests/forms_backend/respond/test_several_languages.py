"""One link, several languages, one set of results."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from forms_backend.services.responding import held
from tests.forms_backend.samples import NAME, PASSWORD, hidden_inputs

MEAL = {
    "key": "meal",
    "type": "radio",
    "label": "Meal",
    "options": [{"value": "fish", "label": "Fish"}, {"value": "veg", "label": "Vegetables", "capacity": 1}],
}
SPANISH = {
    "Pottery day": "Día de cerámica",
    "Name": "Nombre <b>",
    "Meal": "Comida",
    "Fish": "Pescado",
    "Vegetables": "Verduras",
    "See you!": "¡Hasta pronto!",
    "We are done": "Ya terminamos",
    "New": "Nueva",
}
TRANSLATIONS = {"es": SPANISH, "zh_CN": {"Name": "姓名", "Meal": " "}, "pt-BR": {}, "pt-PT": {}}


def language_of(page):
    return re.search(r'<html lang="(.*?)"', page.text)[1]


@pytest.fixture
def form(publish):
    settings = {"thank_you_message": "See you!", "closed_message": "We are done", "statuses": ["New"]}
    return publish(NAME, MEAL, translations=TRANSLATIONS, allow_corrections=True, public_results=["meal"], **settings)


def test_the_link_decides_then_the_browser_then_the_form(form):
    for query, browser, expected in [
        ("", "", "en"),
        ("", "de, es-MX;q=0.8, en;q=0.5", "es"),
        ("", "es;q=0, *", "en"),
        ("", "zh-TW", "zh-hans"),
        ("", "pt-AO", "pt-PT"),
        ("?lang=en", "es", "en"),
        ("?lang=ZH_cn", "es", "zh-hans"),
        ("?lang=fr", "es", "es"),
        ("?lang=%22%3E%00", "no such thing;;", "en"),
    ]:
        page = Client(headers={"Accept-Language": browser}).get(f"/f/{form.slug}{query}")
        assert language_of(page) == expected, (query, browser)
    chinese = Client().get(f"/f/{form.slug}?lang=zh").text
    assert all(text in chinese for text in ("姓名", "Meal", "提交", ">Español<", ">English<"))


def test_every_page_of_a_response_stays_in_its_language(client, form, api, republish):
    path = f"/f/{form.slug}"
    page = client.get(f"{path}?lang=es")
    assert "Nombre &lt;b&gt;" in page.text and "<h1>Día de cerámica" in page.text
    refused = client.post(path, hidden_inputs(page) | {"meal": "veg"})
    assert refused.status_code == 422 and 'href="#f-name">Nombre' in refused.text
    assert "Nombre" in client.post(f"{path}?check=0", hidden_inputs(page)).text
    thanks_url = client.post(path, hidden_inputs(page) | {"name": "Ana", "meal": "veg"}).url
    thanks = client.get(thanks_url).text
    assert all(text in thanks for text in ("¡Hasta pronto!", "<dd>Verduras", "Nueva", f'href="{path}?lang=es"'))
    taken = client.post(path, hidden_inputs(client.get(f"{path}?lang=es")) | {"name": "Bo", "meal": "veg"})
    assert taken.status_code == 409 and "Vegetables" not in taken.text
    assert ">Verduras" in client.get(f"{path}/results?lang=es").text

    # The correction needs an option that was added since, and the amended version keeps the source's wording.
    soup = {"value": "soup", "label": "Soup"}
    later = {"translations": {"es": SPANISH | {"Soup": "Sopa"}}, "allow_corrections": True}
    republish(form, NAME, MEAL | {"options": [*MEAL["options"], soup]}, **later)
    own = thanks_url.removesuffix("/thanks")
    correction = Client(headers={"Accept-Language": "en"}).get(own)
    assert language_of(correction) == "es" and "Sopa" in correction.text
    client.post(own, hidden_inputs(correction) | {"name": "Ana", "meal": "soup"})
    assert '"Ana","Soup"' in b"".join(api.get(f"/forms/{form.pk}/export.csv")).decode()
    assert language_of(client.post(f"{own}/withdraw", follow=True)) == "es"


def test_notices_follow_the_visitor(client, form, api):
    api.post(f"/forms/{form.pk}/close")
    assert "We are done" in client.get(f"/f/{form.slug}").text
    assert "Ya terminamos" in client.get(f"/f/{form.slug}?lang=es").text


def test_switching_keeps_answers_and_files_and_sends_nothing(client, publish):
    photo = {"key": "photo", "type": "file", "label": "Photo"}
    form = publish(NAME, MEAL, photo, PASSWORD, translations=TRANSLATIONS, access_code="MAPLE7")
    page = client.post(f"/f/{form.slug}", {"access_code": "MAPLE7"})
    action = re.search(r'formaction="([^"]+)" lang="es"', page.text)[1].replace("&amp;", "&")
    typed = {"name": "Ana", "meal": "fish", "photo": SimpleUploadedFile("cat.txt", b"cat"), "password": "plum-kettle"}
    page = client.post(action, hidden_inputs(page) | typed)
    assert (page.status_code, language_of(page), form.responses.count()) == (200, "es", 0)
    assert 'value="Ana"' in page.text and re.search(r'value="fish"[^>]* checked', page.text)
    assert "cat.txt" in page.text and "plum-kettle" not in page.text and "aria-invalid" not in page.text


def test_a_question_called_lang_is_still_filled_in(client, publish):
    form = publish({"key": "lang", "type": "text", "label": "Name"}, translations=TRANSLATIONS)
    page = client.get(f"/f/{form.slug}?lang=es")
    assert language_of(page) == "es" and re.search(r'name="lang"[^>]*value="es"', page.text)


def test_marks_are_translated_but_not_what_was_typed(client, publish):
    asked = NAME | {"correct": ["Jo"], "explanation": "New"}
    form = publish(asked, MEAL | {"correct": ["veg"]}, translations=TRANSLATIONS, show_marks="answers")
    sent = hidden_inputs(client.get(f"/f/{form.slug}?lang=es")) | {"name": "Meal", "meal": "fish"}
    marks = client.post(f"/f/{form.slug}", sent, follow=True).text
    assert all(text in marks for text in ("<dt>Comida", "</span>Pescado", "Verduras", "Nueva", "</span>Meal"))


def test_a_held_response_keeps_its_language_and_an_anonymous_one_does_not(client, owner, publish, form, settings):
    settings.RATE_LIMITS = True
    sent = hidden_inputs(client.get(f"/f/{form.slug}?lang=es")) | {"name": "Ana", "_leave_empty": "x"}
    assert language_of(client.post(f"/f/{form.slug}", sent, follow=True)) == "es"
    assert held.accept(owner, form.pk, form.held_responses.get().pk).language == "es"

    form = publish(MEAL, translations=TRANSLATIONS, anonymous=True)
    sent = hidden_inputs(client.get(f"/f/{form.slug}?lang=es"))
    assert language_of(client.post(f"/f/{form.slug}", sent, follow=True)) == "es"
    assert form.responses.get().language == ""


def test_the_preview_shows_a_translation_only_when_asked(signed_in, form):
    path = f"/forms/{form.pk}/preview/"
    assert language_of(signed_in.get(path, headers={"Accept-Language": "es"})) == "en"
    page = signed_in.post(f"{path}?lang=es&_switch", {"name": "Ana"})
    assert "Comida" in page.text and 'value="Ana"' in page.text


def test_a_form_in_one_language_has_no_trace_of_others(client, published):
    page = client.get(f"/f/{published.slug}?lang=es", headers={"Accept-Language": "es"})
    assert language_of(page) == "en" and "anguages" not in page.text and "_language" not in page.text
