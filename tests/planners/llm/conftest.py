import pytest

from formagent.agent.situation import Draft, Situation
from formagent.model_settings.config import ModelConfig
from formagent.planners.llm import client
from formagent.planners.llm.parts import read
from forms_backend.definition.normal_form import normalise
from tests.model_server import ModelServer


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(client, "PAUSES", (0, 0))
    monkeypatch.setattr(client, "_dialects", {})
    with ModelServer() as server:
        yield server


@pytest.fixture
def notes():
    return []


@pytest.fixture
def ask(model, notes):
    """Reads a message while the scripted server gives these replies."""

    def ask(*replies, text="A form with a name", config=None, **situation):
        model.script(*replies)
        situation = Situation(text, note=lambda kind, content: notes.append((kind, content)), **situation)
        return read(situation, ModelConfig(**{"base_url": model.url, "api_key": "sk-secret", **(config or {})}))

    return ask


@pytest.fixture
def draft():
    elements = [
        {"key": "name", "type": "text", "label": "Name", "help": "As in your passport"},
        {"key": "phone", "type": "phone", "label": "Phone"},
        {"key": "meal", "type": "radio", "label": "Meal", "options": ["Fish", "Vegitarian"]},
    ]
    return Draft("form-id", 1, normalise({"name": "Dinner", "elements": elements}), "draft")
