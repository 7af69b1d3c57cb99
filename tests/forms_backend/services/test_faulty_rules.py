import pytest

from forms_backend.errors import NotPublishable
from forms_backend.services.forms import drafts, publishing
from tests.forms_backend.samples import definition


def test_rules_that_point_at_themselves_or_at_nothing_are_named_and_block_publishing(owner, draft):
    questions = [{"type": "yes_no", "label": f"Question {number}"} for number in range(1, 21)]
    questions[6]["show_if"] = {"field": "Question 7", "op": "equals", "value": "yes"}
    questions[14]["show_if"] = {"field": "Allergies", "op": "answered"}
    drafts.replace_draft(owner, draft.pk, definition(*questions))

    with pytest.raises(NotPublishable) as refusal:
        publishing.publish_form(owner, draft.pk)

    assert [(problem.code, problem.message) for problem in refusal.value.problems] == [
        ("self_reference", "“Question 7” depends on its own answer."),
        ("unknown_reference", "“Question 15” depends on “Allergies”, which is not in the form."),
    ]
    assert not draft.versions.exists()
