"""Edits keep a form's logic sound, and each is told in full."""

import pytest

from forms_backend.definition.diff import changes
from forms_backend.definition.edits import apply_edits
from tests.forms_backend.logic_cases import ask, when

FISH, PIE, CROWD = when("meal", "equals", "fish"), when("meal", "equals", "pie"), when("people", "gt", 4)


@pytest.fixture
def dinner(form_of):
    return form_of(
        ask("people", "number"),
        ask("meal", "radio", options=[{"label": "Fish", "price": 9, "capacity": 5}, "Pie", "Yes"]),
        ask("sauce", show_if={"any": [FISH, PIE]}),
        ask("email", "email", unique=True),
        ask("platter", show_if={"all": [FISH, CROWD]}),
        ask("total", "calculated", formula={"sum": [{"product": [{"field": "people"}, 3]}, {"field": "meal"}]}),
        seats_field="people",
        unique_together=["email", "meal"],
        region="GB",
        time_zone="Europe/London",
    )


def edited(form, *operations):
    """The elements by key, and the settings."""
    new = apply_edits(form, operations)
    return {element["key"]: element for element in new["elements"]} | {"settings": new["settings"]}


def change(key, **changed):
    return {"op": "update", "key": key, "changes": changed}


def setting(**settings):
    return {"op": "set", "changes": {"settings": settings}}


@pytest.mark.parametrize("operation", [{"op": "remove", "key": "Meal"}, change("meal", type="heading")])
def test_nothing_names_a_question_that_is_gone(dinner, operation):
    form = edited(dinner, operation)
    assert "show_if" not in form["sauce"]
    assert form["platter"]["show_if"] == CROWD
    assert form["total"]["formula"] == {"product": [{"field": "people"}, 3]}
    assert form["settings"]["unique_together"] == ["email"]


def test_a_product_goes_with_its_factor_and_an_empty_formula_is_left_to_be_reported(dinner):
    form = edited(dinner, {"op": "remove", "key": "people"}, {"op": "remove", "key": "meal"})
    assert form["total"]["formula"] == {"field": "meal"}
    assert "seats_field" not in form["settings"]


def test_relabelling_changes_no_rule(dinner):
    relabel = change("meal", label="Dish", options=[{"value": "fish", "label": "Cod"}, "Pie"])
    form = edited(dinner, setting(unique_together=["Meal"]), relabel)
    assert form["sauce"]["show_if"] == {"any": [FISH, PIE]}
    assert form["meal"]["options"][0] == {"value": "fish", "label": "Cod", "price": 9, "capacity": 5}
    assert form["settings"]["unique_together"] == ["meal"]


def test_a_removed_option_leaves_the_alternatives_and_never_widens_a_condition(dinner):
    form = edited(dinner, change("meal", options=["Pie"]))
    assert form["sauce"]["show_if"] == PIE
    assert form["platter"]["show_if"] == {"all": [when("meal", "equals", "Fish"), CROWD]}


@pytest.mark.parametrize(
    ("retypings", "expected"),
    [
        ([{"type": "checkboxes"}], ("includes", "yes")),
        ([{"type": "checkboxes"}, {"type": "text"}], ("equals", "Yes")),
        ([{"type": "ranking"}, {"type": "select"}], ("equals", "yes")),
        ([{"type": "yes_no"}], ("equals", True)),
        ([{"type": "yes_no"}, {"type": "radio", "options": [{"value": "y", "label": "Yes"}]}], ("equals", "y")),
    ],
)
def test_a_condition_survives_retyping(dinner, retypings, expected):
    form = apply_edits(dinner, [change("sauce", show_if=when("Meal", "equals", "Yes"))])
    for retyping in retypings:
        form = apply_edits(form, [change("meal", **retyping)])
    assert form["elements"][2]["show_if"] == when("meal", *expected)


def test_only_a_number_counts_seats(dinner):
    assert "seats_field" not in edited(dinner, change("people", type="text"))["settings"]


def test_a_follow_up_moves_with_its_question(dinner):
    form = edited(dinner, {"op": "move", "key": "meal", "after": "email"})
    assert list(form)[:4] == ["people", "email", "meal", "sauce"]


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("Vegitarian", "Vegetarian", True),
        ("Thrusday", "Thursday", True),
        ("Piza", "Pizza", True),
        ("素食", "素食餐", True),
        ("Tuesday", "Thursday", False),
        ("Group A", "Group B", False),
        ("Room 101", "Room 102", False),
        ("Male", "Female", False),
        ("Important", "Unimportant", False),
        ("周六上午", "周六下午", False),
    ],
)
def test_a_respelt_option_keeps_its_value(form_of, old, new, is_same):
    form = form_of(ask("a", "radio", options=["None", {"value": "kept", "label": old}]))
    option = edited(form, change("a", options=["None", new]))["a"]["options"][1]
    assert (option["value"] == "kept") is is_same


@pytest.mark.parametrize(
    ("operation", "sentence"),
    [
        (setting(closes_at="2030-05-10"), "Closes on Friday, 10 May 2030 at 23:59 (Europe/London)"),
        (setting(opens_at="2030-05-10T08:00Z"), "Opens on Friday, 10 May 2030 at 09:00 (Europe/London)"),
        (setting(max_responses=30), "Set the number of seats to 30"),
        (setting(seats_field=None), "Each response takes one seat"),
        (setting(unique_together=["Email", "People"]), "Only one response for each “Email” + “People”"),
        (setting(allow_corrections=True), "People can correct or withdraw their response"),
        (
            setting(full_message="Sorry! " * 20 + "Bye"),
            f"Set the message for when the form is full to “{'Sorry! ' * 20}Bye”",
        ),
        (change("email", unique=None), "Answers to “Email” may repeat"),
        (change("sauce", show_if=None), "“Sauce” is always shown"),
        (
            change("email", show_if={"all": [CROWD, {"any": [FISH, when("sauce", "answered", False)]}]}),
            "“Email” is shown only if “People” is more than 4 and (“Meal” is “Fish” or “Sauce” is not answered)",
        ),
        (
            change("total", formula={"product": [{"sum": [{"field": "Meal"}, 1]}, 2]}),
            "“Total” is worked out as (“Meal” + 1) × 2",
        ),
        (change("meal", options=["Fish", {"label": "Pie", "price": 7.5}, "Yes"]), "“Pie” costs £7.50"),
        (change("meal", options=[{"label": "Fish", "capacity": None}, "Pie", "Yes"]), "“Fish” has no limit on seats"),
        ({"op": "add", "element": ask("why", show_if=PIE)}, "Added “Why”; “Why” is shown only if “Meal” is “Pie”"),
    ],
)
def test_a_change_says_its_new_value_in_full(dinner, operation, sentence):
    assert [found.description for found in changes(dinner, apply_edits(dinner, [operation]))] == [sentence]
