"""Small models get stuck on one phrase, and would hold the person up until the deadline."""

import json
import re

from formagent.agent.contracts import Json

LOOP_PROBE, SHORTEST_LOOP, LOOP_WINDOW = 120, 240, 3_000  # characters
EDITS_START = re.compile(r'"edits"\s*:\s*\[\s*')
BETWEEN_EDITS = re.compile(r"\s*,\s*")


def is_looping(text: str) -> bool:
    recent = text[-LOOP_WINDOW:]
    earlier = recent.rfind(recent[-LOOP_PROBE:], 0, -1)
    if earlier < 0 or len(recent) <= LOOP_PROBE:
        return False
    phrase = recent[earlier + LOOP_PROBE :]
    return recent.endswith(phrase * max(3, SHORTEST_LOOP // len(phrase)))


def before_the_loop(text: str) -> Json | None:
    """A new form whose list of fields went round in circles, as far as the first repeat. None for any other loop."""
    opening = EDITS_START.search(text)
    if not opening:
        return None
    edits: list[Json] = []
    position = opening.end()
    try:
        reply = json.loads(f"{text[:position]}]}}")
        while True:
            edit, position = json.JSONDecoder().raw_decode(text, position)
            if edit in edits:
                return reply | {"edits": edits} if reply.get("intent") == "create" else None
            edits.append(edit)
            position = gap.end() if (gap := BETWEEN_EDITS.match(text, position)) else position
    except (ValueError, RecursionError):
        return None
