"""Looks over a new form as a whole, and names the words that were probably misread."""

from collections import Counter

from formagent.planners.builtin import lexicon, wording
from formagent.planners.builtin.clauses import LONGEST_PIECE
from formagent.planners.builtin.sketch import Field, Sketch, is_pleasantry
from formagent.planners.builtin.text import Span, fold

MUCH_BACKGROUND = 14  # words; fields tend to hide in a message that has this many around them
SHORTEST_CLAUSE = 4  # words


def name_misgivings(sketch: Sketch) -> None:
    suspects = _telling_background(sketch)
    sketch.ignored = [words for words in sketch.ignored if words not in suspects]
    counts = Counter(fold(f.label) for f in sketch.questions)
    suspects += [f.words for f in sketch.questions if counts[fold(f.label)] > 1 and not f.traits.rules]
    suspects += [f.words for f in sketch.questions if _is_a_guess(f)]
    if wording.has("misgivings.field_in_name", Span.of(sketch.name[:LONGEST_PIECE])):
        suspects.append(sketch.name)
    sketch.leftovers += suspects


def _telling_background(sketch: Sketch) -> list[str]:
    """Clauses set aside that name something no question asks for or, if there are many, all that have content."""
    aside = {words: Span.of(words[:LONGEST_PIECE]) for words in sketch.ignored}
    aside = {words: clause for words, clause in aside.items() if wording.has("misgivings.content", clause)}
    aside = {words: clause for words, clause in aside.items() if not is_pleasantry(clause)}
    is_wordy = sum(clause.size for clause in aside.values()) >= MUCH_BACKGROUND
    labels = fold(" ".join(f.label for f in sketch.fields + sketch.removed))
    return [
        words
        for words, clause in aside.items()
        if (is_wordy and clause.size >= SHORTEST_CLAUSE)
        or any(fit.words.surface not in labels for fit in wording.find_all("misgivings.askable", clause))
    ]


def _is_a_guess(field: Field) -> bool:
    """Whether the label is a stretch of prose, holds several fields, or wants answers that it did not get."""
    label = Span.of(field.label)
    is_plain = not (field.options or field.traits.type or lexicon.implied_type(field.label))
    if is_plain and wording.has("misgivings.lacks_answers", label):
        return True
    is_worded = lexicon.is_question(label) or field.traits.type == "consent" or field.words[:1].isupper()
    return not is_worded and wording.has("misgivings.run_on", label)
