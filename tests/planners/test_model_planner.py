"""The model's reading against its checks and the other candidates, mostly through the REST conversation."""

import json

import pytest

from formagent.agent.plan import PlannerError
from formagent.agent.situation import Situation
from formagent.planners import model_planner
from formagent.planners.llm import ModelConfig, record
from formagent.planners.model_planner import ModelPlanner
from formagent.planners.reading import Edit, Reading
from tests.model_server import ModelServer, error

CONTACT = "A contact form with name, email and phone"


def add(label, kind="text", **more):
    return {"words": label, "op": "add", "label": label, "type": kind, **more}


def creating(*edits, **more):
    return {"intent": "create", "name": "Contact", "edits": list(edits), **more}


NAME, EMAIL, PHONE = add("Name"), add("Email", "email"), add("Phone", "phone")
RIGHT = creating(NAME, EMAIL, PHONE)


@pytest.fixture
def model(settings, monkeypatch):
    monkeypatch.setattr(record, "_records", {})
    with ModelServer() as server:
        settings.OPENAI_BASE_URL = server.url
        yield server


@pytest.fixture
def say(transactional_db, api, model):
    conversation = api.post("/conversations").json()["conversation_id"]

    def say(text, *replies):
        model.script(*replies)
        return api.post(f"/conversations/{conversation}/messages", {"text": text}).json()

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


@pytest.mark.parametrize("helped", [True, False])
def test_rules_that_point_at_themselves_or_at_nothing_are_refused_by_name(say, api, model, settings, helped):
    settings.FORMAGENT_BUILTIN_HELP = helped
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


def test_a_forgotten_field_is_quoted_and_the_repair_kept(plan, model):
    made, candidates = plan(CONTACT, creating(NAME, EMAIL), RIGHT)
    assert "Nothing was done about “phone”" in model.prompts[1]
    assert (made.planner, kept(candidates)) == ("model", ["repair"])
    assert candidates[0] == {
        "source": "model",
        "score": -2,
        "faults": ["Nothing was done about “phone”."],
        "kept": False,
    }


@pytest.mark.parametrize("repair", [creating(NAME, EMAIL), "Sorry?", error(402, "Insufficient Balance")])
def test_the_parser_wins_when_the_repair_is_a_dead_end(plan, repair):
    made, candidates = plan(CONTACT, creating(NAME, EMAIL), repair)
    assert (made.planner, kept(candidates)) == ("builtin", ["builtin"])
    assert "Nothing was done about “phone”" in made.remarks[0]


def test_an_invented_field_goes_back_even_without_the_parser(plan, model):
    made, candidates = plan(CONTACT, creating(NAME, EMAIL, PHONE, add("Shoe size")), RIGHT, helped=False)
    assert "does not mention “Shoe size”" in model.prompts[1]
    assert (made.planner, kept(candidates)) == ("model", ["repair"])


def test_without_help_a_failure_has_no_fallback(plan):
    with pytest.raises(PlannerError, match="no credit"):
        plan(CONTACT, error(402, "Insufficient Balance"), helped=False)


@pytest.fixture
def parser_finds(monkeypatch):
    def parser_finds(*names):
        edits = [Edit({"op": "add", "element": {"type": "text", "label": name}}, name) for name in names]
        monkeypatch.setattr(model_planner, "builtin_reading", lambda situation: Reading("create", edits))

    return parser_finds


def test_a_field_that_was_taken_back_is_not_held_against_the_model(plan, model, parser_finds):
    parser_finds("name", "email", "phone")
    made, _ = plan(f"{CONTACT}. Phone can go, really.", creating(NAME, EMAIL))
    assert (made.planner, made.unmet, len(model.requests)) == ("model", [], 1)


def test_the_model_can_dismiss_what_the_parser_found(plan, parser_finds):
    parser_finds("name", "email", "cheers")
    made, candidates = plan("name, email, cheers", creating(NAME, EMAIL), creating(NAME, EMAIL, ignored=["cheers"]))
    assert (made.planner, made.unmet, kept(candidates)) == ("model", [], ["repair"])


def test_what_stays_in_dispute_is_listed_as_not_done(plan, parser_finds):
    parser_finds("name", "town")
    made, _ = plan(f"{CONTACT} and town", RIGHT)
    assert (made.planner, made.unmet) == ("model", ["town"])


def test_a_model_that_often_slips_loses_disputes_until_it_recovers(plan):
    disputed = creating(NAME, EMAIL, PHONE | {"help": "For texts"})
    assert plan(CONTACT, disputed)[0].planner == "model"
    for _ in range(4):
        plan(CONTACT, "Rubbish")
    assert "not proved reliable" in plan(CONTACT, disputed)[0].remarks[0]
    assert plan(CONTACT, RIGHT)[0].planner == "model"
    assert [plan(CONTACT, disputed)[0].planner for _ in range(3)][-1] == "model"


def test_a_model_that_only_talks_does_not_keep_a_form_from_being_published(say):
    say(CONTACT, RIGHT)
    result = say("Publish it", {"intent": "talk", "reply": "Good idea."})
    assert (result["planner"], bool(result["share_url"])) == ("builtin", True)
