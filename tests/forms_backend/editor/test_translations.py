"""Translating by hand, and what the check says of a translation."""

import re
from html import unescape

import pytest

from forms_backend.definition.checks import validate
from forms_backend.definition.normal_form import normalise
from forms_backend.errors import InvalidDefinition
from forms_backend.services.forms import drafts
from tests.forms_backend.samples import NAME, definition

MEAL = {"key": "meal", "type": "radio", "label": "What will you eat, {{name}}?", "options": ["Fish", "Cod", "12"]}
SOURCE = {"key": "source", "type": "hidden", "label": "Campaign"}


@pytest.fixture
def form(owner):
    return drafts.create_form(owner, definition(NAME | {"help": "As on\nyour ID"}, MEAL, SOURCE, submit_label="Book"))


@pytest.fixture
def open_screen(signed_in, form):
    """Gives the page, and a function that saves it with some texts typed in, by their source."""

    def open_screen():
        address = f"/forms/{form.pk}/translations/?lang=es"
        page = signed_in.get(address).text
        lines = re.findall(r'<label for="(text-\w+)"[^>]*>(.*?)</label>.*?<textarea[^>]*>\n(.*?)<', page, re.DOTALL)
        revision = re.search(r'name="revision" value="(\d+)"', page)[1]

        def save(typed=(), **more):
            texts = {name: dict(typed).get(unescape(source), unescape(text)) for name, source, text in lines}
            reply = signed_in.post(address, {"revision": revision, **texts, **more}, follow=True)
            form.refresh_from_db()
            return reply

        save.page, save.sources = page, [source for _name, source, _text in lines]
        return save

    return open_screen


def spanish(form):
    return form.definition["settings"]["translations"]["es"]


def test_two_people_translate_and_a_changed_source_is_untranslated_again(open_screen, form, owner):
    for tag, cause in [("", "Choose a language"), ("Spanish", "not a language"), ("EN", "written in English")]:
        refused = open_screen()(add="", language_typed=tag)
        assert refused.status_code == 422 and cause in refused.text
    open_screen()(add="", language="es")
    first, second = open_screen(), open_screen()
    assert first.sources == ["Pottery day", "Name", "As on\nyour ID", MEAL["label"], "Fish", "Cod", "Book"]
    first({"Name": " Nombre ", "As on\nyour ID": "Como en\r\ntu DNI"})
    page = second({"Fish": "<Pescado>", MEAL["label"]: "¿Qué comerás?"}).text
    assert spanish(form).items() >= {"Name": "Nombre", "As on\nyour ID": "Como en\ntu DNI"}.items()
    assert "&lt;Pescado&gt;" in page and "3 untranslated" in page and "as it is. {{name}}" in page

    drafts.edit_draft(owner, form.pk, [{"op": "update", "key": "name", "changes": {"label": "Names"}}])
    screen = open_screen()
    assert "4 untranslated" in screen.page and "“Name” was “Nombre”" in screen.page
    refused = screen({"Cod": "x" * 10_001, "Book": "Reservar"})
    assert refused.status_code == 422 and "Reservar" in refused.text and "Book" not in spanish(form)
    screen({"Pottery day": "Cerámica", "Names": "Nombres", "Cod": "Bacalao", "Book": "Reservar"})
    assert spanish(form).keys() == set(screen.sources)
    open_screen()(remove="")
    assert "translations" not in form.definition["settings"]


def test_the_check_warns_without_blocking():
    texts = {"Pottery day": "Cerámica", MEAL["label"]: "¿Qué comerás, {{nombre}}?", "Fish": "Pez", "Cod": "Pez"}
    verdict = validate(normalise(definition(NAME, MEAL, SOURCE, translations={"es": texts, "en": {}})))
    assert verdict.valid
    assert [(problem.code, problem.element) for problem in verdict.problems] == [
        ("untranslated", "name"),
        ("translation_mention", "meal"),
        ("translation_repeated", "meal"),
    ]
    assert "Spanish" in verdict.problems[0].message and "{{name}}, {{nombre}}" in verdict.problems[1].message
    texts |= {"Name": "Nombre", MEAL["label"]: "¿{{ name }}, qué comerás?", "Cod": "Bacalao"}
    assert not validate(normalise(definition(NAME, MEAL, SOURCE, translations={"es": texts}))).problems


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"Spanish": {}}, "“Spanish”"),
        ({"es": ["Nombre"]}, "an object"),
        ({"es": {"Name": 1}}, "text"),
        ("es", "object"),
    ],
)
def test_misshapen_translations_are_refused_with_their_cause(given, cause):
    with pytest.raises(InvalidDefinition, match=cause):
        normalise(definition(NAME, translations=given))
