"""Pastes and documents that do not fit the model's context."""

import json
import re

import pytest

from formagent.agent.plan import PlannerError
from formagent.agent.situation import Finding
from formagent.planners.llm import parts
from formagent.planners.llm.window import sections, size_of, tokens
from forms_backend.definition.edits import build
from tests.model_server import error

SMALL = {"context_tokens": 4_096}
LABELS = [f"How was session {number}?" for number in range(1, 151)]
PASTE = "".join(f"{number}. {label}\n   - Good\n   - Poor\n" for number, label in enumerate(LABELS, start=1))


def transcribe(request):
    """A model that writes out the questions in its prompt, and would overflow if they left it no room."""
    asked = request["messages"][-1]["content"]
    labels = re.findall(r"\d\. (How was session \d+\?)\\n   - Good\\n   - Poor", asked)
    edits = [
        {"words": text, "op": "add", "label": text, "type": "radio", "options": ["Good", "Poor"]} for text in labels
    ]
    reply = json.dumps({"intent": "edit" if "Current form" in asked else "create", "edits": edits}, separators=",:")
    assert tokens(reply) <= request["max_tokens"] <= 4_096 - size_of(request["messages"])
    return reply


def labels_in(reading):
    return [element["label"] for element in build([edit.operation for edit in reading.edits])["elements"]]


@pytest.mark.parametrize(
    "situation",
    [
        {"text": PASTE},
        {"text": "Use this", "findings": [Finding("read_document", {}, {"name": "a.txt", "text": PASTE})]},
    ],
    ids=["paste", "document"],
)
def test_150_questions_are_read_in_parts_through_a_4k_window(ask, model, situation):
    reading = ask(transcribe, config=SMALL, **situation)
    assert (reading.intent, labels_in(reading), reading.leftovers) == ("create", LABELS, [])
    assert len(model.requests) > 1


def test_a_failure_half_way_names_what_was_not_read(ask):
    reading = ask(transcribe, transcribe, error(402, "Insufficient Balance"), text=PASTE, config=SMALL)
    done = len(labels_in(reading))
    assert reading.leftovers[0].startswith(f"{done + 1}. {LABELS[done]}")
    assert "session 150" in reading.leftovers[0]
    assert re.search("not read.*no credit", reading.assumptions[0])


def test_only_so_many_parts_are_read(ask, model, monkeypatch):
    monkeypatch.setattr(parts, "MOST_PARTS", 3)
    assert "session 150" in ask(transcribe, text=PASTE, config=SMALL).leftovers[0]
    assert len(model.requests) == 3


def test_a_window_too_small_for_the_instructions_is_named(ask, model):
    with pytest.raises(PlannerError, match="too long for this model"):
        ask(transcribe, config={"context_tokens": 500})
    assert not model.requests


@pytest.mark.parametrize("text", [PASTE, "word " * 3000, "问" * 5000, "\n" * 900, ""], ids=range(5))
def test_sections_lose_nothing(text):
    pieces = sections(text, 1000)
    assert "".join(pieces) == text
    assert all(tokens(piece) < 1000 for piece in pieces)
