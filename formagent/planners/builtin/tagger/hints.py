"""What the rules made of each character of a request. The tagger learns when to believe them."""

import re

import numpy as np

from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.rules import conditions
from formagent.planners.builtin.sketch import Field, Sketch, option_label
from formagent.planners.builtin.tagger.marks import TYPES
from formagent.planners.builtin.text import HAN, Span, fold

_TRAITS = ("required", "optional", "several", "select", "textarea", "consent", "file")
_DOUBTS = ("condition", "limit", "scale", "choice", "retraction", "instruction")
CUES = {
    **{trait: (f"traits.{trait}.start", f"traits.{trait}.end") for trait in _TRAITS},
    **{doubt: (f"doubt.{doubt}",) for doubt in _DOUBTS},
}
_FINDINGS = ("name", "left", "ignored", "label", "label_start", "option", "option_start", "has_options", "conditional")
HINTS = [*(f"cue:{cue}" for cue in CUES), *_FINDINGS, "is_required", "is_optional", *(f"type:{name}" for name in TYPES)]
_TERM = re.compile(rf"[^\W{HAN}]+|[{HAN}]{{1,2}}")


def hints_of(text: str, sketch: Sketch) -> np.ndarray:
    """A row for each character, and a column for each of HINTS."""
    hints, folded = np.zeros((len(text), len(HINTS)), bool), fold(text)

    def note(place: slice, *names: str) -> None:
        hints[place, [HINTS.index(name) for name in names]] = True

    for cue, rules in CUES.items():
        for fit in (fit for rule in rules for fit in wording.find_all(rule, Span.open(text))):
            note(slice(*fit.found.span()), f"cue:{cue}")
    for name, stretches in {"name": [sketch.name], "left": sketch.leftovers, "ignored": sketch.ignored}.items():
        for words in stretches:
            note(_place(words, folded), name)
    for field in sketch.questions:
        around = _place(field.words, folded)
        label = _place(field.label, folded, around.start) if fold(field.label) in folded else _loosely(field, folded)
        note(label, "label", *_findings(field, sketch))
        note(slice(label.start, min(label.start + 1, label.stop)), "label_start")
        for option in field.options:
            place = _place(option_label(option), folded, label.stop)
            note(place, "option")
            note(slice(place.start, min(place.start + 1, place.stop)), "option_start")
    return hints


def _findings(field: Field, sketch: Sketch) -> list[str]:
    required = sketch.required_by_default if field.traits.required is None else field.traits.required
    findings = {
        f"type:{wanted_type(field)}": True,
        "has_options": field.options,
        "conditional": any(rule.kind in conditions.KINDS for rule in field.traits.rules or ()),
        "is_required": required,
        "is_optional": required is False,
    }
    return [name for name, holds in findings.items() if holds and name in HINTS]


def _place(words: str, folded: str, start: int = 0) -> slice:
    """Where the words stand, if possible from `start` on. An empty slice if they are not there."""
    pattern = re.compile(f"(?<![a-z]){re.escape(fold(words))}(?![a-z])")
    found = pattern.search(folded, start) or pattern.search(folded)
    return slice(*found.span()) if found else slice(0, 0)


def _loosely(field: Field, folded: str) -> slice:
    """A label that was reworded: from the first to the last of its words, in the stretch that it came from."""
    around, label = _place(field.words, folded), fold(field.label)
    shared = [term for term in _TERM.finditer(folded, around.start, around.stop) if term[0] in label]
    return slice(shared[0].start(), shared[-1].end()) if shared else slice(0, 0)
