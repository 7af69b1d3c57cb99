"""Gets the gist of a loosely worded remark: which fields it mentions, and one sign of what is wanted of them.

This is the last resort, for a piece that no command or phrase has explained.
"""

from formagent.planners.builtin import lexicon, references, wording
from formagent.planners.builtin.opening import split_at_lead
from formagent.planners.builtin.phrases import EFFECTS, Phrase, number, read_phrase
from formagent.planners.builtin.sketch import SCALES, Field, Sketch, Traits, option_label
from formagent.planners.builtin.text import Span, fold


def take_gist(phrase: Phrase, piece: Span, sketch: Sketch) -> bool:
    wish = wording.classify("gist", piece, "anywhere")
    if phrase.traits.options or wording.has("beyond_gist", piece) or _names_another_field(phrase, sketch):
        return False
    if not wish or phrase.traits.range:
        return _take_range(piece, sketch)
    if wish == "remove" and _remove_options(piece, sketch):
        return True
    targets = _spoken_of(piece, sketch, wish)
    if not targets:
        return wish == "remove" and sketch.is_new  # "we need not ask their income": it was never added
    sketch.explain_topic()
    if wish == "remove":
        sketch.remove(targets, piece)
    else:
        sketch.change(targets, Traits() if wish == "keep" else EFFECTS.get(wish, Traits(type=wish)), piece)
    if phrase.unmet:
        sketch.leave(piece)
    return True


def _take_range(piece: Span, sketch: Sketch) -> bool:
    """Reads "change the score so that it goes up to 10", which can only be about a scale."""
    fit = wording.match("gist_range", piece, "anywhere")
    if not fit or sketch.is_new:
        return False
    low, high = number(fit["low"]) if fit["low"] else None, number(fit["high"])
    scales = [f for f in sketch.questions if f.original.get("type") in SCALES]
    targets = references.mentioned_in(piece, sketch.fields) or [f for f in sketch.recent if f in scales] or scales
    if len(targets) != 1 or targets[0] not in scales:
        return False
    low = targets[0].original.get("min", 1) if low is None else low
    if high is None or low >= high:
        return False
    sketch.change(targets, Traits(range=(low, high)), piece)
    return True


def _names_another_field(phrase: Phrase, sketch: Sketch) -> bool:
    """ "Home phone, optional" adds a field, though the form has a phone already."""
    is_name = lexicon.is_familiar(phrase.subject) and not wording.match("modifier", phrase.subject, "start")
    return phrase.is_literal or (
        phrase.describes and sketch.is_new and (is_name or lexicon.is_question(phrase.subject))
    )


def _spoken_of(piece: Span, sketch: Sketch, wish: str) -> list[Field]:
    if wish == "required" and wording.has("gist_nothing", piece):
        return sketch.questions
    choices = [f for f in sketch.questions if f.options]
    if wish in ("one", "several", "select", "radio", "checkboxes") and len(choices) == 1 and not sketch.is_new:
        return references.mentioned_in(piece, sketch.fields) or choices
    named = [f for f in sketch.questions if f.label and fold(f.label) in piece.surface]
    named = [f for f in named if not any(f.label in other.label for other in named if other is not f)]
    if found := named or references.mentioned_in(piece, sketch.fields):
        return found
    for fit in wording.find_all("gist_place", piece):
        if placed := references.by_place(fit.words, sketch):
            return placed
    if wish in ("one", "several"):
        return [f for f in references.obvious(EFFECTS[wish], sketch) if f.options]
    return sketch.recent if wording.has("gist_pronoun", piece) else []


def _remove_options(piece: Span, sketch: Sketch) -> bool:
    def is_named(label: str) -> bool:
        return len(label) > 1 and fold(label) in piece.surface

    owners = [f for f in sketch.questions if any(is_named(option_label(option)) for option in f.options)]
    if len(owners) != 1:
        return False
    kept = [option for option in owners[0].options if not is_named(option_label(option))]
    sketch.change(owners, Traits(options=kept), piece)
    return True


def is_purpose(clause: Span, following: Span) -> bool:
    """Whether a first clause only says what the form is for, as the list after it shows."""
    name = wording.strip("lead", wording.strip("filler", clause))
    if lexicon.is_familiar(split_at_lead(clause)[1]) and wording.match("form_name", split_at_lead(clause)[0]):
        return False  # "the claim form needs the amount, …"
    if read_phrase(name).describes:
        return False
    is_field = wording.match("closing_name", name, "end") or lexicon.concept(name) or lexicon.is_question(name)
    return not is_field and bool(wording.match("purpose", clause) and wording.match("list_ahead", following))
