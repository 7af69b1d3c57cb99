"""From a reply that fits the schema to a reading whose edits are known to apply."""

import json

from formagent.agent.contracts import Json
from formagent.agent.plan import Question
from formagent.agent.situation import Situation
from formagent.planners.llm.grounding import written_by_person
from formagent.planners.llm.links import refuse_invented_links
from formagent.planners.llm.operations import checked_operations
from formagent.planners.llm.quoting import closest_quote, is_made_up
from formagent.planners.llm.recipients import hold_to_own_words
from formagent.planners.llm.reply import BadReply
from formagent.planners.llm.schema import found_forms
from formagent.planners.reading import ABOUT_RESPONSES, Call, Edit, Reading

MAX_ANSWERS = 5


def reading_from(reply: Json, situation: Situation) -> Reading:
    written = written_by_person(situation)
    reading = Reading(
        "talk",
        calls=[_call(call, situation) for call in reply.get("calls", [])],
        leftovers=_leftovers(reply.get("leftovers", []), situation),
        ignored=[quote for words in reply.get("ignored", []) if (quote := closest_quote(words, written))],
        assumptions=[assumption for assumption in reply.get("assumptions", []) if assumption],
        reasoning=reply.get("reasoning", ""),
    )
    if looks := _looks(reply, reading.calls, situation):
        return Reading("look", calls=looks, reasoning=reading.reasoning)
    reading.calls = [call for call in reading.calls if not situation.found(call.tool)]  # such as an undo, made first
    if reply.get("edits") or reply.get("base"):
        _add_edits(reading, reply, situation)
    hold_to_own_words(reading, situation)
    if reading.intent == "talk" and reading.calls and situation.draft:
        reading.intent = "edit"
    if reply.get("question") and not (reading.edits or reading.base):
        reading.question = Question(reply["question"], [a for a in reply.get("answers", []) if a][:MAX_ANSWERS])
    if reply["intent"] == "talk" and reading.intent == "talk":
        reading.reply = reply.get("reply", "")
    if not (reading.edits or reading.base or reading.calls or reading.leftovers or reading.question or reading.reply):
        raise BadReply("The reply does nothing. Give edits, or a question or a reply with the intent talk.")
    refuse_invented_links(reading, situation)
    return reading


def _looks(reply: Json, calls: list[Call], situation: Situation) -> list[Call]:
    """A search is always a look, whatever the intent says. A look may only read."""
    looks = [call for call in calls if reply["intent"] == "look" or call.tool == "find_forms"]
    looks = [call for call in looks if call.tool not in ABOUT_RESPONSES]
    writers = {tool.name for tool in situation.tools if tool.writes or tool.needs_consent}
    for call in looks:
        if call.tool in writers:
            raise BadReply(f"{call.tool} changes something, so it cannot be part of a look.")
        if any((found.tool, found.arguments) == (call.tool, call.arguments) for found in situation.findings):
            raise BadReply(f"What {call.tool} found is already above. Use it, or say that nothing fits.")
    return looks


def _add_edits(reading: Reading, reply: Json, situation: Situation) -> None:
    edits, written = reply.get("edits", []), written_by_person(situation)
    if situation.draft and reply["intent"] != "create" and not reply.get("base"):
        _refuse_unasked_edits(edits, written)
        reading.intent, start = "edit", situation.draft.definition
        operations = checked_operations(edits, start)
    else:
        reading.intent, reading.base = "create", _base(reply, situation)
        naming = [{"words": "", "op": "set", "name": reply["name"]}] if reply.get("name") else []
        operations = checked_operations(naming + edits, reading.base)
    reading.edits = [Edit(operation, closest_quote(words, written)) for operation, words in operations]


def _base(reply: Json, situation: Situation) -> Json | None:
    forms = found_forms(situation)
    if not reply.get("base"):
        return None
    if not 1 <= reply["base"] <= len(forms):
        raise BadReply(f"base must be the number of an earlier form, from 1 to {len(forms)}.")
    return forms[reply["base"] - 1]["definition"]


def _leftovers(written: list[str], situation: Situation) -> list[str]:
    """A paraphrase is kept, since silence would be worse. A mere echo of the rest of the prompt is not."""
    echoes = {turn.reply.lower() for turn in situation.history} | {situation.draft.status if situation.draft else ""}
    source = written_by_person(situation)
    quotes = (closest_quote(words, source) or ("" if words.lower() in echoes else words) for words in written)
    return list(dict.fromkeys(quote for quote in quotes if quote))


def _refuse_unasked_edits(edits: list[Json], asked: str) -> None:
    """Small models redo earlier turns."""
    for edit in edits:
        if is_made_up(edit["words"], asked):
            raise BadReply(
                f"The message does not say “{edit['words']}”. Make only the edits it asks for, and quote it."
            )


def _call(call: Json, situation: Situation) -> Call:
    text = " ".join([*(turn.text for turn in situation.history[-1:] if turn.asked), situation.text])
    if is_made_up(call["words"], text):
        raise BadReply(f"The message does not say “{call['words']}”. Call {call['tool']} only if it was asked for.")
    try:
        arguments = json.loads(call.get("arguments") or "{}")
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise BadReply(f"The arguments of {call['tool']} must be a JSON object, written as a string.")
    return Call(call["tool"], arguments, closest_quote(call["words"], text))
