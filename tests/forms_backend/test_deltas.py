import json

from hypothesis import given, settings
from hypothesis import strategies as st

from forms_backend.deltas import delta, patched

NAMES = st.sampled_from(["set", "drop", "parts", "value"])
VALUES = st.recursive(
    st.sampled_from([None, 0, 1, 1.0, True, False, "", "a"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(NAMES, inner),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(VALUES, VALUES)
def test_a_stored_delta_gives_the_new_value_exactly(old, new):
    stored = json.loads(json.dumps(delta(old, new)))
    assert json.dumps(patched(old, stored), sort_keys=True) == json.dumps(new, sort_keys=True)


def test_what_only_moved_is_not_stored_again():
    assert delta(list("abcde"), list("eabxd")) == {"parts": [[4, 5], [0, 2], {"value": "x"}, [3, 4]]}
