"""What neighbouring pieces of a list lend each other: options, a scale, a required mark."""

from collections import deque
from itertools import takewhile

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.clauses import LONGEST_PIECE
from formagent.planners.builtin.grammar.options import split_items, split_options
from formagent.planners.builtin.grammar.phrases import Phrase, read_note
from formagent.planners.builtin.grammar.references import by_name
from formagent.planners.builtin.sketch import CHOICES, SCALES, Field, Sketch, Traits
from formagent.planners.builtin.text import Span


def take_options_ahead(phrase: Phrase, ahead: deque[Span]) -> None:
    """In "which day, Friday, Saturday or Sunday", the pieces after the field are its options."""
    note = read_note(wording.strip("filler", ahead[0])) if len(ahead) > 2 and not phrase.describes else None
    if note and note.wants_options and not note.traits.options:  # "type, radio buttons, sofa, bed"
        phrase.traits, phrase.said = note.traits, note.said
        ahead.popleft()
    if phrase.traits.options or not (phrase.wants_options or wording.has("invites_options", phrase.subject)):
        return
    listed = list(takewhile(lexicon.is_bare_option, ahead))
    options = _labels(listed)
    if len(options) > 1:
        phrase.traits.options = [*options]
        for _ in listed:
            ahead.popleft()


def take_clause_as_options(pieces: list[Span], sketch: Sketch) -> bool:
    """A clause of unfamiliar names lists the options of the field before it, if that is waiting for some."""
    owner = sketch.recent[-1] if sketch.recent else None
    names = [wording.strip("options_lead", pieces[0]), *pieces[1:]]
    if len(names) == 1 and not sketch.is_new:
        pieces = names = wording.split("alternative", names[0])
    if not owner or owner.options or len(names) < 2 or not lexicon.are_bare_options(names):
        return False
    is_choice = owner.traits.several is not None or owner.traits.type in CHOICES
    is_choice |= not (sketch.is_new or owner.original) and lexicon.may_have_options(owner.label)
    if is_choice or wording.has("invites_options", Span.of(owner.label)) or len(names[0]) < len(pieces[0]):
        sketch.change([owner], Traits(options=[*_labels(names)]), names[0])
    return bool(owner.options)


def take_late_options(sentence: Span, sketch: Sketch) -> Span:
    """Give an earlier field the options of "For the starter it's soup or salad", and return the rest."""
    if not sketch.is_new or not sketch.fields or len(sentence) > LONGEST_PIECE:
        return sentence
    sentence = wording.strip("filler", sentence) if wording.has("late_options", sentence) else sentence
    for fit in wording.matches("late_options", sentence, "start"):
        owners = by_name(wording.strip("reference_padding", fit["owner"]), sketch.questions)
        options = split_options(fit["options"])
        is_list = len(options) > 1 and not any(wording.has("not_an_option", o) or read_note(o) for o in options)
        if owners and is_list and not owners[-1].options and lexicon.may_have_options(owners[-1].label):
            sketch.change(owners[-1:], Traits(options=[option.raw for option in options]), sentence)
            return fit.after.trim(" ,;.")
    return sentence


def _labels(pieces: list[Span]) -> list[str]:
    return [option.raw for piece in pieces for option in split_items(piece)]


def share_traits(phrase: Phrase, series: list[Field]) -> None:
    """Both "rate a, b and c from 1 to 5" and "a and b are required" speak of the whole series."""
    if not series:
        return
    traits, previous = phrase.traits, series[-1].traits
    is_bare = not (traits.options or traits.type or lexicon.implied_type(phrase.subject.raw))
    is_rated = previous.type in SCALES and wording.match("rates_several", Span.of(series[0].words), "start")
    if is_rated and is_bare and not wording.classify("concepts", phrase.subject, "end"):
        traits.type, traits.range = previous.type, traits.range or previous.range
    is_said_of_pair = len(series) == 1 and wording.match("said_of_pair", phrase.words.trim(), "end")
    is_said_of_each = phrase.describes and (is_said_of_pair or wording.has("said_of_each", phrase.words))
    for earlier in series:
        if earlier.traits.type == "rating":
            earlier.traits.range = earlier.traits.range or traits.range
        if is_said_of_each and earlier.traits.required is None:
            earlier.traits.update(Traits(required=traits.required))
        if is_said_of_each and (traits.range or traits.type in SCALES) and not lexicon.concept(Span.of(earlier.label)):
            earlier.traits.update(Traits(traits.type, range=traits.range))
