import re

from django.core.files.storage import default_storage

from forms_backend.definition.checks import validate
from forms_backend.definition.normal_form import normalise
from forms_backend.services.forms import drafts, images, publishing
from tests.forms_backend.samples import NAME, definition
from tests.forms_backend.themes.samples import picture


def pictured(image, kind="radio"):
    options = [{"label": "A", "image": image, "alt": 'A "red" leaf'}, "B"]
    return definition(
        {"type": "picture", "label": "Map", "image": image}, {"type": kind, "label": "Leaf", "options": options}
    )


def test_the_life_of_a_picture(owner, api, client, draft, django_capture_on_commit_callbacks):
    image = api.client.post(f"/api/v1/forms/{draft.pk}/pictures", {"file": picture(size=(3000, 1500))}).json()["image"]
    assert api.put(f"/forms/{draft.pk}", pictured(image)).status_code == 200
    publishing.publish_form(owner, draft.pk)
    copy = drafts.duplicate_form(owner, draft.pk)
    drafts.replace_draft(owner, draft.pk, definition(NAME))
    page = client.get(f"/f/{draft.slug}").text
    assert 'width="608" height="304" alt="Map"' in page and 'alt="A &quot;red&quot; leaf"' in page
    large, small = re.findall(r'<img [^>]*src="([^"]+)"', page)
    with django_capture_on_commit_callbacks(execute=True):
        draft.delete()
    assert len(client.get(small).content) < len(client.get(large).content)
    default_storage.delete(f"uploads/option-{image}.webp")  # as with an image from before there were pictures
    assert client.get(small)["Content-Type"] == "image/webp"
    with django_capture_on_commit_callbacks(execute=True):
        copy.delete()
    assert client.get(small).status_code == client.get(large).status_code == 404


def test_what_cannot_be_shown_is_said(owner, stranger, api):
    theirs = images.add_image(stranger, picture())
    assert api.post("/forms", pictured(theirs)).json()["code"] == "unknown_image"
    imported = drafts.create_form(owner, images.without_unknown(owner, pictured(theirs)))
    assert [problem.code for problem in validate(imported.definition).problems] == ["no_image"]
    assert [problem.code for problem in validate(normalise(pictured(theirs, "select"))).problems] == ["unseen_pictures"]
