"""From a reply that fits the schema to a reading whose edits are known to apply."""

import json
import re

from formagent.agent.contracts import Json
from formagent.agent.plan import Question
from formagent.agent.situation import Situation
from formagent.planners.llm.operations import checked_operations
from formagent.planners.llm.quoting import closest_quote, is_made_up
from formagent.planners.llm.reply import BadReply
from formagent.planners.reading import Call, Edit, Reading

LINK = re.compile(r"(?:https?://|www\.)[!-~]*[\w/]", re.IGNORECASE | re.ASCII)
MAX_ANSWERS = 5


def reading_from(reply: Json, situation: Situation) -> Reading:
    text, edits = situation.text, reply.get("edits", [])
    reading = Reading(
        "talk",
        calls=[_call(call, text) for call in reply.get("calls", [])],
        leftovers=_leftovers(reply.get("leftovers", []), situation),
        assumptions=[assumption for assumption in reply.get("assumptions", []) if assumption],
        reasoning=reply.get("reasoning", ""),
    )
    if edits:
        creates = situation.draft is None or reply["intent"] == "create"
        reading.intent = "create" if creates else "edit"
        if not creates:
            _refuse_unasked_edits(edits, situation)
        naming = [{"words": "", "op": "set", "name": reply["name"]}] if creates and reply.get("name") else []
        operations = checked_operations(naming + edits, None if creates else situation.draft)
        reading.edits = [Edit(operation, closest_quote(words, text)) for operation, words in operations]
    elif reading.calls and situation.draft:
        reading.intent = "edit"
    if reply.get("question") and not reading.edits:
        reading.question = Question(reply["question"], [a for a in reply.get("answers", []) if a][:MAX_ANSWERS])
    if reply["intent"] == "talk" and reading.intent == "talk":
        reading.reply = reply.get("reply", "")
    if not (reading.edits or reading.calls or reading.leftovers or reading.question or reading.reply):
        raise BadReply("The reply does nothing. Give edits, or a question or a reply with the intent talk.")
    _refuse_invented_links(reading, situation)
    return reading


def _leftovers(written: list[str], situation: Situation) -> list[str]:
    """A paraphrase is kept, since silence would be worse. A mere echo of the rest of the prompt is not."""
    echoes = {turn.reply.lower() for turn in situation.history} | {situation.draft.status if situation.draft else ""}
    quotes = (closest_quote(words, situation.text) or ("" if words.lower() in echoes else words) for words in written)
    return list(dict.fromkeys(quote for quote in quotes if quote))


def _refuse_unasked_edits(edits: list[Json], situation: Situation) -> None:
    """Small models redo earlier turns. The last turn counts only if this message answers its question."""
    asked = " ".join([situation.text, *(turn.text for turn in situation.history[-1:] if turn.asked)])
    for edit in edits:
        if is_made_up(edit["words"], asked):
            raise BadReply(
                f"The message does not say “{edit['words']}”. Make only the edits it asks for, and quote it."
            )


def _call(call: Json, text: str) -> Call:
    try:
        arguments = json.loads(call.get("arguments") or "{}")
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise BadReply(f"The arguments of {call['tool']} must be a JSON object, written as a string.")
    return Call(call["tool"], arguments, closest_quote(call["words"], text))


def _refuse_invented_links(reading: Reading, situation: Situation) -> None:
    """Links come from tools. The model may only repeat one that the person has just typed."""
    asked = [reading.question.text, *reading.question.answers] if reading.question else []
    said = " ".join([reading.reply, *asked, *reading.assumptions, *reading.leftovers])
    if invented := [link for link in LINK.findall(said) if link not in situation.text]:
        raise BadReply(f"Do not write links, such as {invented[0]}. Only tools give them.")
