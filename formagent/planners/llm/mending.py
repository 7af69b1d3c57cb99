"""Code mends a model's slips where the message leaves no doubt. None of this uses the built-in planner.

A model that slips twice in a reply, or often, is held to the letter of the message as well: see `letter`.
"""

from copy import deepcopy

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.llm import letter
from formagent.planners.llm.cues import first_said, pattern, says
from formagent.planners.llm.grounding import written_by_person
from formagent.planners.llm.restraint import restrained
from formagent.planners.llm.stretches import Stretch, stretches_of
from formagent.planners.llm.theme import without_stray_colours


def mend(reply: Json, situation: Situation, wary: bool) -> list[Json]:
    """Changes the reply in place. Returns each mended edit as it was and as it is, which is None if it was dropped."""
    edits, text = reply.get("edits", []), written_by_person(situation)
    written = [(deepcopy(edit), edit) for edit in edits]
    edits = without_stray_colours(_without_repeats(edits, text), situation)
    adds = [edit for edit in edits if edit["op"] == "add"]
    for add, stretch in zip(adds, stretches_of(adds, text), strict=True):
        _mend_label(add)
        _mend_type(add, stretch)
    if wary or sum(was != now for was, now in written) + len(written) - len(edits) > 1:
        if situation.draft and reply["intent"] != "create" and not reply.get("base"):
            edits = restrained(edits, situation.draft.definition["elements"], text)
        edits = letter.hold_to_message(reply | {"edits": edits}, situation)
    if written:
        reply["edits"] = edits
    kept = {id(edit) for edit in edits}
    changes = [{"was": was, "now": now if id(now) in kept else None} for was, now in written]
    return [change for change in changes if change["was"] != change["now"]]


def _without_repeats(edits: list[Json], text: str) -> list[Json]:
    kept: list[Json] = []
    for edit in edits:
        if edit not in kept or (edit["op"] == "add" and kept.count(edit) < text.lower().count(edit["label"].lower())):
            kept.append(edit)
    return kept


def _mend_label(add: Json) -> None:
    instruction = says("instruction", add["label"])
    if instruction and add["label"].endswith(instruction[0]) and add["type"] not in ("heading", "paragraph"):
        add["label"] = pattern("instruction").sub("", add["label"]) or add["label"]
        if says("required", instruction[0]):
            add["required"] = True


def _mend_type(add: Json, stretch: Stretch) -> None:
    options = letter.option_labels(add)
    is_free = add["type"] == "text" and not options and not add.keys() & {"format", "validation_regex"}
    obvious = first_said("label", add["label"])
    if (obvious and is_free and not says("plain_text", stretch.whole)) or (
        obvious == "password_confirm" and add["type"] == "password"
    ):
        add["type"] = obvious
    elif add["type"] == "checkboxes" and len(options) == 2 and all(says("yes_or_no", option) for option in options):
        add["type"] = "yes_no"
        del add["options"]
