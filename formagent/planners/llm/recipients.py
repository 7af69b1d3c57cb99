"""Where responses are sent is for the person to say. No address comes from a model, or from a document that it read."""

import re

from formagent.agent.situation import Situation
from formagent.planners.llm.reply import BadReply
from formagent.planners.reading import Call, Reading
from formagent.planners.tool_phrases import take_calls


def hold_to_own_words(reading: Reading, situation: Situation) -> None:
    """A tool's phrase is consent to the call that it spells out, so that call takes the place of the model's."""
    guarded = {tool.name: tool for tool in situation.tools if tool.needs_consent}
    spelled, _rest = take_calls(situation.text, list(guarded.values()))
    reading.calls = [call for call in reading.calls if all(call.tool != own.tool for own in spelled)]
    for call in (call for call in reading.calls if call.tool in guarded):
        call.arguments.pop("form_id", None)  # Consent is for the conversation's form, not one of the model's choosing.
        for address in guarded[call.tool].addresses_in(call.arguments):
            if not _is_written(address, situation.text):
                raise BadReply(f"The message does not give “{address}”. Use only an address that it gives.")
    if situation.draft or reading.edits or reading.base:
        reading.calls += spelled
        reading.leftovers = [words for words in reading.leftovers if not _is_done(words, spelled)]
    else:
        reading.leftovers += [call.words.strip() for call in spelled]


def _is_written(address: str, text: str) -> bool:
    """As a whole: a part of an address leads somewhere else."""
    whole = rf"(?<![\w.+@/-]){re.escape(address)}(?![.?]?[\w@/-])"
    return re.search(whole, text, re.ASCII | re.IGNORECASE) is not None


def _is_done(words: str, calls: list[Call]) -> bool:
    return any(words.strip(" .。") in call.words for call in calls)
