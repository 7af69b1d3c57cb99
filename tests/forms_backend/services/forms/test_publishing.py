import pytest

from forms_backend.errors import NotPublishable, StaleRevision
from forms_backend.services.forms import drafts, publishing
from tests.forms_backend.samples import BROKEN, NAME, definition


def test_only_a_changed_draft_makes_a_new_version(owner, published):
    assert publishing.publish_form(owner, published.pk).live.number == 1
    assert drafts.rename_form(owner, published.pk, "Clay day").has_unpublished_changes

    form = publishing.publish_form(owner, published.pk)
    assert not form.has_unpublished_changes
    assert [(v.number, v.definition["name"]) for v in form.versions.order_by("number")] == [
        (1, "Pottery day"),
        (2, "Clay day"),
    ]


@pytest.mark.parametrize("elements", [[], [NAME, BROKEN]])
def test_an_invalid_draft_never_replaces_the_live_form(owner, published, elements):
    drafts.replace_draft(owner, published.pk, definition(*elements))
    with pytest.raises(NotPublishable) as refusal:
        publishing.publish_form(owner, published.pk)
    assert refusal.value.problems[0].message in refusal.value.message
    assert published.versions.count() == 1


def test_a_draft_that_changed_since_it_was_reviewed_is_not_published(owner, draft):
    drafts.rename_form(owner, draft.pk, "Clay day")
    with pytest.raises(StaleRevision):
        publishing.publish_form(owner, draft.pk, revision=1)


def test_a_closed_form_stays_closed_until_it_is_reopened(owner, published):
    assert publishing.close_form(owner, published.pk).status == "closed"
    assert publishing.publish_form(owner, published.pk).status == "closed"
    assert publishing.reopen_form(owner, published.pk).form.status == "published"


@pytest.mark.parametrize("service", [publishing.close_form, publishing.reopen_form])
def test_a_draft_cannot_be_closed_or_reopened(owner, draft, service):
    with pytest.raises(publishing.NotPublished):
        service(owner, draft.pk)
