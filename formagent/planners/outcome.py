"""The form that a reading would make, worked out without storing anything."""

from formagent.agent.situation import Situation
from formagent.planners.reading import Reading
from forms_backend.definition import Definition
from forms_backend.definition.edits import apply_edits, build


def form_before(reading: Reading, situation: Situation) -> Definition | None:
    return situation.draft.definition if situation.draft and reading.intent != "create" else reading.base


def form_after(reading: Reading, situation: Situation) -> Definition | None:
    """Raises `InvalidEdit` if the edits do not apply."""
    before, operations = form_before(reading, situation), [edit.operation for edit in reading.edits]
    if not operations:
        return before
    return apply_edits(before, operations) if before else build(operations)
