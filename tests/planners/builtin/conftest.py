import pytest

from formagent.agent.situation import Draft, Situation, Turn
from formagent.planners.builtin import read
from formagent.planners.builtin.tagger import second_opinion
from forms_backend.definition.edits import apply_edits, build


class Conversation:
    """Feeds messages to the planner, and applies its edits with the real backend."""

    def __init__(self):
        self.definition = None
        self.history = []
        self.reading = None

    def say(self, text):
        before = self.elements
        draft = self.definition and Draft("form", 1, self.definition, "draft")
        self.reading = read(Situation(text, draft=draft, history=tuple(self.history)))
        operations = [edit.operation for edit in self.reading.edits]
        if self.reading.base:
            self.definition = apply_edits(self.reading.base, operations)
        elif self.reading.intent == "create":
            self.definition = build(operations)
        elif operations:
            self.definition = apply_edits(self.definition, operations)
        touched = [element["key"] for element in self.elements if element not in before]
        self.history.append(Turn(text, "", asked=bool(self.reading.question), touched=touched))
        return self

    @property
    def elements(self):
        return self.definition["elements"] if self.definition else []

    @property
    def outline(self):
        """The form on one line: "Name*; Size:radio[S|M]". The type is left out for text."""
        return "; ".join(map(_outline, self.elements))


def _outline(element):
    kind = "" if element["type"] == "text" else f":{element['type']}"
    options = "|".join(option["label"] for option in element.get("options", []))
    return element["label"] + kind + ("*" if element.get("required") else "") + (f"[{options}]" if options else "")


@pytest.fixture
def chat():
    return Conversation()


@pytest.fixture
def rules_alone(monkeypatch):
    """For what the rules make of a request that they doubt, before the tagger has its say."""
    monkeypatch.setattr(second_opinion, "with_second_opinion", lambda first, *_: first)
