"""Reads a message in two parts: what it says of the form as a whole, and the rest, which is about fields."""

from formagent.agent.situation import Situation
from formagent.planners.builtin.actions import lift_actions
from formagent.planners.builtin.layout import read_message
from formagent.planners.builtin.sketch import Sketch


def read_wishes(text: str, sketch: Sketch, situation: Situation) -> None:
    if not sketch.is_new:
        text, sketch.calls = lift_actions(text, situation)
    read_message(text, sketch)
