"""Conditions and formulas of any shape, well formed or not."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from forms_backend.definition.answers import read_answers
from forms_backend.definition.checks import validate
from forms_backend.definition.conditions import OPERATORS
from forms_backend.definition.formulas import OPERATIONS
from forms_backend.definition.normal_form import normalise
from forms_backend.definition.wording import condition_in_words
from forms_backend.errors import InvalidDefinition
from tests.forms_backend.samples import definition

MEALS = [{"value": "fish", "label": "Fish", "price": 12.5}, {"value": "tofu", "label": "Tofu"}]
QUESTIONS = [
    {"key": "name", "type": "text", "label": "Name"},
    {"key": "age", "type": "number", "label": "Age"},
    {"key": "day", "type": "date", "label": "Day"},
    {"key": "guest", "type": "yes_no", "label": "Guest"},
    {"key": "meals", "type": "checkboxes", "label": "Meals", "options": MEALS},
]
FIELDS = st.sampled_from([*(question["key"] for question in QUESTIONS), "Age", "last", "unknown"])
NUMBERS = st.integers(-2, 20) | st.sampled_from([0, 0.1, 1e308, 5e-324, 10**400, float("nan")])
VALUES = NUMBERS | st.booleans() | st.sampled_from(["fish", "Tofu", "3", "yes", "2030-05-10", "2030-02-30", "%s", ""])
JUNK = st.sampled_from([None, "age > 3", [], {}, {"field": ["age"]}, {"field": "age", "op": ["gt"]}])

CONDITIONS = st.recursive(
    st.fixed_dictionaries({"field": FIELDS, "op": st.sampled_from(OPERATORS), "value": VALUES}),
    lambda parts: (
        st.dictionaries(st.sampled_from(["all", "any"]), st.lists(parts, max_size=3), min_size=1, max_size=1)
        | st.fixed_dictionaries({"not": parts | JUNK})
    ),
    max_leaves=4,
)
FORMULAS = st.recursive(
    st.fixed_dictionaries({"field": FIELDS}) | NUMBERS,
    lambda parts: st.builds(lambda name, a, b: {name: [a, b]}, st.sampled_from(OPERATIONS), parts, parts),
    max_leaves=5,
)
LAST_QUESTIONS = st.fixed_dictionaries({"type": st.just("text"), "show_if": CONDITIONS}) | st.fixed_dictionaries(
    {"type": st.just("calculated"), "formula": FORMULAS | JUNK}
)
TYPED = st.sampled_from(["", "0", "-3.5", "999999999999", "fish", "yes", "2030-05-10"])


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(LAST_QUESTIONS, TYPED)
def test_any_rule_is_refused_or_can_be_checked_worded_and_followed(last, typed):
    try:
        form = normalise(definition(*QUESTIONS, {"key": "last", "label": "Last", **last}))
    except InvalidDefinition as error:
        assert error.message and error.hint
        return
    assert normalise(form) == form
    assert all(problem.message for problem in validate(form).problems)
    elements = {element["key"]: element for element in form["elements"]}
    if "show_if" in elements["last"]:
        assert condition_in_words(elements["last"]["show_if"], elements)
    answers = read_answers(form, {key: [typed] for key in elements}).answers
    assert json.loads(json.dumps(answers, allow_nan=False)) == answers
