"""What code mends in a reply, for any model and for one that has slipped."""

import json

import pytest

from formagent.planners.llm import record

WARY = {"context_tokens": 4_096}


@pytest.fixture
def fields(ask):
    def fields(text, *written, config=None):
        edits = [{"words": field["label"], "op": "add", "type": "text", **field} for field in written]
        reading = ask({"intent": "create", "edits": edits}, text=text, config=config)
        return [edit.operation["element"] for edit in reading.edits]

    return fields


@pytest.mark.parametrize(
    ("text", "written", "mended"),
    [
        ("work email", {"label": "Work email"}, {"type": "email"}),
        ("联系电话", {"label": "联系电话"}, {"type": "phone"}),
        ("start date as free text", {"label": "Start date"}, {}),
        ("name*", {"label": "Name *"}, {"label": "Name", "required": True}),
        ("name (optional)", {"label": "Name (optional)"}, {"label": "Name"}),
        ("repeat password", {"label": "Repeat password", "type": "password"}, {"type": "password_confirm"}),
    ],
)
def test_plain_slips_are_mended_for_any_model(fields, text, written, mended):
    assert fields(text, written) == [{"type": "text", **written, **mended}]


@pytest.mark.parametrize(
    ("text", "written", "mended"),
    [
        ("size (S, M or L)", {"label": "Size"}, {"type": "radio", "options": ["S", "M", "L"]}),
        (
            "tick the days (Sat, Sun)",
            {"label": "Days", "type": "select"},
            {"type": "checkboxes", "options": ["Sat", "Sun"]},
        ),
        ("whether they drive", {"label": "Drive", "type": "checkboxes"}, {"type": "yes_no"}),
        ("the pupil's name", {"label": "Name"}, {"label": "Pupil's name"}),
        ("upload the receipt", {"label": "Receipt"}, {"type": "file"}),
        ("guests, from 2 to 9", {"label": "Guests", "type": "number"}, {"min": 2, "max": 9}),
        ("a bio of at most 200 characters", {"label": "Bio"}, {"max_length": 200}),
        ("town. Everything is mandatory", {"label": "Town"}, {"required": True}),
        ("town. All required but the last one", {"label": "Town", "required": True}, {"required": False}),
        ("town. All required except the town", {"label": "Town", "required": True}, {"required": False}),
    ],
)
def test_only_a_doubted_model_is_held_to_the_letter(fields, text, written, mended):
    assert fields(text, written, config=WARY) == [{"type": "text", **written, **mended}]
    if written.get("type") not in ("select", "checkboxes"):
        record._records.clear()
        assert fields(text, written) == [{"type": "text", **written}]


def test_unasked_fields_rules_and_limits_are_dropped(fields, notes):
    rule = {"field": "Name", "op": "answered"}
    written = [{"label": "Name", "max_length": 50}, {"label": "Town", "show_if": rule}, {"label": "Budget"}]
    mended = fields("name and town, no budget", *written, {"label": "Shoe size"}, {"label": "Town"}, config=WARY)
    assert mended == [{"label": "Name", "type": "text"}, {"label": "Town", "type": "text"}]
    assert [change["now"] is None for change in notes[0][1]["mended"]] == [False, False, True, True, True]


def test_options_that_became_fields_are_gathered(fields):
    written = [{"label": day, "type": "checkboxes", "options": [day]} for day in ("Monday", "Friday")]
    assert fields("Tick these: days off (monday, friday)", *written, config=WARY) == [
        {"label": "Days off", "type": "checkboxes", "options": ["Monday", "Friday"]}
    ]


def test_a_rule_is_pointed_at_the_question_that_has_its_value(fields):
    van = {"label": "Plate", "show_if": {"field": "Plate", "op": "equals", "value": "Van"}}
    mended = fields("travel (bus or van), and a plate if van", {"label": "Travel"}, van, config=WARY)
    assert mended[1]["show_if"]["field"] == "Travel"


def test_the_fields_before_a_loop_are_kept_with_a_warning(ask):
    name, town = (
        json.dumps({"words": label, "op": "add", "label": label, "type": "text"}) for label in ("Name", "Town")
    )
    reading = ask(f'{{"intent": "create", "edits": [{name}, {f"{town}, " * 20}', text="name and town")
    assert [edit.words for edit in reading.edits] == ["name", "town"]
    assert "repeat itself" in reading.assumptions[0]


def test_a_small_window_bounds_the_list_of_edits_but_a_longer_one_is_accepted(fields, model):
    labels = [f"Day {number}" for number in range(10)]
    assert len(fields(" ".join(labels), *({"label": label} for label in labels), config=WARY)) == 10
    assert model.requests[0]["response_format"]["json_schema"]["schema"]["properties"]["edits"]["maxItems"] == 7


@pytest.mark.parametrize(
    ("text", "written", "operation"),
    [
        (
            "add beef to the meal",
            {"op": "update", "field": "Meal", "label": "Dish", "required": True, "options": ["Beef", "Pork"]},
            {"op": "update", "key": "Meal", "changes": {"options": ["Fish", "Vegitarian", "Beef"]}},
        ),
        ("lose the phone", {"op": "remove", "field": "Phone number"}, {"op": "remove", "key": "phone"}),
        (
            "phone is required",
            {"op": "add", "label": "Phone", "type": "phone", "required": True},
            {"op": "update", "key": "Phone", "changes": {"required": True}},
        ),
    ],
)
def test_a_doubted_model_changes_only_what_the_message_has_words_for(ask, draft, text, written, operation):
    unasked = [{"op": "remove", "field": "Name"}, {"op": "add", "label": "Name", "type": "text"}]
    reading = ask({"intent": "edit", "edits": [written, *unasked]}, text=text, draft=draft, config=WARY)
    assert [edit.operation for edit in reading.edits] == [operation]
