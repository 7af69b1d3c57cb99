"""The panel of a form's settings and look, posted as a browser would post it."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.forms import MultiWidget
from PIL import Image

from forms_backend.definition.schema import definition_schema
from forms_backend.services.forms import drafts, publishing
from tests.forms_backend.samples import NAME, definition

GUESTS = {"key": "guests", "type": "number", "label": "Guests"}
EVERYTHING = {
    "language": "zh-hans",
    "region": "CN",
    "time_zone": "Asia/Shanghai",
    "currency": "DEM",
    "opens_at": "2090-05-01T01:00:30Z",
    "closes_at": "2090-05-10",
    "max_responses": 1200,
    "seats_field": "guests",
    "unique_together": ["guests", "name", "gone"],
    "allow_corrections": True,
    "closed_message": "Closed.\nSorry.",
    "full_message": "Full.",
    "thank_you_message": "<b>Thanks</b>",
    "redirect_url": "https://example.org/",
    "submit_label": "Join\nus",
    "accent_color": "#0a7d55",
    "color_scheme": "dark",
}


@pytest.fixture(autouse=True)
def _media(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path


@pytest.fixture
def make(owner):
    return lambda **settings: drafts.create_form(owner, definition(NAME, GUESTS, **settings))


@pytest.fixture
def open_panel(signed_in):
    """Gives a function that saves the panel, with the inputs as shown except for those that it is given."""

    def open_(form):
        address = f"/forms/{form.pk}/settings/"
        page = signed_in.get(address)
        shown = {"revision": page.context["panel"].revision}
        for field in page.context["inputs"]:
            widget, value = field.field.widget, field.value()
            if isinstance(widget, MultiWidget):
                shown |= zip(
                    (field.name + part for part in widget.widgets_names), widget.decompress(value), strict=True
                )
            elif value:
                shown[field.name] = value.replace("\n", "\r\n") if isinstance(value, str) else value

        def save(**typed):
            reply = signed_in.post(address, shown | typed)
            form.refresh_from_db()
            return reply

        return save

    return open_


def upload(client, form, content=None, **shown):
    if content is None:
        Image.new("RGB", (40, 20), "teal").save(file := BytesIO(), "PNG")
        content = file.getvalue()
    return client.post(f"/forms/{form.pk}/images/logo/", {"logo_file": SimpleUploadedFile("a.png", content), **shown})


def test_every_setting_has_an_input(signed_in, make):
    page = signed_in.get(f"/forms/{make().pk}/settings/").text
    for name in definition_schema()["properties"]["settings"]["properties"]:
        assert f'id="setting-{name}' in page


def test_what_was_not_touched_is_saved_as_it_was(make, open_panel):
    form = make(**EVERYTHING)
    before = form.definition
    assert open_panel(form)().status_code == 200
    assert form.revision == 1
    open_panel(form)(name="Picnic")
    assert form.definition == before | {"name": "Picnic"}


def test_one_save_is_one_step_to_undo_and_reaches_visitors_when_published(client, owner, make, open_panel):
    form = publishing.publish_form(owner, make().pk)
    before = form.definition
    typed = {"max_responses": "30", "seats_field": "guests", "unique_together": ["name"], "submit_label": "Join us"}
    open_panel(form)(**typed, closes_at_day="2090-05-10", closes_at_time="18:00", allow_corrections="on")
    saved = typed | {"max_responses": 30, "closes_at": "2090-05-10T18:00", "allow_corrections": True}
    assert form.definition["settings"] == before["settings"] | saved
    assert "Join us" not in client.get(f"/f/{form.slug}").text
    publishing.publish_form(owner, form.pk)
    assert "Join us" in client.get(f"/f/{form.slug}").text
    assert drafts.undo(owner, form.pk).definition == before


def test_emptied_inputs_clear_their_settings(signed_in, make):
    form = make(**EVERYTHING)
    left = {"language": "en", "time_zone": "UTC"}
    signed_in.post(f"/forms/{form.pk}/settings/", {"revision": 1, "name": "Picnic", **left})
    form.refresh_from_db()
    assert form.definition["settings"] == left


def test_any_language_can_be_picked_or_typed(signed_in, make, open_panel):
    form = make()
    open_panel(form)(language="ar")
    assert form.definition["settings"]["language"] == "ar"
    page = open_panel(form)(language_typed=" FR_ca ")
    assert form.definition["settings"]["language"] == "fr-CA"
    assert '<option value="fr-CA" selected>French (Canada)</option>' in page.text


def test_times_keep_their_reading_in_a_new_zone(make, open_panel):
    form = make(**EVERYTHING)
    open_panel(form)(time_zone="Europe/London")
    settings = form.definition["settings"]
    assert (settings["opens_at"], settings["closes_at"]) == ("2090-05-01T09:00", "2090-05-10")


@pytest.mark.parametrize(
    ("typed", "field", "error"),
    [
        ({"name": " "}, "name", "Give the form a title"),
        ({"name": "x" * 201}, "name", "at most 200 characters"),
        ({"max_responses": "ten"}, "max_responses", "whole number"),
        ({"max_responses": "0"}, "max_responses", "greater than or equal to 1"),
        ({"closes_at_time": "18:00"}, "closes_at", "Choose a day too"),
        ({"closes_at_day": "0030-05-10"}, "closes_at", "Check the year"),
        ({"closes_at_day": "2090-02-30"}, "closes_at", "valid date"),
        ({"opens_at_day": "2090-05-11", "closes_at_day": "2090-05-10"}, "closes_at", "close before it opens"),
        ({"time_zone": "Mars", "closes_at_day": "2090-05-10"}, "time_zone", "valid choice"),
        ({"redirect_url": "javascript:alert(1)"}, "redirect_url", "https://example.org/thanks"),
        ({"seats_field": "name"}, "seats_field", "valid choice"),
        ({"accent_color": "greenish"}, "accent_color", "like #0a7d55"),
        ({"language_typed": "Klingon"}, "language", "pt-BR"),
        ({"logo": "../secret"}, "logo", "valid value"),
    ],
)
def test_a_mistake_is_named_at_its_input_and_nothing_typed_is_lost(make, open_panel, typed, field, error):
    form = make()
    reply = open_panel(form)(**typed, description="Bring <cake>")
    assert (reply.status_code, form.revision) == (422, 1)
    assert error in reply.text.partition(f'id="setting-{field}_error"')[2].partition("</p>")[0]
    assert "Bring &lt;cake&gt;" in reply.text


def test_two_tabs_merge_unless_they_change_the_same_setting(make, open_panel):
    form = make()
    first, second, third = (open_panel(form) for _tab in range(3))
    first(max_responses="10")
    second(submit_label="Join")
    refused = third(max_responses="20")
    assert refused.status_code == 422 and "Set the number of seats to 10" in refused.text
    assert 'value="20"' in refused.text and form.definition["settings"]["max_responses"] == 10
    third(max_responses="20", despite=form.revision)
    assert form.definition["settings"].items() >= {"max_responses": 20, "submit_label": "Join"}.items()


def test_an_uploaded_image_outlasts_refusals_and_joins_the_draft_on_saving(signed_in, make, open_panel):
    form = make()
    name = upload(signed_in, form).context["field"].value()
    not_an_image = upload(signed_in, form, b"plain text", logo=name)
    assert not_an_image.status_code == 422 and "not an image" in not_an_image.text
    assert f"{name}.webp" in not_an_image.text
    assert f"{name}.webp" in open_panel(form)(logo=name, name="").text
    assert "logo" not in form.definition["settings"]
    open_panel(form)(logo=name)
    assert form.definition["settings"]["logo"] == name
    open_panel(form)(logo="")
    assert "logo" not in form.definition["settings"]


def test_somebody_elses_image_is_refused_in_the_panel(client, stranger, make, open_panel):
    client.force_login(stranger)
    theirs = upload(client, drafts.create_form(stranger, definition(NAME))).context["field"].value()
    form = make()
    refused = open_panel(form)(logo=theirs, description="Bring cake")
    assert (refused.status_code, form.revision) == (422, 1)
    assert "Upload the image again" in refused.text and "Bring cake" in refused.text
