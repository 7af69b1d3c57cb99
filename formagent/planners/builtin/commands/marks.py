"""Commands that make several questions required or optional at once."""

from formagent.planners.builtin.grammar.phrases import read_phrase
from formagent.planners.builtin.grammar.references import (
    resolve_all,
)
from formagent.planners.builtin.sketch import Sketch, Traits
from formagent.planners.builtin.wording import Match


def all_except(fit: Match, sketch: Sketch) -> bool:
    """Reads "all required except X" and "only X is required"."""
    required, named = read_phrase(fit["mark"]).traits.required, resolve_all(fit["target"] or fit["only"], sketch)
    if not fit["mark"] and named:  # "except X", after a message that marked them all
        required = bool(named[0].original.get("required") or named[0].traits.required)
        sketch.change(named, Traits(required=not required), fit.span)
        return True
    if required is None or not named:
        return False
    others_required = required != bool(fit["only"])
    sketch.change([f for f in sketch.questions if f not in named], Traits(required=others_required), fit.span)
    sketch.change(named, Traits(required=not others_required), fit.span)
    return True


def same(fit: Match, sketch: Sketch) -> bool:
    """Reads "same for phone", after a field was made required or optional."""
    targets, model = resolve_all(fit["target"], sketch), next(iter(sketch.recent), None)
    if not targets or not model:
        return False
    required = model.original.get("required", False) if model.traits.required is None else model.traits.required
    sketch.change(targets, Traits(required=required), fit.span)
    return True
