"""Turns the words that named a field into its label."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.lexicon import is_question
from formagent.planners.builtin.grammar.phrases import Phrase
from formagent.planners.builtin.sketch import Field, Sketch, option_label
from formagent.planners.builtin.text import Span, in_script_of

LONGEST_LABEL = 300


def capitalised(text: str) -> str:
    first_word = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first_word.islower() else text


def field_from(phrase: Phrase) -> Field:
    return Field(_label(phrase)[:LONGEST_LABEL], phrase.words.trim().raw, phrase.traits)


def add_field(phrase: Phrase, sketch: Sketch) -> Field:
    new = field_from(phrase)
    if not (new.traits.type or new.options) and (fit := wording.match("options_in_label", Span.of(new.label))):
        new.traits.options = [fit["one"].raw, fit["other"].raw]
    if not phrase.subject and new.options and " / " in new.label:
        new.label = _question_implied(phrase, sketch) or new.label
    sketch.add(new)
    for words in phrase.unmet:
        sketch.leave(words)
    if _has_odd_trimmings(phrase) or (not phrase.is_literal and _is_doubtful(phrase)):
        sketch.leave(phrase.words)
    return new


def _has_odd_trimmings(phrase: Phrase) -> bool:
    """Whether an option or the help looks like another part of the request that was swept up."""
    options = [Span.of(option_label(option)) for option in phrase.traits.options or []]
    has_odd_help = (
        phrase.traits.help and not phrase.traits.range and wording.has("odd_help", Span.of(phrase.traits.help))
    )
    return bool(has_odd_help) or any(wording.has("odd_option", option) for option in options)


def _question_implied(phrase: Phrase, sketch: Sketch) -> str:
    """Options with no question of their own answer the one in the words before them, or in a poll's name."""
    for words in (sketch.topic, *map(Span.of, [] if sketch.questions else [*sketch.ignored[-1:], sketch.name])):
        if fit := wording.match("implied_question", words):
            return fit["question"].raw
    ranking = wording.match("ranking_word", phrase.words, "anywhere")
    return ranking.words.raw if ranking else ""


def _is_doubtful(phrase: Phrase) -> bool:
    """Whether the label still holds something that was meant as an instruction."""
    is_sentence = (
        not is_question(phrase.subject) and phrase.traits.type != "consent" and wording.has("statement", phrase.subject)
    )
    has_choices = not phrase.traits.options and wording.has("unread_options", phrase.subject)
    is_odd = (
        not is_question(phrase.subject) and phrase.traits.type != "consent" and wording.has("odd_label", phrase.subject)
    )
    return is_sentence or is_odd or has_choices or wording.has("beyond_us", phrase.subject)


def _label(phrase: Phrase) -> str:
    if not phrase.subject:
        return _label_without_subject(phrase)
    label = phrase.subject.raw
    if not phrase.is_literal:
        label = wording.rewrite("relabel", phrase.subject)
        second_person = dict(wording.table("second_person", phrase.subject))
        label = " ".join(second_person.get(word, word) for word in label.split(" "))
        if phrase.traits.type == "consent":
            label = wording.rewrite("relabel_consent", Span.of(label))
    space = " " if phrase.unit[:1].isascii() and phrase.unit else ""
    return capitalised(label) + space + phrase.unit


def _label_without_subject(phrase: Phrase) -> str:
    sample = Span.open(phrase.words.raw)
    if not phrase.traits.options:
        return capitalised(wording.strip("padding", phrase.words.trim()).raw or phrase.words.raw)
    options = [option_label(option) for option in phrase.traits.options]
    topic = wording.classify("option_topics", Span.open(", ".join(options)), "anywhere")
    return in_script_of(sample.raw, wording.say(topic, sample)) if topic else capitalised(" / ".join(options))
