"""What a Planner returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation


@dataclass(frozen=True)
class Step:
    """One thing to do. An argument `{"$from": STEP_ID, "take": NAME}` is filled from that step's result."""

    id: str
    description: str
    tool: str | None = None
    arguments: Json = field(default_factory=dict)
    expected: str = ""
    depends_on: Sequence[str] = ()
    checks_requirements: bool = False  # for a step without a tool


@dataclass(frozen=True)
class Question:
    text: str
    answers: Sequence[str] = ()  # each can be clicked, and is then sent as the next message


@dataclass(frozen=True)
class Plan:
    """Steps to run, words to say and a question to ask, in any mix."""

    planner: str
    reasoning: str = ""
    steps: Sequence[Step] = ()
    requirements: Sequence[Json] = ()  # what was asked for, as items that code can check
    looks: bool = False  # the steps only find things out, and the Planner is then asked again
    question: Question | None = None
    reply: str = ""
    unmet: Sequence[str] = ()  # in the person's own words
    remarks: Sequence[str] = ()  # assumptions, and anything else that the reply must say
    help: str = ""  # the id of the help entry whose screen the reply should link to
    needs_model: bool = False  # a language model could do what was asked
    has_document: bool = False  # the form's questions come from one, which the reply offers to compare it with


class PlannerError(Exception):
    """No plan could be made. The message names the cause and is fit to show."""


class Planner(Protocol):
    def plan(self, situation: Situation) -> Plan: ...


def result_of(step_id: str, name: str) -> Json:
    return {"$from": step_id, "take": name}


def is_reference(argument: Any) -> bool:
    return isinstance(argument, dict) and argument.keys() == {"$from", "take"}
