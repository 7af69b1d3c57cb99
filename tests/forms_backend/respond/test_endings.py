"""Endings, and earlier answers in wording, through the share link and the owner's pages."""

from importlib import import_module
from types import SimpleNamespace

from django.apps import apps

from forms_backend.definition.checks import validate
from forms_backend.definition.edits import apply_edits
from forms_backend.definition.endings import screening_keys
from forms_backend.definition.normal_form import normalise
from forms_backend.delivery.answers import answers_in_words
from forms_backend.models import Form
from forms_backend.services.live import state
from forms_backend.services.reports.filters import ResponseFilter
from forms_backend.services.reports.people import door_list
from tests.forms_backend.logic_cases import ask, when
from tests.forms_backend.samples import NAME, definition, hidden_inputs, open_page

AGE = ask("age", "number", required=True)
TOO_YOUNG = ask("young", "ending", label="Adults only, {{name}}.", show_if=when("age", "lt", 18))
WHY = ask("why", label="Why pottery, {{ Name }}?", help="Not {{this}}.", required=True)
SENIOR = ask("senior", "ending", label="Your code is OAK.", show_if=when("age", "gte", 65))
STUDY = (NAME, AGE, TOO_YOUNG, WHY, SENIOR)
EVE = "<b>Eve</b> {{age}}"


def test_someone_who_is_screened_out_takes_no_seat_and_no_place_in_the_queue(client, owner, publish, republish):
    rules = {"max_responses": 1, "waiting_list": True, "allow_corrections": True, "thank_you_message": "Bye {{name}}"}
    form = publish(*STUDY, redirect_url="https://example.org/credit", **rules)
    page = client.get(f"/f/{form.slug}").text
    assert "Adults only" not in page and "OAK" not in page

    def thanks_for(**answers):
        return client.get(open_page(client, form)(**answers).url).text

    child = thanks_for(name="Kit", age="9", why="ignored")
    assert "Adults only, Kit." in child and "Bye" not in child and "example.org" not in child
    assert "Your code is OAK." in thanks_for(name="Sam", age="70", why="Fun")
    thanks_for(name="Lee", age="12")
    assert "number 1 on the waiting list" in thanks_for(name="Ann", age="30", why="Calm")
    kit, sam, _lee, ann = form.responses.order_by("id")
    assert kit.answers == {"name": "Kit", "age": 9}

    def correct(response, **answers):
        path = f"/f/{form.slug}/r/{response.fingerprint}"
        return client.post(path, hidden_inputs(client.get(path)) | answers)

    assert correct(kit, name="Kit", age="19", why="Oops").status_code == 409
    assert correct(sam, name="Sam", age="7").status_code == 303
    assert "Bye Ann" in client.get(f"/f/{form.slug}/r/{ann.fingerprint}/thanks").text
    form = republish(form, NAME, AGE, ask("slot", "radio", options=[{"label": "A", "capacity": 5}]), **rules)
    assert form.seats_taken == {"": 1}
    assert [person.name for person in door_list(form, ResponseFilter()).people] == ["Ann"]

    client.force_login(owner)
    table = client.get(f"/forms/{form.pk}/responses/").text
    assert "3 screened out" in table and table.count(">Screened out<") == 3 and "Why pottery, [Name]?" in table
    assert "1 response<" in client.get(f"/forms/{form.pk}/responses/?screened_out=false").text
    assert "3 screened out" in client.get(f"/forms/{form.pk}/summary/").text
    heading, *rows = client.get(f"/forms/{form.pk}/export.csv").getvalue().decode().splitlines()
    assert heading.endswith('"Screened out"') and [row.split('"')[-2] for row in rows] == ["Yes", "Yes", "Yes", "No"]


def test_an_earlier_answer_is_shown_as_text_without_scripts(client, publish):
    form = publish(*STUDY)
    blank = client.get(f"/f/{form.slug}")
    assert '<bdi data-answer="name">[Name]</bdi>' in blank.text and "Not {{this}}." in blank.text
    assert blank.text.count("?update#") == 1
    updated = client.post(f"/f/{form.slug}?update", hidden_inputs(blank) | {"name": EVE, "age": "30", "why": "x"})
    assert (updated.status_code, form.responses.count()) == (200, 0)
    assert '<bdi data-answer="name">&lt;b&gt;Eve&lt;/b&gt; {{age}}</bdi>' in updated.text
    thanks = client.get(open_page(client, form)(name=EVE, age="30", why="x").url)
    assert "Why pottery, &lt;b&gt;Eve&lt;/b&gt; {{age}}?" in thanks.text
    assert answers_in_words(form.responses.get())[-1].label == f"Why pottery, {EVE}?"


def test_edits_keep_endings_and_mentions_sound():
    form = normalise(definition(*STUDY))
    assert form["elements"][3]["label"] == "Why pottery, {{name}}?" and not validate(form).problems
    longer = apply_edits(form, [{"op": "add", "element": ask("more")}])
    assert screening_keys(longer["elements"]) == {"young"}
    shorter = apply_edits(form, [{"op": "remove", "key": "age"}, {"op": "remove", "key": "name"}])
    assert [element["label"] for element in shorter["elements"]] == ["Why pottery, …?"]
    faulty = normalise(definition(WHY | {"label": "{{name}}"}, ask("stop", "ending"), NAME))
    assert [(each.code, each.element) for each in validate(faulty).problems] == [
        ("unreachable", "name"),
        ("unquotable", "why"),
    ]


def test_braces_from_before_the_upgrade_stay_as_they_were(client, publish):
    quiz = publish(NAME, ask("prints", label="What does {{ name }} print?"))
    other = publish(NAME, ask("prints", label="What does {{ user }} print?"))
    # A revision's column has since been renamed.
    models = SimpleNamespace(get_model=lambda app, name: apps.get_model(app, name.replace("Revision", "Form")))
    import_module("forms_backend.migrations.0019_plain_braces").keep_braces(models, None)
    state.version_by_id.cache_clear()
    assert "What does {{ name }} print?" in client.get(f"/f/{quiz.slug}").text
    assert not Form.objects.get(pk=quiz.pk).has_unpublished_changes
    assert Form.objects.get(pk=other.pk).definition == other.definition
