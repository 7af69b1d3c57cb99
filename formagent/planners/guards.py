"""What only the person may decide, whatever a model says: consent, links, and where responses are sent."""

import re
from collections.abc import Iterator, Sequence

from formagent.agent.contracts import Tool
from formagent.agent.situation import Situation
from formagent.planners import builtin
from formagent.planners.reading import Call, Reading
from formagent.planners.tool_phrases import take_calls

LINK = re.compile(r"(?:https?://|www\.)[!-~]*[\w/]", re.IGNORECASE | re.ASCII)


def consented_tools(text: str, tools: Sequence[Tool]) -> set[str]:
    """Those that code finds asked for in the person's own message. Any other that needs consent waits for a click."""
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


def as_consented(calls: list[Call], situation: Situation) -> list[Call]:
    """A phrase is consent to exactly the call that it spells out, on the conversation's own form."""
    guarded = {tool.name: tool for tool in situation.tools if tool.needs_consent}
    spelled = {call.tool: call for call in take_calls(situation.text, list(guarded.values()))[0]}
    held: list[Call] = []
    for call in calls:
        if call.tool in guarded:
            call.arguments.pop("form_id", None)
        if (call := spelled.get(call.tool, call)) not in held:
            held.append(call)
    return held


def invented_addresses(reading: Reading, situation: Situation) -> Iterator[str]:
    """Recipients and links that the person did not give."""
    typed = "\n".join([situation.text, *(turn.text for turn in situation.history)])
    tools = {tool.name: tool for tool in situation.tools if tool.needs_consent}
    for call in (call for call in reading.calls if call.tool in tools):
        yield from (address for address in tools[call.tool].addresses_in(call.arguments) if not _has(typed, address))

    draft = situation.draft
    share_url = draft.share_url if draft else None
    own = " ".join(_texts_in([typed, reading.base, draft and draft.definition, share_url]))
    # A document's links may be shown. Its say-so is not enough to send respondents on.
    seen = " ".join([own, *(found["text"] for found in situation.found("read_document"))])
    for edit in reading.edits:
        yield from (link for link in _links_in(edit.operation) if not _has_link(seen, link))
        target = edit.operation.get("changes", {}).get("settings", {}).get("redirect_url")
        if target and not _has_link(own, target):
            yield target

    asked = [reading.question.text, *reading.question.answers] if reading.question else []
    said = _links_in([reading.reply, *asked, *reading.assumptions, *reading.leftovers])
    # A query that fills in answers leads to the same form.
    yield from (link for link in said if link.partition("?")[0] != share_url and not _has_link(seen, link))


def _has(text: str, address: str) -> bool:
    """As a whole: a part of an address leads somewhere else."""
    whole = rf"(?<![\w.+@/-]){re.escape(address)}(?![.?]?[\w@/-])"
    return re.search(whole, text, re.ASCII | re.IGNORECASE) is not None


def _has_link(text: str, link: str) -> bool:
    bare = re.sub(r"^(https?://)?(www\.)?", "", link.lower()).rstrip("/")
    return re.search(rf"(?<![a-z0-9.-])(www\.)?{re.escape(bare)}(?!\.?[a-z0-9-])", text.lower()) is not None


def _links_in(value: object) -> list[str]:
    """Those that may be shown as links. An example or a pattern is not."""
    return [link for text in _texts_in(value, ("placeholder", "validation_regex")) for link in LINK.findall(text)]


def _texts_in(value: object, but_for: Sequence[str] = ()) -> list[str]:
    if isinstance(value, dict):
        value = [part for name, part in value.items() if name not in but_for]
    if isinstance(value, list):
        return [text for part in value for text in _texts_in(part, but_for)]
    return [value] if isinstance(value, str) else []
