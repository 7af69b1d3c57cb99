import json
from dataclasses import replace

import pytest

from formagent.agent.situation import Situation
from formagent.model_settings.config import ModelConfig
from formagent.planners.llm.planner import ModelPlanner
from forms_backend.definition.edits import apply_edits
from tests.model_server import error


def wanting(*tags):
    return {"intent": "edit", "edits": [{"words": "in Spanish", "op": "set", "translations": tags}]}


def texts_in(request):
    lines = (line.split(": ", 1) for line in request["messages"][1]["content"].splitlines())
    return {int(number): json.loads(text) for number, text in lines if number.isdigit()}


def shouting(request):
    return {"texts": [{"number": number, "translation": text.upper()} for number, text in texts_in(request).items()]}


@pytest.fixture
def translate(model, draft, notes):
    def translate(*replies, edits=(), **config):
        form = apply_edits(draft.definition, list(edits))
        model.script(*replies)
        situation = Situation(
            "In Spanish too", draft=replace(draft, definition=form), note=lambda *it: notes.append(it)
        )
        plan = ModelPlanner(ModelConfig(model.url, **config)).plan(situation)
        return plan, apply_edits(form, plan.steps[0].arguments["operations"])["settings"]["translations"]

    return translate


def test_only_what_is_missing_is_translated_and_the_planner_sees_no_translated_text(translate, model, notes):
    by_hand = {"op": "set", "changes": {"settings": {"translations": {"es": {"Name": "Nombre", "Gone": "Ido"}}}}}
    plan, made = translate(wanting("ES", "ar"), shouting, edits=[by_hand])
    sources = ["Dinner", "Name", "As in your passport", "Phone", "Meal", "Fish", "Vegitarian"]
    assert made["ar"] == {text: text.upper() for text in sources} and made["es"] == made["ar"] | {"Name": "Nombre"}
    assert "Nombre" not in model.prompts[0] and '"translations":["es"]' in model.prompts[0]
    assert "6 texts into Spanish" in plan.remarks[0] and plan.help == "translations"
    assert [kind for kind, _content in notes] == ["model_call"] * 3  # so their tokens count


def test_a_text_that_loses_an_answer_or_gains_a_link_stays_untranslated(translate):
    piped = {"op": "update", "key": "phone", "changes": {"label": "Your phone, {{name}}?"}}
    texts = {1: "Cena en https://example.org/x", 2: "Nombre", 3: "", 4: "¿Tu teléfono?", 99: "Nada"}
    reply = {"texts": [{"number": number, "translation": text} for number, text in texts.items()]}
    plan, made = translate(wanting("es"), reply, edits=[piped])
    assert made == {"es": {"Name": "Nombre"}} and "not complete" in plan.remarks[1]


def test_a_long_form_goes_in_batches_and_a_failure_keeps_what_was_done(translate, model):
    more = [{"op": "add", "element": {"type": "text", "label": f"Question {n} " + "word " * 20}} for n in range(80)]
    plan, made = translate(wanting("es", "fr"), shouting, "No JSON", shouting, error(401, "Bad key"), edits=more)
    first, lost, third, _refused = (texts_in(request) for request in model.requests[1:])
    assert made["es"].keys() == {*first.values(), *third.values()} and lost and made["fr"] == {}
    assert "key" in plan.remarks[-1]
