"""From what the model says to a reading: mapping, forgiveness and the one repair."""

import json
from dataclasses import replace

import pytest

from formagent.agent.contracts import Tool
from formagent.agent.plan import PlannerError, Question
from formagent.planners.reading import Call
from forms_backend.definition.checks import validate
from forms_backend.definition.edits import apply_edits, build

NAME = {"words": "a name", "op": "add", "label": "Name", "type": "text"}
GOOD = {"intent": "create", "name": "Sign-up", "edits": [NAME]}
TOOLS = [Tool(name, "Does it.", {}, {}, run=dict) for name in ("create_form", "publish_form", "count_words")]


def creating(*edits, **more):
    return {"intent": "create", "edits": list(edits), **more}


def operations(reading):
    return [edit.operation for edit in reading.edits]


def test_a_new_form(ask):
    fields = [("姓名", "text"), ("邮箱", "email"), ("电话", "phone"), ("密码", "password")]
    edits = [{"words": label, "op": "add", "label": label, "type": kind} for label, kind in fields]
    edits.append(
        {"words": "输两遍", "op": "add", "label": "确认密码", "type": "password_confirm", "match_field": "密码"}
    )
    reading = ask(creating(*edits, name="注册", reasoning="五项"), text="注册：姓名、邮箱、电话和密码，输两遍")
    form = build(operations(reading))
    assert (reading.intent, reading.reasoning, form["name"]) == ("create", "五项", "注册")
    assert [element["type"] for element in form["elements"]] == [edit["type"] for edit in edits]
    assert form["elements"][4]["match_field"] == form["elements"][3]["key"]
    assert [edit.words for edit in reading.edits[1:6]] == ["姓名", "邮箱", "电话", "密码", "输两遍"]
    assert [element["label"] for element in form["elements"] if element["required"]] == ["姓名", "邮箱"]


@pytest.mark.parametrize(
    ("edit", "operation"),
    [
        (
            {"op": "update", "field": "Phone", "label": "Mobile", "required": False},
            {"op": "update", "key": "Phone", "changes": {"label": "Mobile", "required": False}},
        ),
        (
            {"op": "update", "field": "name", "clear": ["help"]},
            {"op": "update", "key": "name", "changes": {"help": None}},
        ),
        ({"op": "remove", "field": "meal"}, {"op": "remove", "key": "meal"}),
        (
            {"op": "move", "field": "meal", "before": "name", "after": None},
            {"op": "move", "key": "meal", "before": "name"},
        ),
        (
            {"op": "add", "label": "Age", "type": "number", "min": 0, "after": "Name"},
            {"op": "add", "element": {"label": "Age", "type": "number", "min": 0}, "after": "Name"},
        ),
        (
            {"op": "set", "name": "Supper", "region": "GB"},
            {"op": "set", "changes": {"name": "Supper", "settings": {"region": "GB"}}},
        ),
    ],
)
def test_each_edit_becomes_one_small_operation(ask, draft, edit, operation):
    reading = ask({"intent": "edit", "name": "Repeated", "edits": [edit]}, draft=draft)
    assert (reading.intent, operations(reading)) == ("edit", [operation])


def test_a_reworded_option_keeps_its_value(ask, draft):
    edit = {"op": "update", "field": "Meal", "options": [{"label": "Vegetarian", "was": "Vegitarian"}, "Beef", "Fish"]}
    reading = ask({"intent": "edit", "edits": [edit]}, draft=draft)
    fish, misspelt = draft.definition["elements"][2]["options"]
    first, _, last = apply_edits(draft.definition, operations(reading))["elements"][2]["options"]
    assert (first, last) == ({"value": misspelt["value"], "label": "Vegetarian"}, fish)


@pytest.mark.parametrize(
    "said",
    [
        f"```json\n{json.dumps(GOOD)}\n```",
        f"<think>Perhaps {{this}}?</think>\nHere: {json.dumps(GOOD)} Enjoy!",
        creating({**NAME, "help": None, "options": [], "placeholder": ""}, question=None, calls=None),
        creating(NAME, see="", base="", calls=[]),
        creating(NAME, see="a topic that there is not"),
        creating({**NAME, "key": "chosen"}),
        creating({**NAME, "label": " Na\x00me "}),
        creating({"op": "add", "label": "Name", "type": "text"}),
    ],
)
def test_harmless_slips_cost_no_second_call(ask, model, said):
    assert {"op": "add", "element": {"label": "Name", "type": "text"}} in operations(ask(said))
    assert len(model.requests) == 1


SHARE_URL = "https://forms.test/f/abc"


@pytest.mark.parametrize(
    "said",
    [
        {"intent": "edit", "edits": [{"op": "set", "description": "Reglas:\nwww.club.test"}]},
        {"intent": "edit", "edits": [{"op": "set", "thank_you_message": f"Tell a friend: {SHARE_URL}"}]},
        {"intent": "talk", "reply": f"Send them {SHARE_URL}?name=Ada"},
    ],
)
def test_links_that_the_model_was_shown_are_not_invented(ask, model, draft, said):
    definition = draft.definition | {"description": "Rules:\nwww.club.test"}
    ask(said, draft=replace(draft, definition=definition, share_url=SHARE_URL))
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ({"type": "text", "required": "True"}, {"type": "text", "required": True}),
        ({"type": "text", "max_length": "20"}, {"type": "text", "max_length": 20}),
        ({"type": "radio", "options": [1, 2]}, {"type": "radio", "options": ["1", "2"]}),
        ({"type": "yes_no", "options": ["Yes", "No"]}, {"type": "yes_no"}),
        ({"type": "text", "options": ["S", "M"]}, {"type": "radio", "options": ["S", "M"]}),
        ({"type": "email", "min": 5}, {"type": "email"}),
    ],
)
def test_values_whose_meaning_is_plain_are_mended(ask, written, meant):
    assert operations(ask(creating({**NAME, **written})))[0]["element"] == {"label": "Name", **meant}


@pytest.mark.parametrize(
    ("bad", "quoted"),
    [
        ('{"intent": "create", "edits": [', "not valid JSON"),
        pytest.param('{"edits":' + "".join(f"[{n}," for n in range(3000)), "JSON", id="deep"),
        (creating({**NAME, "validation_regex": "\b[a-z]+"}), "double each backslash"),
        (creating({**NAME, "type": "hologram"}), "$.edits[0].type: 'hologram' is not one of"),
        (creating({"op": "set", "confetti": True}, NAME), "'confetti' was unexpected"),
        (creating({"op": "paint"}), "$.edits[0]"),
        (creating({**NAME, "words": "born after 1990", "type": "email", "min": 1990}), "min"),
        (creating({"op": "set", "name": "Empty"}), "at least one field"),
        (creating(NAME, calls=[{"tool": "create_form"}]), "'create_form' is not one of"),
        (creating(NAME, calls=[{"tool": "count_words", "arguments": "all"}]), "must be a JSON object"),
        ({"intent": "create", "reply": "Your form is ready!"}, "does nothing"),
        ({"intent": "talk", "reply": "It is at http://127.0.0.1/f/abc."}, "Do not write links"),
    ],
)
def test_a_bad_reply_goes_back_once_with_its_error(ask, model, notes, bad, quoted):
    assert ask(bad, GOOD, tools=TOOLS).intent == "create"
    assert quoted in model.prompts[1]
    assert ["errors" in call for _, call in notes] == [True, False]


def test_an_edit_that_never_applies_is_refused(ask, model, draft):
    with pytest.raises(PlannerError, match="not a valid plan"):
        ask({"intent": "edit", "edits": [{"op": "remove", "field": "Fax"}]}, draft=draft)
    assert len(model.requests) == 2


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("take payment by card", "Take  payment by card"),
        ("takes payments by card", "Take  payment by card"),
        ("Charging people", "Charging people"),
    ],
)
def test_leftovers_are_cut_from_the_message_and_never_dropped(ask, written, shown):
    assert ask({**GOOD, "leftovers": [written]}, text="A name. Take  payment by card.").leftovers == [shown]


def test_a_question_with_answers(ask):
    reading = ask({"intent": "talk", "question": "What is it for?", "answers": ["A party", "A survey"]})
    assert (reading.intent, reading.question) == ("talk", Question("What is it for?", ["A party", "A survey"]))


@pytest.mark.parametrize("arguments", ['{"least": 2}', {"least": 2}])
def test_calls_to_other_tools(ask, draft, arguments):
    calls = [{"words": "count", "tool": "count_words", "arguments": arguments}, {"tool": "publish_form"}]
    reading = ask({"intent": "edit", "calls": calls}, text="Count and publish", draft=draft, tools=TOOLS)
    assert reading.calls == [Call("count_words", {"least": 2}, "Count"), Call("publish_form")]


def test_a_long_questionnaire_with_the_same_options_is_not_taken_for_a_loop(ask):
    scale = ["Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree", "Does not apply"]
    edits = [{"op": "add", "label": f"Statement {n}", "type": "radio", "options": scale} for n in range(150)]
    assert len(ask(creating(*edits)).edits) == 150


def test_a_key_with_capitals_still_names_its_field(ask, draft):
    draft.definition["elements"][1]["key"] = "home_phone"
    reading = ask({"intent": "edit", "edits": [{"op": "remove", "field": "Home_phone"}]}, draft=draft)
    assert operations(reading) == [{"op": "remove", "key": "home_phone"}]


@pytest.mark.parametrize("write", [json.dumps, dict])
def test_nested_properties_and_rich_options_reach_the_form(ask, write):
    meal = {"op": "add", "label": "Meal", "type": "radio", "options": ["Fish", {"label": "Beef", "capacity": 8}]}
    condition = write({"field": "Meal", "op": "equals", "value": "Beef"})
    first, second = build(operations(ask(creating(meal, {**NAME, "show_if": condition}))))["elements"]
    assert first["options"][1]["capacity"] == 8
    assert second["show_if"] == {"field": first["key"], "op": "equals", "value": first["options"][1]["value"]}


def test_a_new_form_can_use_every_feature_by_labels_alone(ask):
    def add(label, kind, **more):
        return {"words": "a form", "op": "add", "label": label, "type": kind, **more}

    courses = [{"label": "Physics", "parent": "Science"}, {"label": "Music", "parent": "Arts"}]
    settings = {
        **{"access_code": "oak", "roster_only": True, "one_per_browser": True, "statuses": ["New", "Approved"]},
        **{"max_responses": 9, "waiting_list": True, "public_results": ["Faculty"], "translations": ["es"]},
        **{"pass_mark": 50, "time_limit": 5, "show_marks": "answers", "shuffle_questions": True},
        **{"continue_later": True, "one_at_a_time": True, "thank_you_message": "Bye, **{{Full name}}**"},
    }
    edits = [
        add("Full name", "text"),
        add("Your age", "number"),
        add("Adults only.", "ending", show_if={"field": "Your age", "op": "lt", "value": 18}),
        add("Faculty", "select", options=["Science", "Arts"]),
        add("Course", "select", options=courses, depends_on="Faculty"),
        add("Primes", "checkboxes", options=["2", {"label": "None", "exclusive": True}], correct=["2"], shuffle=True),
        add("First day", "date", min="today"),
        add("Last day", "date", not_before="First day"),
        add("Days", "calculated", formula=json.dumps({"difference": [{"field": "Last day"}, {"field": "First day"}]})),
        add("Claim lines", "group", min=1, max=5),
        add("Net cost", "number", into="Claim lines"),
        add("Total", "calculated", formula=json.dumps({"field": "Claim lines.Net cost"})),
        {"words": "a form", "op": "set", **settings},
    ]
    form = build(operations(ask(creating(*edits))))
    assert [problem.code for problem in validate(form).problems] == ["untranslated"]
    assert form["settings"].keys() >= settings.keys()
    assert form["settings"]["thank_you_message"] == "Bye, **{{full_name}}**"
    assert form["elements"][-1]["formula"] == {"field": "claim_lines.net_cost"}
