"""Weighs whether a phrase in running text asks for a field, or is a remark or background."""

from enum import IntEnum

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.phrases import Phrase
from formagent.planners.builtin.grammar.references import mentioned_in
from formagent.planners.builtin.sketch import Field, Sketch
from formagent.planners.builtin.text import Span

LONGEST_LISTED_NAME = 9  # words


class Expectation(IntEnum):
    """How strongly the surrounding words call for a field. The more they do, the odder its name may be."""

    NONE = 0
    LISTED = 1  # the sentence lists fields
    ASKED = 2  # a verb asks for it, or it stands between other fields


def is_plainly_a_field(phrase: Phrase) -> bool:
    """Whether the phrase would be a field with nothing around it."""
    subject = phrase.subject
    if lexicon.is_question(subject):
        return not _is_put_to_us(phrase)
    if phrase.traits.options or phrase.traits.type or phrase.traits.range or lexicon.is_familiar(subject):
        return not subject or lexicon.is_name_like(subject) or phrase.is_literal
    return phrase.traits.required is not None or len(lexicon.split_run_on(subject)) > 1


def _is_put_to_us(phrase: Phrase) -> bool:
    """A question in quotation marks is for the respondent, whatever it says."""
    return wording.has("put_to_us", phrase.subject) and '"' not in phrase.words.surface


def is_stray(field: Field) -> bool:
    """Whether nothing vouches for a field that had a sentence to itself, so that it may have been a remark."""
    label = Span.of(field.label)
    return not (field.traits or lexicon.is_familiar(label) or lexicon.is_question(label) or label.size > 8) and not (
        lexicon.implied_type(field.label)
    )


def asks_for_field(phrase: Phrase, sketch: Sketch, expectation: Expectation) -> bool:
    subject = phrase.subject
    if not subject:
        return bool(phrase.traits.options or phrase.traits.type) and (sketch.is_new or expectation > Expectation.NONE)
    if wording.match("field_when_listed", subject):
        return sketch.is_new and bool(sketch.fields) and expectation is Expectation.ASKED
    if wording.match("not_a_field", subject) or wording.classify("references", subject, "whole"):
        return False
    if not sketch.is_new and expectation is Expectation.NONE:
        # Talk about a draft is full of nouns, so an unprompted field must be beyond doubt.
        is_whole = bool(phrase.traits.options) or (
            lexicon.is_familiar(subject) and (not sketch.topic or "file" in phrase.said)
        )
        is_talk = not phrase.traits.options and mentioned_in(subject, sketch.fields) and subject.size > 2
        return is_whole and not is_talk and is_plainly_a_field(phrase)
    if lexicon.is_question(subject):
        is_for_respondent = wording.has("addresses_respondent", subject) or bool(phrase.traits or sketch.fields)
        return (expectation > Expectation.NONE or is_for_respondent) and not _is_put_to_us(phrase)
    if phrase.traits.options or phrase.traits.type or phrase.traits.range:
        return True
    return _is_a_name(phrase, sketch, expectation)


def _is_a_name(phrase: Phrase, sketch: Sketch, expectation: Expectation) -> bool:
    subject = phrase.subject
    if phrase.is_literal and expectation > Expectation.NONE:
        return True
    if lexicon.is_name_like(subject):
        is_described = bool(sketch.fields) and phrase.traits.required is not None
        return expectation > Expectation.NONE or lexicon.is_familiar(subject) or is_described
    if phrase.has_asides and phrase.traits.required is not None and expectation > Expectation.NONE:
        return True
    is_short = subject.size <= LONGEST_LISTED_NAME and not wording.has("statement", subject)
    return (is_short and expectation is Expectation.ASKED) or lexicon.implied_type(subject.raw) == "consent"
