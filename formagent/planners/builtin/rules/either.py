"""Makes a choice of a question such as "rent or own", when a condition names one of the two."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.rules.answers import overlap
from formagent.planners.builtin.sketch import Field, Sketch
from formagent.planners.builtin.text import Span


def offer_both_answers(test: Span, candidates: list[Field], sketch: Sketch) -> None:
    for field in candidates:
        if field.original or field.options or field.traits.type or wanted_type(field) not in ("text", "yes_no"):
            continue
        fit = wording.match("two_answers", Span.of(field.label))
        if not fit or any(lexicon.concept(fit[side]) for side in ("one", "other")):
            continue
        answers = [fit["one"].raw, fit["other"].raw]
        if sum(overlap(test.raw, answer) > 0 for answer in answers) == 1:
            field.traits.options = [*answers]
            field.label = fit["label"].raw or capitalised(field.label[field.label.index(answers[0]) :])
            sketch.leftovers[:] = [words for words in sketch.leftovers if words != field.words]
            return
