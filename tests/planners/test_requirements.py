import pytest

from formagent.planners.reading import Edit
from formagent.planners.requirements import carried_over, check, requirements_of
from forms_backend.definition.edits import apply_edits
from forms_backend.definition.normal_form import normalise

BEFORE = normalise(
    {"name": "Trip", "elements": [{"type": "yes_no", "label": "Guest?"}, {"type": "text", "label": "Notes"}]}
)
IF_GUEST = {"field": "Guest?", "op": "equals", "value": True}
MEAL = {"type": "radio", "label": "Meal", "required": True, "options": ["Fish", "Soup"], "show_if": IF_GUEST}
ASKED = [
    Edit({"op": "add", "element": MEAL}, "a meal for guests"),
    Edit({"op": "remove", "key": "Notes"}, "no notes"),
    Edit({"op": "set", "changes": {"settings": {"max_responses": 80}}}, "80 seats"),
]
MEANT = apply_edits(BEFORE, [edit.operation for edit in ASKED])


def meal(**changes):
    return {"op": "update", "key": "Meal", "changes": changes}


def unmet(requirements, *slips):
    return [item["words"] for item in check(requirements, apply_edits(MEANT, slips))["checklist"] if not item["met"]]


@pytest.mark.parametrize(
    ("slips", "words"),
    [
        ([], []),
        ([meal(help="Cooked fresh")], []),
        ([meal(type="select")], ["a meal for guests"]),
        ([meal(required=False)], ["a meal for guests"]),
        ([meal(options=["Fish"])], ["a meal for guests"]),
        ([meal(show_if={**IF_GUEST, "value": False})], ["a meal for guests"]),
        ([{"op": "add", "element": BEFORE["elements"][1]}], ["no notes"]),
        ([{"op": "set", "changes": {"settings": {"max_responses": 8}}}], ["80 seats"]),
    ],
)
def test_a_slip_is_reported_in_the_persons_words(slips, words):
    assert unmet(requirements_of(ASKED, BEFORE, MEANT), *slips) == words


def test_a_repair_may_change_a_rule_but_not_drop_it():
    carried = carried_over(requirements_of(ASKED, BEFORE, MEANT))
    assert unmet(carried, meal(show_if={"field": "Guest?", "op": "answered"})) == []
    assert unmet(carried, meal(show_if=None)) == ["a meal for guests"]
