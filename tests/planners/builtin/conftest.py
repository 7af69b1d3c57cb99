from datetime import UTC, datetime

import pytest

from formagent.agent.situation import Draft, Situation, Turn
from formagent.planners.builtin import network, read
from forms_backend.definition.diff import changes
from forms_backend.definition.edits import apply_edits, build
from training.markup import read_example

WEDNESDAY = datetime(2030, 5, 8, 12, tzinfo=UTC)


class Conversation:
    """Feeds messages to the planner, and applies its edits with the real backend."""

    def __init__(self):
        self.definition = None
        self.history = []
        self.reading = None
        self.changes = []

    def say(self, text, **more):
        before = self.definition
        draft = before and Draft("form", 1, before, "draft")
        reading = self.reading = read(Situation(text, draft=draft, history=tuple(self.history), now=WEDNESDAY, **more))
        operations = [edit.operation for edit in reading.edits]
        if reading.intent == "create":
            self.definition, before = apply_edits(reading.base, operations) if reading.base else build(operations), None
        elif operations:
            self.definition = apply_edits(before, operations)
        made = changes(before, self.definition) if before else []
        self.changes, keys = [change.description for change in made], {change.key for change in made}
        touched = [element["key"] for element in self.elements if not before or element["key"] in keys]
        answers = reading.question.answers if reading.question else ()
        changed = before if self.changes else None
        self.history.append(Turn(text, "", bool(reading.question), touched, (), answers, reading.leftovers, changed))
        return self

    @property
    def elements(self):
        return self.definition["elements"] if self.definition else []

    @property
    def outline(self):
        """The form on one line: "Name*; Size:radio[S|M]". The type is left out for text."""
        return "; ".join(map(_outline, self.elements))

    def __getitem__(self, label):
        return next(element for element in self.elements if element["label"] == label)


def _outline(element):
    kind = "" if element["type"] == "text" else f":{element['type']}"
    options = "|".join(option["label"] for option in element.get("options", []))
    return element["label"] + kind + ("*" if element.get("required") else "") + (f"[{options}]" if options else "")


@pytest.fixture
def chat():
    return Conversation()


@pytest.fixture
def marked_chat(monkeypatch):
    """Takes messages in the training markup, so that what code makes of marks is tested whatever the weights are."""
    lines = {}

    def marked(text, form):
        message = read_example(lines.get(text, text))
        for mark in message.marks:
            mark.tail = text[mark.end :]
        for act in message.acts:
            act.confidence = 0.3 if "perhaps" in act.text else 1
        return message

    class MarkedConversation(Conversation):
        def say(self, line, **more):
            lines[text := read_example(line).text] = line
            return super().say(text, **more)

    monkeypatch.setattr(network, "marked", marked)
    return MarkedConversation()
