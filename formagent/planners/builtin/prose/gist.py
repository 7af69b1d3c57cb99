"""Gets the gist of a loosely worded remark: which fields it mentions, and one sign of what is wanted of them.

This is the last resort, for a piece that no command or phrase has explained.
"""

import re

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon, references
from formagent.planners.builtin.grammar.opening import split_at_lead
from formagent.planners.builtin.grammar.phrases import EFFECTS, Phrase, number, read_phrase
from formagent.planners.builtin.sketch import SCALES, Field, Sketch, Traits, option_label
from formagent.planners.builtin.text import Span, fold

MOST_PURPOSES = 5  # clauses


def take_gist(phrase: Phrase, piece: Span, sketch: Sketch) -> bool:
    wish = wording.classify("gist", piece, "anywhere")
    if phrase.traits.options or wording.has("beyond_gist", piece) or _names_another_field(phrase, sketch):
        return False
    if not wish or phrase.traits.range:
        return _take_range(piece, sketch)
    if wish in ("remove", "sold_out") and _remove_options(piece, sketch):
        return True
    if wish == "sold_out":
        return False
    targets = _spoken_of(piece, sketch, wish) or _ending_like(phrase.subject, sketch)
    if not targets:
        return wish == "remove" and sketch.is_new  # "we need not ask their income": it was never added
    sketch.explain_topic()
    if wish == "remove":
        sketch.remove(targets, piece)
    else:
        sketch.change(targets, Traits() if wish == "keep" else EFFECTS.get(wish, Traits(type=wish)), piece)
    if phrase.unmet and not wording.has("complaint", piece):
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
    """A plain name with a trait adds a field: "home phone, optional", though the form has a phone already."""
    subject = phrase.subject
    is_name = lexicon.is_name_like(subject) and not wording.match("modifier", subject, "start")
    return phrase.is_literal or (phrase.describes and sketch.is_new and (is_name or lexicon.is_question(subject)))


def _spoken_of(piece: Span, sketch: Sketch, wish: str) -> list[Field]:
    choices = [f for f in sketch.questions if f.options]
    if wish in ("one", "several", "select", "radio", "checkboxes") and len(choices) == 1 and not sketch.is_new:
        return references.mentioned_in(piece, sketch.fields) or choices
    named = [f for f in sketch.questions if f.label and fold(f.label) in piece.surface]
    named = [f for f in named if not any(f.label in other.label for other in named if other is not f)]
    if found := named or references.mentioned_in(piece, sketch.fields):
        return found
    for fit in wording.find_all("gist_name", piece):
        if len(same := references.by_name(fit.words, sketch.fields)) == 1:
            return same
    if placed := references.placed_in(piece, sketch):
        return placed
    if wish in ("one", "several"):
        return [f for f in references.obvious(EFFECTS[wish], sketch) if f.options]
    is_still_the_topic = not sketch.is_new and references.mentioned_in(sketch.topic, sketch.fields)
    return sketch.recent if is_still_the_topic or wording.has("gist_pronoun", piece) else []


def _ending_like(subject: Span, sketch: Sketch) -> list[Field]:
    """The one field whose label has the subject's last word: in Chinese, its last two characters."""
    found = [f for f in sketch.questions if len(subject) > 1 and subject.surface[-2:] in fold(f.label)]
    return found if len(found) == 1 and not subject.raw[-2:].isascii() else []


def _remove_options(piece: Span, sketch: Sketch) -> bool:
    def is_named(option: str | Json) -> bool:
        return bool(re.search(f"(?<![a-z0-9]){re.escape(fold(option_label(option)))}(?![a-z0-9])", piece.surface))

    owners = [f for f in sketch.questions if any(map(is_named, f.options))]
    if len(owners) != 1 or all(map(is_named, owners[0].options)):
        return False
    sketch.change(owners, Traits(options=[option for option in owners[0].options if not is_named(option)]), piece)
    sketch.recent = []  # a "take it off" that follows is about the option, not its field
    return True


def salvaged(piece: Span, sketch: Sketch) -> Phrase | None:
    """The new field that a remark opens with. Unless the gist of the rest is clear, the reply will name it."""
    fit = wording.match("name_with_remark", piece)
    if not (fit and sketch.is_new and (sketch.fields or sketch.has_opened) and lexicon.is_familiar(fit["name"])):
        return None
    wish = wording.classify("gist", piece, "anywhere")
    if wish in ("remove", "sold_out", "keep") or references.by_name(fit["name"], sketch.fields):
        return None
    phrase = read_phrase(fit["name"])
    if wish:
        phrase.traits.update(EFFECTS.get(wish, Traits(type=wish)))
    else:
        phrase.unmet.append(piece)
    return phrase


def purposes(clauses: list[Span]) -> list[Span]:
    """The first clauses of a sentence, if they only say what the form is for, as a list after them shows."""
    for count, clause in enumerate(clauses[:MOST_PURPOSES]):
        if count and wording.match("list_ahead", clause):
            return clauses[:count]
        if not _may_be_purpose(clause, is_first=not count):
            break
    return []


def _may_be_purpose(clause: Span, *, is_first: bool) -> bool:
    if not wording.match("purpose", clause):
        return False
    name = wording.strip("lead", wording.strip("filler", clause))
    before, after = split_at_lead(clause)
    if wording.match("vague_name", name, "end"):
        return True
    if lexicon.is_familiar(after) and wording.match("form_name", before):
        return False  # "the claim form needs the amount, …"
    is_field = wording.match("closing_name", name, "end") or lexicon.concept(name) or read_phrase(name).describes
    return not (is_field or lexicon.is_question(name) or (not is_first and lexicon.is_familiar(name)))
