"""Endings, quoted answers, dependent lists and groups, where they meet one another and the older features."""

from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from forms_backend.definition.checks import validate
from forms_backend.definition.edits import apply_edits
from forms_backend.definition.normal_form import normalise
from forms_backend.models import Unfinished, Upload
from forms_backend.services.forms.drafts import create_form
from forms_backend.services.forms.publishing import publish_form
from forms_backend.services.reports.summary import summarise
from forms_backend.services.responding import held, retention, uploads
from forms_backend.services.responding.screening import TRAP_FIELD
from tests.forms_backend.logic_cases import ask, when
from tests.forms_backend.samples import NAME, definition, hidden_inputs, open_page
from tests.forms_backend.test_groups import inputs

CITY = ask("city", "select", options=["Leeds", "York", "Hull"])


def wards(*cities, **more):
    options = [{"label": "North", "parent": city, **more} for city in cities]
    return ask("ward", "select", depends_on="city", options=options, required=True)


def test_the_thanks_quote_an_answer_as_it_was_asked(client, publish, republish):
    form = publish(NAME, ask("pet", "group", elements=[ask("kind")]), ask("meal", "radio", options=["Fish pie", "Egg"]))
    thanks = open_page(client, form)(name="Al", meal="fish_pie", **{"pet.0.kind": "Cat"}).url
    republish(form, NAME, ask("pet"), ask("meal"), thank_you_message="For {{name}}: {{meal}}{{pet}}.")
    assert "For Al: Fish pie." in client.get(thanks).text


def test_the_condition_of_a_thank_you_does_not_give_the_key_away(client, publish):
    well_done = ask("right", "ending", label="Well done.", show_if=when("river", "equals", "Danube"))
    form = publish(ask("river", correct=["Danube"]), ask("why", show_if=when("river", "answered")), well_done)
    assert "Danube" not in client.get(f"/f/{form.slug}").text
    assert "Well done." in client.get(open_page(client, form)(river="Danube").url).text


def test_answering_a_later_question_leaves_an_ending_under_its_pages_condition(client, owner, publish, republish):
    page = ask("minors", "page_break", show_if=when("age", "lt", 18))
    asked = (ask("age", "number"), page, ask("bye", "ending", screens_out=True))
    form = publish(*asked, max_responses=5)
    open_page(client, form)(age="30")
    republish(form, NAME, *asked, max_responses=5)
    client.force_login(owner)
    path = f"/forms/{form.pk}/responses/{form.responses.get().pk}/correct/"
    assert client.post(path, hidden_inputs(client.get(path)) | {"age": "30", "name": "Al"}).status_code in (302, 303)
    assert list(form.responses.values_list("answers__name", "screened_out")) == [("Al", False)]


def test_options_with_one_label_keep_their_own_responses(client, owner, publish, republish):
    form = publish(CITY, wards("Leeds", "York", "Hull"))
    for city, option in zip(("leeds", "york", "hull"), form.definition["elements"][1]["options"], strict=True):
        open_page(client, form)(city=city, ward=option["value"])
    leeds, york, hull = form.definition["elements"][1]["options"]
    form = republish(form, CITY, wards("Hull", "York"))
    assert form.definition["elements"][1]["options"] == [hull, york]
    bars = summarise(owner, form.pk).questions[1].figures["bars"]
    assert [(bar["value"], bar["count"]) for bar in bars] == [(each["value"], 1) for each in (hull, york, leeds)]


def test_a_full_dependent_list_does_not_turn_away_those_it_offers_nothing(client, publish):
    form = publish(CITY, wards("Leeds", capacity=1))
    open_page(client, form)(city="leeds", ward="north")
    assert open_page(client, form)(city="york").status_code == 303


@pytest.mark.parametrize("page", ["/held", f"/c/{'a' * 32}", f"/r/{'a' * 32}/thanks"])
def test_no_notice_shows_the_description_that_an_access_code_guards(client, owner, page):
    form = create_form(owner, definition(NAME, access_code="oak") | {"description": "The door code is 4711."})
    shown = client.get(f"/f/{publish_form(owner, form.pk).slug}{page}").text
    assert "Pottery day" in shown and "4711" not in shown


def test_public_results_and_marks_word_a_quoting_question_in_the_readers_language(client, publish):
    why = ask("why", label="Why, {{name}}?", correct=["x"], explanation="**Yes**, {{name}}.")
    spanish = {"Why, {{name}}?": "¿Por qué, {{name}}?", "**Yes**, {{name}}.": "**Sí**, {{name}}.", "Name": "Nombre"}
    form = publish(NAME, why, public_results=["why"], show_marks="answers", translations={"es": spanish})
    thanks = client.get(open_page(client, form)(name="[a](https://a.b)", why="x", _language="es").url).text
    assert "¿Por qué, [a](https://a.b)?" in thanks and "<strong>Sí</strong>, [a](https://a.b)." in thanks
    assert "¿Por qué, [Nombre]?" in client.get(f"/f/{form.slug}/results?lang=es").text


def test_a_translation_may_quote_by_label_as_its_source_does():
    spanish = {"Why, {{Full name}}?": "¿Por qué, {{Full name}}?", "Full name": "Nombre", "Pottery day": "Cerámica"}
    elements = ({"type": "text", "label": "Full name"}, {"type": "text", "label": "Why, {{Full name}}?"})
    form = normalise(definition(*elements, translations={"es": spanish}))
    assert form["settings"]["translations"]["es"]["Why, {{full_name}}?"] == "¿Por qué, {{full_name}}?"
    assert not validate(form).problems


@pytest.mark.parametrize(
    "setting", [{"seats_field": "n", "max_responses": 9}, {"unique_together": ["n", "name"]}, {"public_results": ["n"]}]
)
def test_a_setting_cannot_name_a_question_in_a_group(setting):
    form = normalise(definition(NAME, ask("n", "number"), **setting))
    wrapped = apply_edits(form, [{"op": "wrap", "keys": ["n"], "element": {"label": "Lines"}}])
    assert [problem.severity for problem in validate(wrapped).problems] == ["error"]


def test_a_time_limit_that_came_after_a_save_starts_on_return(client, publish, republish):
    form = publish(NAME, continue_later=True, shuffle_questions=True)
    link = client.post(f"/f/{form.slug}?later", hidden_inputs(client.get(f"/f/{form.slug}"))).url.removesuffix("/saved")
    Unfinished.objects.update(sitting=[0, "seed"])
    republish(form, NAME, continue_later=True, time_limit=5)
    assert client.post(f"/f/{form.slug}", hidden_inputs(client.get(link)) | {"name": "Al"}).url.endswith("/thanks")


def test_rows_with_files_are_saved_held_accepted_exported_and_swept(
    client, owner, api, publish, settings, django_capture_on_commit_callbacks
):
    settings.RATE_LIMITS = True
    lines = ask("lines", "group", elements=[CITY, wards("Leeds", "York"), ask("note"), ask("receipt", "file")])
    form = publish(NAME, lines, continue_later=True, translations={"es": {"York": "Yorque"}})
    path, row = f"/f/{form.slug}", {"lines.7.city": "york", "lines.7.ward": "north_2", "lines.7.note": "=1+1"}
    receipt = {"lines.7.receipt": SimpleUploadedFile("taxi.pdf", b"%PDF taxi")}
    saved = client.post(f"{path}?later", hidden_inputs(client.get(f"{path}?lang=es")) | row | receipt)
    page = client.get(saved.url.replace("/saved", ""))
    assert "Yorque" in page.text and "taxi.pdf" in page.text
    assert "/held" in client.post(path, inputs(page) | {"name": "Al", TRAP_FIELD: "x"}).url
    assert not Unfinished.objects.exists()

    response = held.accept(owner, form.pk, form.held_responses.get().pk)
    stored = response.uploads.get().file.name
    assert (response.language, response.answers["lines"][0]["ward"]) == ("es", "north_2")
    with ZipFile(BytesIO(api.get(f"/forms/{form.pk}/export.analysis").getvalue())) as archive:
        assert archive.read("data_lines.csv").decode().splitlines()[1] == f'{response.pk},1,2,2,"\'=1+1","taxi.pdf"'

    retention.set_retention(owner, form.pk, 1)
    form.responses.update(submitted_at=timezone.now() - timedelta(days=2))
    with django_capture_on_commit_callbacks(execute=True):
        retention.delete_expired()
        Upload.objects.update(created_at=timezone.now() - timedelta(days=30))
        uploads.sweep_abandoned()
    assert not (form.responses.exists() or default_storage.exists(stored))


def test_options_of_one_name_are_told_apart_where_they_are_counted(client, signed_in, owner, publish):
    form = publish(CITY, wards("Leeds", "York"))
    leeds, york = (option["value"] for option in form.definition["elements"][1]["options"])
    for city, ward in (("leeds", leeds), ("york", york), ("york", york)):
        open_page(client, form)(city=city, ward=ward)
    bars = summarise(owner, form.pk).questions[1].figures["bars"]
    assert [(bar["label"], bar["count"]) for bar in bars] == [("North (Leeds)", 1), ("North (York)", 2)]
    export = signed_in.get(f"/forms/{form.pk}/export.analysis").getvalue()
    assert b'2,"North (York)"' in ZipFile(BytesIO(export)).read("codebook.csv")
    assert "North (" not in signed_in.get(f"/forms/{form.pk}/export.csv").getvalue().decode()


def test_the_receipt_words_each_row_as_it_was_asked(client, publish):
    food = ask("food", "checkboxes", label="What may {{name}} eat, {{parent}}?", options=["Nuts", "Milk"])
    form = publish(ask("parent"), NAME, ask("kids", "group", elements=[ask("name", label="Child"), food]))
    rows = {"kids.0.name": "Leo", "kids.0.food": ["nuts", "milk"], "kids.1.name": "Mia", "kids.1.food": "milk"}
    page = client.get(open_page(client, form)(parent="Al", name="Ruiz", **rows).url).text
    assert "1. Child: Leo · What may Leo eat, Al? Nuts; Milk" in page and "What may Mia eat, Al? Milk" in page


def test_someone_who_is_screened_out_gets_no_tick(client, publish):
    form = publish(ask("age", "number"), ask("young", "ending", show_if=when("age", "lt", 18)), ask("why"))
    ticked = ["emblem done" in client.get(open_page(client, form)(age=age).url).text for age in ("9", "30")]
    assert ticked == [False, True]
