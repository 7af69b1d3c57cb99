"""The planner that needs no model."""

from dataclasses import replace

from formagent.agent.plan import Plan
from formagent.agent.situation import Situation
from formagent.planners import builtin
from formagent.planners.reading import Reading
from formagent.planners.steps import plan_from
from formagent.planners.tool_phrases import take_calls


class BuiltinPlanner:
    def plan(self, situation: Situation) -> Plan:
        if situation.draft and situation.draft.changed_in_run:
            # Reading the same words again would only make the same edits twice.
            return Plan("builtin")
        return plan_from(builtin_reading(situation), situation, "builtin")


def builtin_reading(situation: Situation) -> Reading:
    """The parser's reading, together with the calls that tools' own phrases ask for."""
    calls, rest = take_calls(situation.text, situation.tools)
    if not calls:
        return builtin.read(situation)
    reading = builtin.read(replace(situation, text=rest)) if rest else Reading("talk")
    about_a_form = {tool.name for tool in situation.tools if "form_id" in tool.arguments.get("required", [])}
    if not (situation.draft or reading.edits or reading.base) and all(call.tool in about_a_form for call in calls):
        reading = reading if rest else builtin.read(situation)  # which asks what the form should be
        return replace(reading, leftovers=list(dict.fromkeys([*reading.leftovers, *(c.words.strip() for c in calls)])))
    return replace(reading, calls=[*reading.calls, *calls], question=None, reply="")
