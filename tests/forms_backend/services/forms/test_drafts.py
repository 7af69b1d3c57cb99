import pytest

from forms_backend import limits
from forms_backend.errors import InvalidDefinition, InvalidEdit, StaleRevision
from forms_backend.models import Form, Response, Revision, Version
from forms_backend.services.forms import drafts
from forms_backend.services.forms.bin import delete_for_good
from tests.forms_backend.samples import NAME, definition, open_page

REMOVE_EMAIL = {"op": "remove", "key": "email"}


def test_each_change_leaves_a_revision(owner, draft):
    drafts.edit_draft(owner, draft.pk, [REMOVE_EMAIL], revision=1)
    form = drafts.rename_form(owner, draft.pk, "Clay day")
    history = [(r.number, r.definition["name"], len(r.definition["elements"])) for r in form.revisions.order_by("id")]
    assert history == [(1, "Pottery day", 2), (2, "Pottery day", 1), (3, "Clay day", 1)]
    assert (form.name, form.revision) == ("Clay day", 3)


def test_saving_the_same_draft_is_no_change(owner, draft):
    assert drafts.replace_draft(owner, draft.pk, draft.definition).revision == 1


def test_replacing_a_draft_keeps_the_keys_of_its_questions(owner, draft):
    form = drafts.replace_draft(owner, draft.pk, definition({"type": "text", "label": "Name"}))
    assert [element["key"] for element in form.definition["elements"]] == ["name"]


@pytest.mark.parametrize(
    ("operations", "revision", "error"),
    [([REMOVE_EMAIL], 5, StaleRevision), ([REMOVE_EMAIL, {"op": "remove", "key": "nothing"}], 1, InvalidEdit)],
)
def test_a_refused_edit_leaves_the_draft_alone(owner, draft, operations, revision, error):
    with pytest.raises(error):
        drafts.edit_draft(owner, draft.pk, operations, revision)
    assert Form.objects.get().definition == draft.definition


def test_an_unknown_type_is_refused_before_storage(owner):
    with pytest.raises(InvalidDefinition):
        drafts.create_form(owner, definition({"type": "hologram", "label": "You"}))
    assert not Form.objects.exists()


def test_a_duplicate_is_a_fresh_draft(owner, published, client):
    open_page(client, published)(name="Ada")
    copy = drafts.duplicate_form(owner, published.pk)
    assert (copy.name, copy.status, copy.responses.count()) == ("Copy of Pottery day", "draft", 0)
    assert copy.definition["elements"] == published.definition["elements"]
    assert copy.slug != published.slug


def test_a_form_with_the_longest_name_can_be_duplicated(owner):
    form = drafts.create_form(owner, definition(NAME, name="n" * limits.MAX_NAME_LENGTH))
    assert drafts.duplicate_form(owner, form.pk).name.startswith("Copy of nnn")


def test_deleting_takes_everything_with_it(owner, published, client):
    open_page(client, published)(name="Ada")
    delete_for_good(owner, published.pk)
    assert [model.objects.count() for model in (Form, Revision, Version, Response)] == [0, 0, 0, 0]
    assert client.get(f"/f/{published.slug}").status_code == 404


def test_undo_and_redo_pass_through_whole_revisions_and_deltas(owner, monkeypatch):
    monkeypatch.setattr(drafts, "WHOLE_EVERY", 4)
    form = drafts.create_form(owner, {"name": "Long", "elements": []})
    states = [form.definition]
    for number in range(9):
        add = {"op": "add", "element": {"type": "text", "label": f"Question {number}"}}
        states.append(drafts.edit_draft(owner, form.pk, [add]).definition)
    assert sorted(form.revisions.filter(delta__isnull=True).values_list("number", flat=True)) == [1, 4, 8]
    assert [drafts.undo(owner, form.pk).definition for _ in range(9)] == states[-2::-1]
    assert [drafts.redo(owner, form.pk).definition for _ in range(9)] == states[1:]
