"""Some tools run only if code finds the request in the person's own message. A model's say-so is not enough."""

from collections.abc import Sequence

from formagent.agent.contracts import Tool
from formagent.planners import builtin
from formagent.planners.tool_phrases import take_calls


def consented_tools(text: str, tools: Sequence[Tool]) -> set[str]:
    by_own_phrase, rest = take_calls(text, tools)
    named = {tool.name: tool for tool in tools}
    # An address in the midst of a pasted document may be anyone's, so it waits for a click.
    pasted = {
        call.tool
        for call in by_own_phrase
        if named[call.tool].addresses_in(call.arguments) and not builtin.is_outside_paste(call.words, text)
    }
    # So does a second one: a long message is read in parts, and consent is given by the tool's name.
    repeated = take_calls(rest, tools)[0] if by_own_phrase else []
    pasted |= {call.tool for call in repeated if named[call.tool].addresses_in(call.arguments)}
    return ({call.tool for call in by_own_phrase} - pasted) | builtin.consented_tools(text)
