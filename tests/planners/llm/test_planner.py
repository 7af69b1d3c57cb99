"""The model reads alone: its checks, its alternatives and the fallback, mostly through the REST conversation."""

import json
import threading

import pytest

from formagent.agent.plan import PlannerError
from formagent.agent.situation import Situation
from formagent.model_settings.config import ModelConfig
from formagent.planners.llm.planner import ModelPlanner
from tests.model_server import InTwoHalves, error

CONTACT = "A contact form with name, email and phone"


def add(label, kind="text", **more):
    return {"words": label, "op": "add", "label": label, "type": kind, **more}


def creating(*edits, **more):
    return {"intent": "create", "name": "Contact", "edits": list(edits), **more}


NAME, EMAIL, PHONE = add("Name"), add("Email", "email"), add("Phone", "phone")
RIGHT = creating(NAME, EMAIL, PHONE)


@pytest.fixture
def say(transactional_db, api, model, settings):
    settings.OPENAI_BASE_URL = model.url
    conversation = api.post("/conversations").json()["conversation_id"]

    def say(text, *replies, **more):
        model.script(*replies)
        return api.post(f"/conversations/{conversation}/messages", {"text": text, **more}).json()

    return say


@pytest.fixture
def plan(model):
    """The plan, and the candidates that were noted."""

    def plan(text, *replies, helped=True):
        model.script(*replies)
        notes = []
        situation = Situation(text, note=lambda kind, content: notes.append((kind, content)))
        made = ModelPlanner(ModelConfig(model.url), helped).plan(situation)
        return made, [content for kind, content in notes if kind == "candidate"]

    return plan


def labels(result):
    return [element["label"] for element in result["definition"]["elements"]]


def kept(candidates):
    return [candidate["source"] for candidate in candidates if candidate["kept"]]


def test_an_invented_setting_is_refused_and_repaired(say, api, model):
    before = say(CONTACT, RIGHT)
    confetti = {"intent": "edit", "edits": [{"words": "confetti", "op": "set", "confetti": True}]}
    after = say("Show confetti at the end", confetti, {"intent": "edit", "leftovers": ["Show confetti at the end"]})
    assert "'confetti' was unexpected" in model.prompts[-1]
    assert (after["unmet"], after["definition"]) == (["Show confetti at the end"], before["definition"])
    assert api.post(f"/forms/{after['form_id']}/validate").json()["valid"]


def test_a_model_that_insists_on_an_invented_setting_is_asked_twice_only(say, model):
    result = say(CONTACT, creating(NAME, {"words": "", "op": "set", "confetti": True}))
    assert (len(model.requests), result["planner"], labels(result)) == (2, "builtin", ["Name", "Email", "Phone"])
    assert "not a valid plan" in result["reply"]


def test_rules_that_point_at_themselves_or_at_nothing_are_refused_by_name(say, api, model):
    questions = [add(f"Did you see film {number}?", "yes_no") for number in range(1, 21)]
    for place, target in ((6, "Did you see film 7?"), (14, "Popcorn")):
        questions[place]["show_if"] = {"field": target, "op": "equals", "value": True}
    listed = "\n".join(f"{number}. {question['label']}" for number, question in enumerate(questions, start=1))
    result = say(f"Film survey\n{listed}\nOnly show the ones that apply.", creating(*questions))
    for named in ("film 7?", "film 15?"):
        assert named in model.prompts[1]
        assert named in result["reply"]
    assert (result["planner"], len(labels(result))) == ("model", 20)
    assert api.post(f"/forms/{result['form_id']}/validate").json()["valid"]
    assert not any("show_if" in result["definition"]["elements"][place] for place in (6, 14))
    assert result["unmet"]


def test_looking_first_at_an_earlier_form(say, api):
    api.post("/forms", {"name": "Spring dinner", "elements": [{"type": "text", "label": "Guest"}]})
    search = {"words": "like the spring dinner", "tool": "find_forms", "arguments": json.dumps({"query": "dinner"})}
    text = "Make one like the spring dinner form, with a phone"
    result = say(text, {"intent": "look", "calls": [search]}, creating(PHONE, base=1))
    assert (result["planner"], labels(result)) == ("model", ["Guest", "Phone"])


def test_a_sound_reading_costs_one_call(plan, model):
    made, candidates = plan(CONTACT, RIGHT)
    assert (made.planner, made.unmet, candidates, len(model.requests)) == ("model", [], [], 1)


def shown_if(field):
    return PHONE | {"show_if": {"field": field, "op": "answered"}}


def test_a_repair_that_passes_the_checks_is_kept(plan, model):
    made, candidates = plan(CONTACT, creating(NAME, EMAIL, shown_if("Fax")), creating(NAME, EMAIL, shown_if("Email")))
    assert (made.unmet, kept(candidates), len(model.requests)) == ([], ["repair"], 2)


def test_a_failed_repair_is_backed_out_of(plan, model):
    first, dead_end, good = (creating(NAME, EMAIL, shown_if(field)) for field in ("Fax", "Pager", "Name"))
    made, candidates = plan(CONTACT, first, dead_end, good)
    *_, started_from, asked = (message["content"] for message in model.requests[2]["messages"])
    assert (json.loads(started_from), "Pager" in asked) == (first, True)
    assert (made.unmet, [candidate["kept"] for candidate in candidates].index(True)) == ([], 2)


def test_the_loop_is_bounded(plan, model):
    made, candidates = plan(CONTACT, *(creating(NAME, EMAIL, shown_if(f"Fax {n}")) for n in range(9)))
    assert (len(model.requests), kept(candidates), made.unmet) == (3, ["pruned"], ["phone"])


@pytest.mark.parametrize(
    "repair", [RIGHT, {"intent": "talk", "reply": "Sorry."}, "Sorry?", error(402, "Insufficient Balance")]
)
def test_a_rule_is_never_given_up_in_silence(plan, repair):
    made, candidates = plan(CONTACT, creating(NAME, EMAIL, shown_if("Fax")), repair)
    assert (made.planner, kept(candidates), made.unmet) == ("model", ["pruned"], ["phone"])


def test_without_help_a_failure_has_no_fallback(plan):
    with pytest.raises(PlannerError, match="no credit"):
        plan(CONTACT, error(402, "Insufficient Balance"), helped=False)


def test_earlier_failures_are_not_held_against_a_good_reply(say, model):
    say(CONTACT, RIGHT)
    for _ in range(3):
        assert "built-in planner answered instead" in say("Hello", "Rubbish")["reply"]
    for wording in ("What shall we call you?", "¿Cómo te llamas?", "Wie heißt du?"):
        asked = len(model.requests)
        edit = {"words": "reword", "op": "update", "field": "name", "label": wording}
        result = say("Reword it", {"intent": "edit", "edits": [edit]})
        assert (result["planner"], labels(result)[0], len(model.requests) - asked) == ("model", wording, 1)


def test_a_translation_keeps_values_and_conditions(say):
    meal = add("Meal", "radio", options=["Fish", "Beef"])
    grid = add("Rate", "matrix", rows=["Food", "Room"], options=["Bad", "Good"])
    rare = add("Rare?", "yes_no", show_if={"field": "Meal", "op": "equals", "value": "Beef"})
    before = say("A dinner form", creating(meal, grid, rare))["definition"]["elements"]
    edits = [
        {"op": "set", "language": "es-MX"},
        {
            "op": "update",
            "field": "meal",
            "options": [{"label": "Pez", "was": "Fish"}, {"label": "Res", "was": "Beef"}],
        },
        {
            "op": "update",
            "field": "rate",
            "rows": [{"label": "Comida", "was": "Food"}, {"label": "Sala", "was": "Room"}],
        },
    ]
    after = say("In Mexican Spanish", {"intent": "edit", "edits": edits})["definition"]
    assert (after["settings"]["language"], after["elements"][2]) == ("es-MX", before[2])
    for place, name in enumerate(("options", "rows")):
        for old, new in zip(before[place][name], after["elements"][place][name], strict=True):
            assert (old["value"] == new["value"], old["label"] == new["label"]) == (True, False)


def test_the_model_sees_what_the_last_change_replaced(say, model):
    say(CONTACT, creating(NAME, add("Age", "number", max=17)))
    say("Up to 21", {"intent": "edit", "edits": [{"op": "update", "field": "Age", "max": 21}]})
    say("No, as it was", {"intent": "talk", "reply": "Very well."})
    [former] = [text for text in model.prompts[-1].splitlines() if text.startswith("Before the last change")]
    assert ('"max":17' in former, "Name" in former) == (True, False)


def test_one_turn_edits_answers_and_asks(say):
    say(CONTACT, RIGHT)
    reply = {"intent": "edit", "reply": "Four is short.", "edits": [add("Allergies")], "question": "Required?"}
    result = say("Add allergies, and is it too long?", reply | {"answers": ["Yes", "No"]})
    lines = result["reply"].splitlines()
    assert (lines[0], "Allergies" in lines[1], "Required?" in lines) == ("Four is short.", True, True)
    assert (result["question"]["answers"], "Nothing was changed." in lines) == (["Yes", "No"], False)
    assert "Tried" not in result["reply"]


@pytest.mark.parametrize("claim", [{"reply": "Done! It is published."}, {"question": "Done! Anything else?"}])
def test_a_false_claim_stands_beside_the_truth(say, claim):
    say(CONTACT, RIGHT)
    result = say("Publish it", {"intent": "talk", **claim})
    assert {*claim.values(), "Nothing was changed."} <= set(result["reply"].splitlines())
    assert (result["planner"], result["share_url"]) == ("model", None)


def test_the_model_explains_the_product_from_the_help_entries(say, model):
    form_id = say(CONTACT, RIGHT)["form_id"]
    result = say("Where is the QR code?", {"intent": "talk", "reply": "On the Share tab.", "see": "sharing"})
    assert "- sharing: " in model.requests[-1]["messages"][0]["content"]
    assert f"/forms/{form_id}/share/" in result["reply"]


def test_the_model_may_repeat_the_share_link(say, model):
    say(CONTACT, RIGHT)
    link = say("Publish it", {"intent": "edit", "calls": [{"words": "Publish it", "tool": "publish_form"}]})[
        "share_url"
    ]
    assert link in say("Where is it?", {"intent": "talk", "reply": f"At {link}."})["reply"]
    assert link in model.prompts[-1]


def test_a_conversation_keeps_the_planner_that_was_chosen(say, model):
    assert [say(CONTACT, planner="builtin")["planner"], say("Add an age")["planner"]] == ["builtin", "builtin"]
    assert not model.requests
    assert say("Hello", {"intent": "talk", "reply": "Hello!"}, planner="auto")["planner"] == "model"


def test_words_are_shown_as_they_arrive_but_no_unchecked_link(model):
    shown, was_shown = [], threading.Event()
    model.script(InTwoHalves('{"intent": "talk", "reply": "See https://club.test/a and th', 'en stop."}', was_shown))
    situation = Situation("Is https://club.test/a fine?", show=lambda words: (shown.append(words), was_shown.set()))
    assert ModelPlanner(ModelConfig(model.url)).plan(situation).reply == "See https://club.test/a and then stop."
    assert shown[0] == "See … and th"


def test_a_repeating_group_is_written_flat_and_its_questions_are_edited_by_label(say):
    lines = [add("Item", into="Expenses"), add("Amount", "number", into="Expenses")]
    total = add("Total", "calculated", formula='{"field": "Expenses.Amount"}')
    made = say(
        "An expense claim with a line for each item", creating(NAME, add("Expenses", "group", max=9), *lines, total)
    )
    assert made["definition"]["elements"][2]["formula"] == {"field": "expenses.amount"}
    edits = [
        {"words": "required", "op": "update", "field": "Amount", "required": True},
        {"words": "name", "op": "move", "field": "name", "into": "expenses"},
    ]
    reply = say("Make the amount required, and ask the name on each line", {"intent": "edit", "edits": edits})
    children = reply["definition"]["elements"][0]["elements"]
    assert [(child["key"], child["required"]) for child in children] == [
        ("item", False),
        ("amount", True),
        ("name", True),
    ]
    assert not made["unmet"] and all(step["status"] != "error" for step in reply["steps"])
