"""A theme as part of the definition, and the life of its images."""

import json
import re
import subprocess
import sys
from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.urls import reverse
from django.utils import timezone

from forms_backend.errors import BackendError, InvalidImage, TooLarge
from forms_backend.limits import MAX_IMAGE_MB, MEGABYTE
from forms_backend.models import Form, Image
from forms_backend.services.forms import bin, drafts, images, publishing, versions
from tests.forms_backend.samples import NAME, definition
from tests.forms_backend.themes.samples import picture


@pytest.fixture
def form(owner):
    return drafts.set_image(owner, drafts.create_form(owner, definition(NAME)).pk, "logo", picture())


def logo_of(form):
    return form.definition["settings"].get("logo")


def is_stored(name):
    return default_storage.exists(f"uploads/logo-{name}.webp")


def change(user, form, **settings):
    return drafts.edit_draft(user, form.pk, [{"op": "set", "changes": {"settings": settings}}])


def test_a_colour_is_stored_in_one_spelling_and_auto_is_no_setting(owner, form):
    settings = change(owner, form, accent_color=" #0A7\n", color_scheme="auto").definition["settings"]
    assert (settings["accent_color"], "color_scheme" in settings) == ("#00aa77", False)


@pytest.mark.parametrize("bad", [{"accent_color": "red;}"}, {"color_scheme": "sepia"}, {"logo": "../secret_key"}])
def test_a_value_that_is_no_part_of_a_theme_is_refused(owner, form, bad):
    with pytest.raises(BackendError, match=next(iter(bad))) as refusal:
        change(owner, form, **bad)
    assert refusal.value.status == 422


def test_visitors_get_the_theme_only_once_it_is_published(owner, form, client):
    publishing.publish_form(owner, form.pk)
    change(owner, form, accent_color="#ff0", color_scheme="dark", logo=None)
    assert [item.description for item in versions.review(owner, form.pk).changes] == [
        "Accent colour changed to #ffff00",
        "The form is always dark",
        "Removed the logo",
    ]
    page = client.get(f"/f/{form.slug}").text
    assert logo_of(form) in page and "ffff00" not in page
    publishing.publish_form(owner, form.pk)
    page = client.get(f"/f/{form.slug}").text
    assert logo_of(form) not in page and "/f/theme/ffff00.css" in page and '<html lang="en" class="dark">' in page


def test_an_image_is_public_cached_for_long_and_has_its_size_in_the_page(
    owner, form, client, django_assert_num_queries
):
    publishing.publish_form(owner, form.pk)
    address = re.search(r'src="(\S+)" width="192" height="64"', client.get(f"/f/{form.slug}").text)[1]
    with django_assert_num_queries(0):
        reply = client.get(address)
    assert (reply["Content-Type"], reply.content[8:12]) == ("image/webp", b"WEBP")
    assert "immutable" in reply["Cache-Control"] and not reply.cookies
    assert client.get(address.replace("300x", "301x")).status_code == 404


def test_rest_takes_an_image_whatever_it_is_called(api, form):
    url = f"/api/v1/forms/{form.pk}/images/cover"
    reply = api.client.post(url, {"file": picture("banner.jpg", (4000, 1000))})
    assert reply.json()["definition"]["settings"]["cover"].endswith("-2000x500-solid")
    assert api.client.post(url).json()["code"] == "no_image"


def test_an_image_of_too_many_bytes_is_refused(owner):
    with pytest.raises(TooLarge, match=f"{MAX_IMAGE_MB} MB"):
        images.add_image(owner, ContentFile(bytes(MAX_IMAGE_MB * MEGABYTE + 1)))


def test_a_form_cannot_name_someone_elses_image(owner, stranger, form):
    theirs = drafts.create_form(stranger, definition(NAME))
    for name in (logo_of(form), images.add_image(owner, picture())):
        with pytest.raises(InvalidImage, match="not yours"):
            change(stranger, theirs, cover=name)
        with pytest.raises(InvalidImage):
            drafts.create_form(stranger, definition(NAME) | {"settings": {"logo": name}})
    assert list(stranger.forms.values_list("revision", flat=True)) == [1]


def test_an_imported_definition_keeps_only_the_images_of_whoever_imports_it(owner, stranger, form, client):
    exported = json.dumps(change(owner, form, accent_color="#123456").definition).encode()
    for user, logo in ((owner, logo_of(form)), (stranger, None)):
        client.force_login(user)
        reply = client.post(reverse("imports:form"), {"file": ContentFile(exported, "form.json")})
        imported = Form.objects.exclude(pk=form.pk).get(owner=user)
        assert (logo_of(imported), imported.definition["settings"]["accent_color"]) == (logo, "#123456")
        assert ("Add the logo or cover image again" in reply.text) == (logo is None)


def test_the_files_go_with_the_last_form_that_has_them(owner, form, django_capture_on_commit_callbacks):
    copy = drafts.duplicate_form(owner, form.pk)
    for gone, is_left in ((form, True), (copy, False)):
        with django_capture_on_commit_callbacks(execute=True):
            bin.delete_for_good(owner, gone.pk)
        assert is_stored(logo_of(form)) == is_left


def test_an_unused_image_is_swept_and_one_that_undo_needs_is_not(owner, form, django_capture_on_commit_callbacks):
    unused = images.add_image(owner, picture())
    drafts.set_image(owner, form.pk, "logo", picture())
    Image.objects.update(created_at=timezone.now() - images.KEPT_UNUSED - timedelta(hours=1))
    recent = images.add_image(owner, picture())
    with django_capture_on_commit_callbacks(execute=True):
        images.sweep_unused()
    restored = logo_of(drafts.undo(owner, form.pk))
    assert restored == logo_of(form)
    assert [is_stored(name) for name in (unused, recent, restored)] == [False, True, True]


def test_the_server_starts_without_loading_pillow(tmp_path, monkeypatch):
    monkeypatch.setenv("FORMAGENT_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "formagent.settings")
    script = "import sys, formagent.asgi, formagent.urls; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
