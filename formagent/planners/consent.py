"""Some tools run only if code finds the request in the person's own message. A model's say-so is not enough."""

from collections.abc import Sequence

from formagent.agent.contracts import Tool
from formagent.planners import builtin
from formagent.planners.tool_phrases import take_calls


def consented_tools(text: str, tools: Sequence[Tool]) -> set[str]:
    by_own_phrase, _rest = take_calls(text, tools)
    return {call.tool for call in by_own_phrase} | builtin.consented_tools(text)
