"""What every declaration must hold to, and the manual's example of a new one."""

import json
import re
import shutil
import sys
from pathlib import Path
from textwrap import indent
from typing import Annotated, TypedDict

import polib
import pytest
from django.utils import translation

from forms_backend.definition.diff import changes
from forms_backend.definition.edits import apply_edits
from forms_backend.definition.normal_form import normalise
from forms_backend.definition.schema import properties_of
from forms_backend.editor.setting_fields import field_for
from forms_backend.fields import FIELD_TYPES
from forms_backend.schema import FORM_PROPERTIES, OPERATIONS, OPTION_PROPERTIES, PROPERTIES, SETTINGS, Declaration
from forms_backend.schema.declaration import declarations_of
from tests.forms_backend.samples import definition
from tests.servers import run_command

ROOT = Path(__file__).parents[3]
HAN = re.compile("[\u3400-\u9fff]")


def test_everything_has_example_requests_in_both_languages():
    for declarations in (FORM_PROPERTIES, SETTINGS, PROPERTIES, OPTION_PROPERTIES, OPERATIONS):
        for name, declared in declarations.items():
            assert {bool(HAN.search(words)) for words in declared.requests} == {True, False}, name


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("name", SETTINGS)
def test_what_the_examples_of_a_setting_ask_for_is_accepted_and_described(name, language):
    form = normalise(definition({"type": "number", "label": "{question}"}))
    for value in filter(None, SETTINGS[name].requests.values()):
        edited = apply_edits(form, [{"op": "set", "changes": {"settings": {name: value}}}])
        with translation.override(language):
            said = [change.description for change in changes(form, edited) + changes(edited, form)]
        assert len(said) == (0 if edited == form else 2)
        assert all(bool(HAN.search(line)) for line in said) or language == "en"


@pytest.mark.parametrize("name", sorted(PROPERTIES.keys() - {"label"}))
def test_what_the_examples_of_a_property_ask_for_is_accepted_and_described(name):
    kinds = [FIELD_TYPES["number"], *FIELD_TYPES.values()]
    kind = next(kind for kind in kinds if name in ("required", *properties_of(kind)))
    form = normalise(definition({"key": "q", "type": kind.name, "label": "Asked"}))
    for value in filter(None, PROPERTIES[name].requests.values()):
        edited = apply_edits(form, [{"op": "update", "key": "q", "changes": {name: value}}])
        (made,), (undone,) = changes(form, edited), changes(edited, form)
        assert "“Asked”" in made.description and "“Asked”" in undone.description and made != undone


@pytest.mark.parametrize(
    ("python_type", "facts", "stored", "typed", "value"),
    [
        (bool, {"default": True}, None, "", False),
        (float, {}, 50, "62.5", 62.5),
        (list[str], {}, ["New"], "New\r\n\r\n Done ", ["New", "Done"]),
        (str, {"choices": {"a": "A", "b": "B"}, "default": "a"}, None, "b", "b"),
    ],
)
def test_a_setting_gets_an_input_from_its_type(python_type, facts, stored, typed, value):
    class More(TypedDict):
        new: Annotated[python_type, Declaration("New", "A new setting.", **facts)]

    field = field_for(declarations_of(More)["new"], normalise(definition()))
    initial = field.initial if stored is None else stored
    assert not field.has_changed(initial, field.prepare_value(initial))
    assert field.has_changed(initial, typed) and field.clean(typed) == value


TRY_THE_SETTING = """
import json
from django.contrib.auth import get_user_model
from django.test import Client
from django.utils import translation
from forms_backend.definition.diff import changes
from forms_backend.management.commands.field_docs import field_docs
from forms_backend.services.forms import drafts, publishing

owner = get_user_model().objects.get()
form = drafts.create_form(owner, {"name": "Picnic", "elements": [{"type": "text", "label": "Name"}]})
before, client = form.definition, Client(headers={"host": "localhost", "accept-language": "zh-hans"})
client.force_login(owner)
typed = {"revision": 1, "name": "Picnic", "language": "en", "time_zone": "UTC", "hide_title": "on"}
panel = client.post(f"/forms/{form.pk}/settings/", typed).text
form = publishing.publish_form(owner, form.pk)
translation.activate("en")
said = [change.description for change in changes(before, form.definition)]
print(json.dumps([panel, client.get(f"/f/{form.slug}").text, said, field_docs()]))
"""


def test_the_setting_of_the_manual_works_as_written(tmp_path):
    manual = (ROOT / "docs/extending.md").read_text(encoding="utf-8").partition("## A setting")[2]
    declaration, behaviour, chinese = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)[:3]
    for name in ("formagent", "forms_backend", "templates", "static"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "manage.py", tmp_path)

    def edit(path, change):
        (tmp_path / path).write_text(change((tmp_path / path).read_text(encoding="utf-8")), encoding="utf-8")

    edit("forms_backend/schema/settings.py", lambda text: text + indent(declaration, "    "))
    edit("templates/respond/form.html", lambda text: re.sub("<h1>.*\n", behaviour, text))
    catalogue = tmp_path / "formagent/locale/zh_Hans/LC_MESSAGES/django.po"
    polib.pofile(f"{catalogue.read_text(encoding='utf-8')}\n{chinese}").save_as_mofile(catalogue.with_suffix(".mo"))

    program = [sys.executable, str(tmp_path / "manage.py")]
    run_command(tmp_path / "data", "token", "owner", program=program, DATABASE_URL="")
    ran = run_command(tmp_path / "data", "shell", "-v0", "-c", TRY_THE_SETTING, program=program, DATABASE_URL="")
    assert ran.returncode == 0, ran.stderr
    panel, page, said, reference = json.loads(ran.stdout)
    assert 'id="setting-hide_title" checked>隐藏标题' in panel
    assert '<h1 class="visually-hidden">Picnic</h1>' in page
    assert said == ["Turned on “Hide the title”"]
    assert "| `hide_title` | Hide the title |" in reference
