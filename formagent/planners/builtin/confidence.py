"""What the network was unsure of. On a draft that stops the change; in a new form it is named in the reply."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.marks import Act, Mark, Marked
from formagent.planners.builtin.text import clause_around
from formagent.planners.reading import Reading

TO_CHANGE = 0.6  # of an act, before it changes a draft unasked
TO_REMOVE = 0.8  # and to write a remark into the description
STRAY = 0.5  # of an act, below which it is background if the message has a better one
TO_USE = 0.5  # of an option, a condition or new wording
TO_ADD = 0.75  # of a label, before it is added to a draft
TO_STAY_SILENT = 0.9  # of every mark of a new form
ASKS_NOTHING = 0.65  # of words that got no mark


def is_sure(message: Marked, reading: Reading) -> bool:
    """Whether the message may change a draft without a question first."""
    acted = {edit.words for edit in reading.edits} | {call.words for call in reading.calls}
    described = {label for mark in message.all("option") for label in mark.about}  # options are evidence enough
    labels = [mark for mark in message.all("question") if mark not in described]
    acts = [act for act in message.acts if act.text in acted]
    values = [mark for act in acts for mark in act.all("option", "row", "condition", "new")]
    is_an_order = wording.cue("adding", message.text)  # evidence of its own that a question is wanted
    is_drastic = any(act.name == "remove" for act in acts) or (labels and not is_an_order)
    return (
        all(act.confidence >= (TO_REMOVE if act.name in ("remove", "event") else TO_CHANGE) for act in acts)
        and all(mark.confidence >= TO_CHANGE for act in acts if act.name == "remove" for mark in act.all("it"))
        and all(mark.confidence >= (TO_CHANGE if is_an_order else TO_ADD) for mark in labels)
        and not (is_drastic and reading.leftovers)  # it may be part of what was not understood
        and all(min(mark.confidence, mark.kind_confidence) >= TO_USE for mark in values)
    )


def doubtful_words(message: Marked) -> str:
    """The clause of a request for a new form that was most likely misread, if any was."""
    marks = [mark for mark in message.marks if mark.role not in ("title", "reference", "it", "on", "new", "value")]
    marks = [
        m for m in marks if m.role != "condition" or [q.kind for q in m.about] != ["yes_no"] or m.confidence < TO_USE
    ]
    covered = [clause_around(message.text, m.start, m.end) for m in message.marks if m.confidence == 1]  # by code
    marks += [
        m for m in message.near_misses if not m.role and clause_around(message.text, m.start, m.end) not in covered
    ]
    worst = min(marks, key=lambda mark: min(mark.confidence, mark.kind_confidence), default=None)
    if not worst or min(worst.confidence, worst.kind_confidence) >= TO_STAY_SILENT:
        return ""
    return clause_around(message.text, worst.start, worst.end)


def missed_words(message: Marked) -> list[str]:
    """Words of a follow-up that nearly asked for something, or whose marks belong to nothing."""
    spans: list[Act | Mark] = [*message.acts, *message.all("question")]
    loose = [mark for mark in message.all("option", "row", "bound", "as") if not mark.about]
    missed = [mark for mark in message.near_misses if mark.confidence < ASKS_NOTHING and len(mark.text) > 2] + loose
    free = [
        mark for mark in missed if not any(span.start - 2 <= mark.end and mark.start <= span.end + 2 for span in spans)
    ]
    return [clause_around(message.text, mark.start, mark.end) for mark in free]
