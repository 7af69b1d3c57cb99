"""Where a new question goes on a draft that has sections or ends in a signature, if the message does not say."""

from itertools import takewhile

from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.sketch import Field, Sketch

SIGN_OFF = ("consent", "signature", "date")
OPENERS = ("heading", "page_break")


def settle_places(sketch: Sketch) -> None:
    appended = list(takewhile(lambda field: not field.original, reversed(sketch.fields)))[::-1]
    is_laid_out = any(wanted_type(field) in OPENERS or field in sketch.moved for field in appended)
    if sketch.is_new or is_laid_out:
        return
    older = sketch.fields[: len(sketch.fields) - len(appended)]
    sign_off = _sign_off(older)
    for field in appended:
        place = _place(field, sketch, sign_off)
        if place is not None:
            sketch.fields.remove(field)
            sketch.fields.insert(place, field)


def _place(field: Field, sketch: Sketch, sign_off: Field | None) -> int | None:
    """A follow-up stays in the section of the question that it follows up."""
    fields, condition = sketch.fields, field.properties.get("show_if")
    if not condition:
        is_early = sign_off and wanted_type(field) not in (*SIGN_OFF, "calculated")
        return fields.index(sign_off) if sign_off and is_early else None
    cause = next((other for other in fields if other.reference == condition.get("field")), None)
    later = fields[fields.index(cause) + 1 : fields.index(field)] if cause else []
    if not any(wanted_type(other) in OPENERS or other is sign_off for other in later):
        return None
    return next(fields.index(other) for other in later if not (other.original | other.properties).get("show_if"))


def _sign_off(fields: list[Field]) -> Field | None:
    """Where the closing declaration starts."""
    kinds = [wanted_type(field) for field in fields]
    closing = list(takewhile(SIGN_OFF.__contains__, reversed(kinds)))
    while closing and closing[-1] == "date":
        closing.pop()
    start = len(fields) - len(closing)
    if "signature" not in closing or not start:
        return None
    return fields[start - 1 if kinds[start - 1] in OPENERS and start > 1 else start]
