"""From a reply that fits the schema to a reading whose edits are known to apply."""

import json
import re
from difflib import get_close_matches

from formagent.agent.contracts import Json
from formagent.agent.plan import Question
from formagent.agent.situation import Situation
from formagent.planners import guards
from formagent.planners.llm.operations import checked_operations
from formagent.planners.llm.reply import BadReply
from formagent.planners.llm.schema import found_forms
from formagent.planners.reading import Call, Edit, Reading
from forms_backend.schema import Definition

MAX_ANSWERS = 5
CLAUSE_END = re.compile(r"[,.;!?](?:\s|$)|[，。；！？\n]")
LEAST_LIKENESS = 0.6
MAX_COMPARED = 300  # characters; difflib is quadratic


def reading_from(reply: Json, situation: Situation) -> Reading:
    written = _written_by_person(situation)
    calls = [Call(call["tool"], _arguments(call), _quote(call["words"], written)) for call in reply.get("calls", [])]
    if looks := _looks(reply, calls, situation):
        return Reading("look", calls=looks, reasoning=reply.get("reasoning", ""))
    calls = [call for call in calls if not situation.found(call.tool)]
    answers = [answer for answer in reply.get("answers", []) if answer][:MAX_ANSWERS]
    reading = Reading(
        "edit" if calls and situation.draft else "talk",
        calls=guards.as_consented(calls, situation),
        # A paraphrase is kept, since silence would be worse.
        leftovers=list(dict.fromkeys(_quote(words, written) or words for words in reply.get("leftovers", []) if words)),
        ignored=[words for words in reply.get("ignored", []) if words],
        assumptions=[assumption for assumption in reply.get("assumptions", []) if assumption],
        question=Question(reply["question"], answers) if reply.get("question") else None,
        reply=reply.get("reply", ""),
        reasoning=reply.get("reasoning", ""),
        help=reply.get("see", ""),
    )
    if reply.get("edits") or reply.get("base"):
        _add_edits(reading, reply, situation)
    says = reading.reply and reply["intent"] != "create"
    if not (reading.edits or reading.base or reading.calls or reading.leftovers or reading.question or says):
        raise BadReply("The reply does nothing. Give edits, or a question or a reply with the intent talk.")
    if invented := list(guards.invented_addresses(reading, situation)):
        raise BadReply(f"Do not write links or addresses that the person did not give, such as {invented[0]}.")
    return reading


def _looks(reply: Json, calls: list[Call], situation: Situation) -> list[Call]:
    """A search is always a look, whatever the intent says. A look may only read."""
    looks = [call for call in calls if reply["intent"] == "look" or call.tool == "find_forms"]
    # What these tools report is the answer itself, so that no figure passes through a model.
    answering = {tool.name for tool in situation.tools if tool.about_responses}
    looks = [call for call in looks if call.tool not in answering]
    writers = {tool.name for tool in situation.tools if tool.writes or tool.needs_consent}
    for call in looks:
        if call.tool in writers:
            raise BadReply(f"{call.tool} changes something, so it cannot be part of a look.")
        if any((found.tool, found.arguments) == (call.tool, call.arguments) for found in situation.findings):
            raise BadReply(f"What {call.tool} found is already above. Use it, or say that nothing fits.")
    return looks


def _add_edits(reading: Reading, reply: Json, situation: Situation) -> None:
    edits, written = reply.get("edits", []), _written_by_person(situation)
    if situation.draft and reply["intent"] != "create" and not reply.get("base"):
        reading.intent, start = "edit", situation.draft.definition
        operations = checked_operations(edits, start)
    else:
        reading.intent, reading.base = "create", _base(reply, situation)
        naming = [{"words": "", "op": "set", "name": reply["name"]}] if reply.get("name") else []
        operations = checked_operations(naming + edits, reading.base)
    reading.edits = [Edit(operation, _quote(words, written)) for operation, words in operations]


def _base(reply: Json, situation: Situation) -> Definition | None:
    forms = found_forms(situation)
    if not reply.get("base"):
        return None
    if not 1 <= reply["base"] <= len(forms):
        raise BadReply(f"base must be the number of an earlier form, from 1 to {len(forms)}.")
    return forms[reply["base"] - 1]["definition"]


def _arguments(call: Json) -> Json:
    try:
        arguments = json.loads(call.get("arguments") or "{}")
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise BadReply(f"The arguments of {call['tool']} must be a JSON object, written as a string.")
    return arguments


def _written_by_person(situation: Situation) -> str:
    """The message, its documents, and the last message if this one answers a question about it."""
    earlier = [turn.text for turn in situation.history[-1:] if turn.asked]
    return "\n".join([*earlier, situation.text, *(found["text"] for found in situation.found("read_document"))])


def _quote(words: str, message: str) -> str:
    """Models misquote. This is the stretch of the message that was meant, or "" if none resembles the words."""
    if exact := re.search(r"\s+".join(map(re.escape, words.split())), message, re.IGNORECASE):
        return exact[0]
    clauses = {clause.strip().lower()[:MAX_COMPARED]: clause.strip() for clause in CLAUSE_END.split(message)}
    close = get_close_matches(words.lower()[:MAX_COMPARED], clauses, n=1, cutoff=LEAST_LIKENESS)
    return clauses[close[0]] if close else ""
