"""Commands that rename the form, a question or an option, or put one question in the place of another."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.labels import capitalised, field_from
from formagent.planners.builtin.grammar.phrases import Phrase, read_phrase
from formagent.planners.builtin.grammar.references import (
    by_name,
    find_option,
    mentioned_in,
    obvious,
    resolve,
    resolve_all,
)
from formagent.planners.builtin.sketch import Field, Sketch, Traits
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wording import Match


def _new_label(fit: Match) -> str:
    words = fit["label"].trim(" ,.。:")
    return words.unquoted().raw if words.is_quoted else capitalised(words.raw)


def name_form(fit: Match, sketch: Sketch) -> bool:
    sketch.name, sketch.name_is_guessed = _new_label(fit), False
    return True


def name_new_form(fit: Match, sketch: Sketch) -> bool:
    """Once there is a draft, "call it X" is about a field."""
    return sketch.is_new and not (sketch.fields and ":" in fit.span.surface) and name_form(fit, sketch)


def name_fresh_form(fit: Match, sketch: Sketch) -> bool:
    """Straight after a form is made, no one field is "it"."""
    return not sketch.is_new and 1 < len(sketch.recent) == len(sketch.fields) and name_form(fit, sketch)


def retitle(fit: Match, sketch: Sketch) -> bool:
    """The title is the form's, unless a field is called that."""
    return not any(wording.match("title_field", Span.of(f.label)) for f in sketch.fields) and name_form(fit, sketch)


def rename(fit: Match, sketch: Sketch) -> bool:
    targets = resolve(fit["target"], sketch) if fit["target"] else sketch.recent
    if len(targets) != 1 or wording.match("an_option", fit["target"]):
        return rename_option(fit, sketch)
    if wording.match("label_runs_on", fit["label"]):
        return False  # its pieces are read one by one
    both = wording.match("two_renames", fit["label"])  # "rename a to b and c to d"
    second = both and wording.match("second_rename", both["rest"])
    if mentioned_in(sketch.topic, targets):
        sketch.explain_topic()
    _relabel(targets[0], _new_label(both if both and second and rename(second, sketch) else fit))
    sketch.change(targets, Traits(), fit.span)
    return True


def _relabel(field: Field, label: str) -> None:
    """A type that came from the old label goes with it, if the new one names some other common field."""
    old_type = field.original.get("type")
    if old_type and old_type == lexicon.implied_type(field.label) and lexicon.concept(Span.of(label)):
        field.traits.type = lexicon.implied_type(label) or "text"
    field.label = label


def rename_option(fit: Match, sketch: Sketch) -> bool:
    found = find_option(fit["target"], resolve(fit["owner"], sketch) or sketch.fields, sketch.topic)
    if not found:
        return False
    owner, position = found
    options, old = list(owner.options), owner.options[position]
    options[position] = _new_label(fit) if isinstance(old, str) else {**old, "label": _new_label(fit)}
    sketch.change([owner], Traits(options=options), fit.span)
    return True


def change(fit: Match, sketch: Sketch) -> bool:
    """In "change X to Y", X gets new traits if Y names only traits, and else a new label."""
    phrase = read_phrase(fit["label"])
    stated = wording.classify("type_names", wording.strip("padding", fit["label"]), "whole")
    if stated and not lexicon.concept(phrase.subject):
        phrase.traits.type = stated
    elif wording.match("kind_of_field", fit["label"]) and phrase.subject:
        return False
    elif phrase.subject or not phrase.describes:
        is_other_field = phrase.traits or wording.match("another_field", fit["label"])
        if wording.match("wish_not_label", phrase.subject) and not lexicon.is_question(phrase.subject):
            return False
        if not (fit["target"] or is_other_field or _may_be_label(phrase)):
            return False
        return replace(fit, sketch) if is_other_field else rename(fit, sketch)
    targets = resolve_all(fit["target"], sketch) if fit["target"] else obvious(phrase.traits, sketch)
    if targets:
        sketch.change(targets, phrase.traits, fit.span)
        sketch.leftovers += [words.raw for words in phrase.unmet]
    return bool(targets)


def _may_be_label(phrase: Phrase) -> bool:
    return phrase.is_literal or lexicon.is_name_like(phrase.subject) or lexicon.is_question(phrase.subject)


def replace(fit: Match, sketch: Sketch) -> bool:
    targets = resolve(fit["target"], sketch) if fit["target"] else []
    phrase = read_phrase(wording.strip("lead", fit["label"]))
    if not fit["target"] and mentioned_in(sketch.topic, sketch.fields):
        targets = sketch.recent
    if not targets and fit["target"] and rename_option(fit, sketch):
        return True
    if not phrase.subject or len(targets) > 1 or (fit["target"] and not targets and not sketch.is_new):
        return False
    if not targets and not lexicon.is_familiar(phrase.subject):
        return False
    new = field_from(phrase)
    sketch.leftovers += [words.raw for words in phrase.unmet]
    sketch.fields.insert(sketch.fields.index(targets[0]) if targets else len(sketch.fields), new)
    sketch.remove(targets, fit.span)
    sketch.recent = [new]
    return True


def meant(fit: Match, sketch: Sketch) -> bool:
    """In "sorry, I meant date of birth", another field takes the place of the last one spoken of."""
    phrase = read_phrase(fit["label"])
    is_other = lexicon.is_familiar(phrase.subject) and not by_name(phrase.subject, sketch.fields)
    if sketch.is_new or len(sketch.recent) != 1 or not is_other:
        return False
    new = field_from(phrase)
    sketch.fields.insert(sketch.fields.index(sketch.recent[0]), new)
    sketch.remove(sketch.recent, fit.span)
    sketch.recent = [new]
    return True
