"""The shell, the header and their buttons."""

import uuid

import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from forms_backend.models import Form
from forms_backend.services.access import forms_of, get_form
from forms_backend.services.forms import drafts, publishing

ROUTES = [
    *[("get", name) for name in ("share", "qr", "responses", "rename", "delete")],
    *[("post", name) for name in ("publish", "rename", "duplicate", "close", "reopen", "delete")],
]
MARKUP = '<b onclick="x">Tea & cake</b>'


@pytest.fixture
def form(owner):
    return drafts.create_form(owner, {"name": "Pottery day", "elements": [{"type": "text", "label": "Name"}]})


@pytest.fixture
def published(owner, form):
    return publishing.publish_form(owner, form.pk)


def url(name, form):
    return reverse(f"forms:{name}", args=[form.pk])


def stored(form):
    return Form.objects.get(pk=form.pk)


@pytest.mark.parametrize(("method", "name"), ROUTES)
def test_only_the_owner_gets_in(client, stranger, published, method, name):
    visit = getattr(client, method)
    assert visit(url(name, published)).url.startswith(reverse("accounts:sign_in"))

    client.force_login(stranger)
    assert visit(url(name, published), {"name": "Mine now", "revision": 1}).status_code == 404
    assert [(form.name, form.status) for form in Form.objects.all()] == [("Pottery day", "published")]


def test_a_button_pressed_after_the_session_ended_reloads_the_page(client, published):
    reply = client.post(url("close", published), headers={"HX-Request": "true"})
    assert reply["HX-Refresh"] == "true"
    assert stored(published).status == "published"


@pytest.mark.parametrize("name", ["publish", "duplicate", "close", "reopen"])
def test_following_a_link_changes_nothing(signed_in, form, name):
    assert signed_in.get(url(name, form)).status_code == 405


def test_the_side_list_holds_only_your_forms(signed_in, stranger, form):
    drafts.create_form(stranger, {"name": "Secret ballot", "elements": []})
    page = signed_in.get(url("share", form)).text
    assert reverse("forms:delete", args=[form.pk]) in page
    assert "Secret ballot" not in page


def test_publishing_leads_to_the_link(signed_in, form):
    reply = signed_in.post(url("publish", form), {"revision": form.revision})
    assert reply["HX-Redirect"] == url("share", form)
    page = signed_in.get(reply["HX-Redirect"]).text
    assert "Your link is ready" in page
    assert f"/f/{form.slug}" in page


@pytest.mark.parametrize("posted", [{"revision": 1}, {"revision": "new"}, {}])
def test_a_draft_that_was_not_shown_is_not_published(signed_in, owner, form, posted):
    drafts.rename_form(owner, form.pk, "Changed in another tab")
    reply = signed_in.post(url("publish", form), posted)
    assert reply.status_code == 422
    assert "Show the latest draft" in reply.text
    assert stored(form).status == "draft"


def test_every_problem_that_blocks_publishing_is_named(signed_in, owner):
    elements = [
        {"type": "text", "label": "Badge code", "validation_regex": "("},
        {"type": "number", "label": "Guests", "min": 5, "max": 1},
    ]
    form = drafts.create_form(owner, {"name": "Broken", "elements": elements})
    reply = signed_in.post(url("publish", form), {"revision": form.revision})
    assert reply.status_code == 422
    assert "Badge code" in reply.text
    assert "Guests" in reply.text


def test_publish_is_offered_only_while_something_is_unpublished(owner, form):
    def header(form):
        return render_to_string("forms/_header.html", {"form": get_form(form.owner, form.pk), "tab": "build"})

    assert '{"revision": 1}' in header(form)
    assert url("publish", form) not in header(publishing.publish_form(owner, form.pk))
    assert "Edits not live" in header(drafts.rename_form(owner, form.pk, "Clay day"))


@pytest.mark.parametrize("partial", ["_header", "_list", "_share_card", "dialogs/delete"])
def test_partials_need_no_request_and_keep_names_as_text(owner, form, partial):
    drafts.rename_form(owner, form.pk, MARKUP)
    context = {"form": publishing.publish_form(owner, form.pk), "forms": forms_of(owner), "tab": "build"}
    html = render_to_string(f"forms/{partial}.html", context)
    assert "cake" in html
    assert "<b " not in html
    assert 'onclick="' not in html


def test_rename(signed_in, form):
    assert 'value="Pottery day"' in signed_in.get(url("rename", form)).text
    signed_in.post(url("rename", form), {"name": "陶艺日"})
    assert stored(form).name == "陶艺日"


@pytest.mark.parametrize("name", ["", "   ", "long " * 500], ids=["empty", "blank", "long"])
def test_a_refused_name_comes_back_as_typed(signed_in, form, name):
    reply = signed_in.post(url("rename", form), {"name": name})
    assert reply.status_code == 422
    assert f'value="{name}"' in reply.text
    assert 'aria-invalid="true"' in reply.text
    assert stored(form).name == "Pottery day"


def test_duplicating_opens_the_copy(signed_in, published):
    reply = signed_in.post(url("duplicate", published))
    copy = Form.objects.exclude(pk=published.pk).get()
    assert reply["HX-Redirect"] == reverse("chat:build", args=[copy.pk])


def test_close_and_reopen(signed_in, published):
    signed_in.post(url("close", published))
    assert stored(published).status == "closed"
    assert "This form is closed" in signed_in.get(url("share", published)).text
    signed_in.post(url("reopen", published))
    assert stored(published).status == "published"


def test_closing_a_draft_is_explained(signed_in, form):
    reply = signed_in.post(url("close", form))
    assert reply.status_code == 422
    assert "has not been published" in reply.text


@pytest.mark.parametrize(("count", "words"), [(0, "no responses"), (1, "1 response will"), (3, "3 responses will")])
def test_deleting_asks_first_and_counts_the_responses(signed_in, published, count, words):
    for _ in range(count):
        published.responses.create(version=published.live, answers={})
    assert words in signed_in.get(url("delete", published)).text
    assert Form.objects.exists()


@pytest.mark.parametrize(("is_on_screen", "header"), [(True, "HX-Redirect"), (False, "HX-Refresh")])
def test_deleting_leaves_the_page_only_if_it_showed_that_form(signed_in, form, is_on_screen, header):
    current = reverse("forms:share", args=[form.pk if is_on_screen else uuid.uuid4()])
    assert header in signed_in.post(url("delete", form), headers={"HX-Current-URL": current})
    assert Form.objects.get().binned_at
