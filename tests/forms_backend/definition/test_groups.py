"""A repeating group in a definition: its normal form, its edits and its checks."""

import pytest

from forms_backend.definition.checks import validate
from forms_backend.definition.diff import changes
from forms_backend.definition.edits import apply_edits
from forms_backend.definition.groups import flat
from forms_backend.definition.normal_form import normalise
from forms_backend.errors import InvalidDefinition, InvalidEdit
from tests.forms_backend.logic_cases import ask, when

TAXI = when("kind", "equals", "taxi")
LINE = [ask("kind", "select", options=["Taxi", "Meal"]), ask("route", show_if=TAXI), ask("cost", "number", max=100)]


@pytest.fixture
def claim(form_of):
    total = ask("total", "calculated", formula={"field": "lines.cost"})
    return form_of(ask("name"), ask("lines", "group", elements=LINE, max=3), total)


def keys(form):
    return " ".join(element["key"] for element in flat(form["elements"]))


def faults(form):
    return [(problem.code, problem.element) for problem in validate(form).problems]


def test_labels_become_keys_and_a_row_sees_its_own_questions_first(form_of):
    children = [
        {"type": "text", "label": "Name"},
        {"type": "number", "label": "Age", "help": "Of {{Name}}", "show_if": when("Name", "answered")},
    ]
    form = form_of(
        {"type": "text", "label": "Name"},
        {"type": "group", "label": "Your children", "elements": children},
        {"type": "calculated", "label": "Years of {{Name}}", "formula": {"field": "Your children.Age"}},
        {"type": "text", "label": "Why", "show_if": when("Name", "answered")},
    )
    _name, group, years, why = form["elements"]
    assert group["elements"] == [
        {"key": "name_2", "type": "text", "label": "Name", "required": False},
        children[1]
        | {"key": "age", "required": False, "help": "Of {{name_2}}", "show_if": {"field": "name_2", "op": "answered"}},
    ]
    assert (years["label"], years["formula"]) == ("Years of {{name}}", {"field": "your_children.age"})
    assert why["show_if"]["field"] == "name"
    assert normalise(form) == form and faults(form) == []
    retyped = {"name": "Form", "elements": [{"type": "group", "label": "Your children", "elements": children}]}
    assert keys(normalise(retyped, previous=form)) == "your_children your_children.name_2 your_children.age"


@pytest.mark.parametrize(
    ("child", "cause"),
    [
        (ask("a", "password"), "cannot hold the type “Password”"),
        (ask("a", "group", elements=[ask("b")]), "cannot hold the type “Repeating group”"),
        (ask("a", "page_break"), "cannot hold"),
        (ask("a", "ending"), "cannot hold"),
        (ask("a", unique=True), "one response for each answer"),
        (ask("a", correct="x"), "cannot be marked"),
        (ask("a", "radio", options=[{"label": "X", "capacity": 2}]), "cannot have seats"),
        (ask("a", "number", min="low"), "“min” must be a number"),
    ],
)
def test_what_cannot_be_in_a_group_is_refused_by_name(form_of, child, cause):
    with pytest.raises(InvalidDefinition, match=r"Element 1\.2 \(“A”\)") as caught:
        form_of(ask("g", "group", elements=[ask("z"), child]))
    assert cause in caught.value.message


@pytest.mark.parametrize(
    ("operation", "after", "said"),
    [
        ({"op": "add", "element": ask("day"), "into": "Lines"}, "lines.cost lines.day total", "Added “Day”"),
        ({"op": "add", "element": ask("day"), "before": "Kind"}, "lines lines.day lines.kind", "Added “Day”"),
        ({"op": "add", "element": ask("day"), "after": "lines"}, "lines.cost day total", "Added “Day”"),
        ({"op": "update", "key": "Cost", "changes": {"required": True}}, "lines.cost", "Made “Cost” required"),
        ({"op": "update", "key": "lines", "changes": {"max": 5}}, "lines.cost", "Set the maximum of “Lines” to 5"),
        ({"op": "move", "key": "kind", "after": "cost"}, "lines.cost lines.kind lines.route total", "Moved “Cost”"),
        ({"op": "move", "key": "lines", "before": "name"}, "lines.cost name total", "Moved “Name”"),
        ({"op": "move", "key": "name", "into": "lines"}, "lines.cost lines.name total", "Moved “Name” into “Lines”"),
        ({"op": "move", "key": "cost", "after": "lines"}, "lines.route cost total", "Moved “Cost” out of “Lines”"),
        ({"op": "remove", "key": "lines.route"}, "lines.kind lines.cost", "Removed “Route”"),
    ],
)
def test_a_question_in_a_group_is_edited_like_any_other(claim, operation, after, said):
    form = apply_edits(claim, [operation])
    assert after in keys(form)
    assert [change.description for change in changes(claim, form)] == [said]
    assert faults(form) == []


def test_rules_follow_their_questions_into_a_group_and_out_again(claim):
    loose = apply_edits(claim, [{"op": "unwrap", "key": "Lines"}])
    assert keys(loose) == "name kind route cost total"
    assert (loose["elements"][2]["show_if"], loose["elements"][4]["formula"]) == (TAXI, {"field": "cost"})
    wrap = {"op": "wrap", "keys": ["Cost", "Kind", "Route"], "element": {"label": "Lines", "max": 3}}
    assert apply_edits(loose, [wrap]) == claim
    assert "show_if" not in apply_edits(claim, [{"op": "remove", "key": "Kind"}])["elements"][1]["elements"][0]
    assert keys(apply_edits(claim, [{"op": "remove", "key": "lines"}])) == "name total"


@pytest.mark.parametrize(
    ("operation", "code"),
    [
        ({"op": "add", "element": ask("a", "password"), "into": "lines"}, "not_in_a_group"),
        ({"op": "update", "key": "cost", "changes": {"type": "hidden"}}, "not_in_a_group"),
        ({"op": "wrap", "keys": ["name", "lines"], "element": {"label": "All"}}, "not_in_a_group"),
        ({"op": "move", "key": "lines", "into": "lines"}, "not_in_a_group"),
        ({"op": "add", "element": ask("a"), "into": "name"}, "not_a_group"),
        ({"op": "add", "element": ask("cost"), "into": "lines"}, "duplicate_key"),
    ],
)
def test_an_edit_that_a_group_cannot_take_is_refused(claim, operation, code):
    with pytest.raises(InvalidEdit) as caught:
        apply_edits(claim, [operation])
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("key", "changed", "found"),
    [
        ("total", {"show_if": when("lines.kind", "equals", "taxi")}, [("wrong_reference", "total")]),
        ("total", {"formula": {"field": "lines.route"}}, [("wrong_reference", "total")]),
        ("route", {"show_if": when("lines", "answered")}, [("self_reference", "lines.route")]),
        ("route", {"show_if": when("cost", "gt", 1)}, [("forward_reference", "lines.route")]),
        ("route", {"show_if": {"all": [TAXI, {"not": TAXI}]}}, [("unreachable", "lines.route")]),
        ("lines", {"min": 4}, [("crossed_limits", "lines")]),
        ("lines", {"elements": []}, [("empty_group", "lines"), ("unknown_reference", "total")]),
    ],
)
def test_faults_are_found_inside_a_group(claim, key, changed, found):
    assert faults(apply_edits(claim, [{"op": "update", "key": key, "changes": changed}])) == found


@pytest.mark.parametrize(("above", "found"), [(250, []), (300, [("unreachable", "why")])])
def test_a_total_is_bounded_by_the_most_rows(claim, above, found):
    why = ask("why", show_if=when("total", "gt", above))
    assert faults(apply_edits(claim, [{"op": "add", "element": why}])) == found
