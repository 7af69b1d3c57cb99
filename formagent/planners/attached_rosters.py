"""A file that the message calls a roster. Only its names and addresses are read, and no model sees them."""

import re
from dataclasses import replace

from django.utils.translation import gettext as _

from formagent.agent.situation import Situation
from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span
from formagent.planners.reading import Call, Reading

_CLAUSE = re.compile(r"[^.,;:!\n。，；：！]+[.,;:!\n。，；：！]*")
LONGEST_CLAUSE = 200


def is_asked(situation: Situation) -> bool:
    """Among several files, nothing says which is the roster, unless the message speaks of nothing else."""
    said, rest = _split(situation.text)
    return bool(said) and (len(situation.attachments) == 1 or not rest)


def set_aside(situation: Situation) -> tuple[Situation, list[Call]]:
    """The situation without its rosters and the words about them, and the calls that add their people."""
    lists = [found for found in situation.findings if found.tool == "read_document" and "people" in found.report]
    if not lists:
        return situation, []
    said, rest = _split(situation.text)
    calls = [Call("add_to_roster", {"people": found.report["people"]}, said) for found in lists]
    others = [found for found in situation.findings if found not in lists]
    return replace(situation, text=rest, findings=others, attachments=()), calls


def added(reading: Reading, situation: Situation, calls: list[Call]) -> Reading:
    if not calls or reading.intent == "look":
        return reading
    if situation.draft or reading.edits or reading.base:
        return replace(reading, calls=[*calls, *reading.calls])
    advice = _("A roster belongs to a form. Make the form first, then attach the list again.")
    return replace(reading, reply=f"{reading.reply} {advice}".strip(), leftovers=[*reading.leftovers, calls[0].words])


def _split(text: str) -> tuple[str, str]:
    """The clause that calls the file a roster, and the rest."""
    for clause in _CLAUSE.finditer(text):
        words = clause[0].strip(" .,;:!?\n。，；：！？")
        if len(words) <= LONGEST_CLAUSE and wording.match("attached_roster", Span.open(words)):
            return words, f"{text[: clause.start()]}{text[clause.end() :]}".strip(" ,;\n，；")
    return "", text
