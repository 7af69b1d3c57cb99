"""The planner that needs no model."""

import re
from dataclasses import replace

from formagent.agent.plan import Plan
from formagent.agent.situation import Situation
from formagent.planners import builtin
from formagent.planners.documents import with_paste_attached
from formagent.planners.finishing import finished
from formagent.planners.reading import Call, Reading
from formagent.planners.steps import plan_from
from formagent.planners.tool_phrases import take_calls

ADDRESS_ALONE = re.compile(
    r"(?:(?:use|to|it's|it is|my (?:e-?mail|address) is|send (?:it|them) to) |[用发到给我的邮箱是： ]{1,8})?"
    r"(?P<address>[\w.+'-]{1,64}@[\w.-]{1,200}\w)",
    re.ASCII | re.IGNORECASE,
)


class BuiltinPlanner:
    def plan(self, situation: Situation) -> Plan:
        if situation.draft and situation.draft.changed_in_run:
            # Reading the same words again would only make the same edits twice.
            return Plan("builtin")
        reading = finished(lambda rest: builtin_reading(with_paste_attached(rest)), situation)
        return plan_from(reading, situation, "builtin")


def builtin_reading(situation: Situation) -> Reading:
    """The reader's reading, together with the calls that tools' own phrases ask for."""
    calls, rest = _take_calls(situation)
    if not calls:
        return builtin.read(situation)
    reading = (
        builtin.read(replace(situation, text=rest)) if rest or situation.found("read_document") else Reading("talk")
    )
    about_a_form = {tool.name for tool in situation.tools if "form_id" in tool.arguments.get("required", [])}
    if not (situation.draft or reading.edits or reading.base) and all(call.tool in about_a_form for call in calls):
        reading = reading if rest else builtin.read(situation)  # which asks what the form should be
        return replace(reading, leftovers=list(dict.fromkeys([*reading.leftovers, *(c.words.strip() for c in calls)])))
    return replace(reading, calls=[*reading.calls, *calls], question=None, reply="")


def _take_calls(situation: Situation) -> tuple[list[Call], str]:
    calls, rest = take_calls(situation.text, situation.tools)
    if not calls and (completed := _address_supplied(rest, situation)):
        return completed, ""
    return calls, rest


def _address_supplied(text: str, situation: Situation) -> list[Call]:
    """A message that is little but an address completes the call before it, if that lacked one."""
    if not situation.history or not (given := ADDRESS_ALONE.fullmatch(text)):
        return []
    takers = [tool for tool in situation.tools if "address" in tool.arguments.get("properties", {})]
    before = replace(situation, text=situation.history[-1].text, history=())
    earlier = take_calls(before.text, takers)[0] or builtin.read(before).calls
    earlier = [call for call in earlier if any(tool.name == call.tool for tool in takers)]
    return [Call(c.tool, c.arguments | given.groupdict(), text) for c in earlier if "address" not in c.arguments]
