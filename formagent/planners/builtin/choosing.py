"""Lets the form choose among the network's likeliest readings of an act, by trying each on a copy."""

from copy import deepcopy
from dataclasses import replace

from formagent.agent.contracts import Json
from formagent.planners.builtin import references
from formagent.planners.builtin.acts import HANDLERS, carry_out
from formagent.planners.builtin.context import last_change, reread
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.workspace import Ambiguous, Declined, Workspace
from forms_backend.schema import SETTINGS

# How likely someone is to say a thing that comes to this, against one that makes a change.
ANSWERED, UNCLEAR, IDLE, DECLINED, UNTRIED = 0.7, 0.3, 0.1, 0.15, 0.3
MOST_GAIN = 0.2  # in confidence, from being the only reading that works
MOST_ACTS, MOST_ELEMENTS = 6, 150  # beyond these, trying takes too long


def choose_reading(work: Workspace, act: Act) -> None:
    """Sets the act's name, mode and confidence."""
    if len(act.readings) < 2 or len(work.message.acts) > MOST_ACTS or len(work.elements) > MOST_ELEMENTS:
        return
    tried = {reading: _tried(work, act, *reading) for reading in act.readings}
    weights = {reading: act.readings[reading] * plausibility for reading, (plausibility, _form) in tried.items()}
    act.name, act.mode = best = max(weights, key=weights.__getitem__)
    agreeing = [one for one, (_, form) in tried.items() if one == best or (form and form == tried[best][1])]
    untried = UNTRIED * max(0, 1 - sum(act.readings.values()))
    act.confidence = min(
        act.certainty,
        sum(act.readings[one] for one in agreeing) + MOST_GAIN,
        sum(weights[one] for one in agreeing) / (sum(weights.values()) + untried),
    )


def _tried(work: Workspace, act: Act, name: str, mode: str) -> tuple[float, Json | None]:
    """How plausible the reading is, and the form that it leaves if it changes that."""
    if name in ("undo", "redo") and mode != "ask" and (turn := last_change(work)):
        was_undone = any(one.name == "undo" for one in reread(work, turn).acts)
        return (1, turn.before) if name == "undo" or was_undone else (IDLE, None)
    message, named, act = deepcopy((work.message, work.named, act))
    reading = replace(work.reading, edits=[*work.reading.edits], calls=[], leftovers=[], assumptions=[], reply="")
    trial = replace(work, message=message, named=named, reading=reading)
    trial.form, act.name, act.mode, act.confidence = work.form, name, mode, 1
    try:
        is_about_a_question = name in SETTINGS and not SETTINGS[name].questions and name != "public_results"
        if (
            is_about_a_question
            and act.all("it")
            and references.find(trial, act.words("it"), entries=True, or_none=True)
        ):
            return IDLE, None
        carry_out(trial, act)
    except Ambiguous:
        return UNCLEAR, None
    except Declined:
        return DECLINED if name in HANDLERS else ANSWERED, None
    if trial.form != work.form:
        suits_any_form = name in SETTINGS and not act.marks
        return max(act.confidence, UNCLEAR) * (ANSWERED if suits_any_form else 1), trial.form
    return IDLE if len(reading.edits) > len(work.reading.edits) or reading.leftovers else ANSWERED, None
