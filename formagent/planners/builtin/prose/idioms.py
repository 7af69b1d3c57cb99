"""Reads a roundabout request for a change as the plain one that it stands for: "we're out of tuna".

A rewording is tried on a copy of the sketch, and counts only if all of it is understood and something changes.
"""

from collections.abc import Callable
from copy import deepcopy

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.clauses import LONGEST_PIECE
from formagent.planners.builtin.sketch import Field, Sketch
from formagent.planners.builtin.text import Span

Reader = Callable[[Span, Sketch], None]


def take_idiom(words: Span, sketch: Sketch, read_plainly: Reader) -> bool:
    if sketch.is_new or len(words) > LONGEST_PIECE:
        return False
    bare = wording.strip("request", wording.strip("filler", words.trim(" ,.。!?;")))
    if wording.match("idle_remark", bare):
        sketch.ignored.append(words.trim().raw)
        return True
    for plain in map(Span.of, wording.rewordings("idioms", bare)):
        if sketch.spend() and _is_understood(plain, sketch, read_plainly):
            before = {f: f.words for f in sketch.fields}
            read_plainly(plain, sketch)
            _credit(bare.raw, plain.raw, before, sketch)
            return True
    return False


def _is_understood(plain: Span, sketch: Sketch, read_plainly: Reader) -> bool:
    trial = deepcopy(sketch)
    read_plainly(plain, trial)
    is_whole = len(trial.leftovers + trial.ignored) <= len(sketch.leftovers + sketch.ignored)
    return is_whole and _state(trial) != _state(sketch)


def _state(sketch: Sketch) -> object:
    return sketch.name, [(f.label, f.words, f.traits) for f in sketch.fields]


def _credit(said: str, plain: str, before: dict[Field, str], sketch: Sketch) -> None:
    """The checklist quotes the person, not our rewording."""
    for field in sketch.fields + sketch.removed:
        if field.words != before.get(field) and field.words in plain:
            field.words = said
    sketch.moved = {field: said if words in plain else words for field, words in sketch.moved.items()}
