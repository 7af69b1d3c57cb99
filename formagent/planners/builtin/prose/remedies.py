"""A few words that make sense only as the remedy for the complaint before them: a better label, one more option."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon, references
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.grammar.phrases import read_phrase
from formagent.planners.builtin.sketch import Sketch, Traits
from formagent.planners.builtin.text import Span


def take_remedy(words: Span, sketch: Sketch) -> bool:
    is_taken = not sketch.is_new and any(take(words, sketch) for take in (_take_label, _take_option, _take_substitute))
    if is_taken:
        sketch.explain_topic()
    return is_taken


def _take_label(words: Span, sketch: Sketch) -> bool:
    """Reads the second half of "nobody understands 'handle', say Channel name"."""
    fit = wording.match("better_label", words)
    if not fit or not lexicon.is_name_like(fit["label"]) or read_phrase(fit["label"]).describes:
        return False
    targets = references.spelt_like(fit["label"], sketch.fields)
    if not targets and wording.has("faults_label", sketch.topic):
        targets = references.mentioned_in(sketch.topic, sketch.fields)
        targets = targets or references.spelt_like(fit["label"], sketch.fields, likeness=0.5)
    if targets:
        targets[0].label = capitalised(fit["label"].unquoted().raw)
        sketch.change(targets, Traits(), words)
    return bool(targets)


def _take_option(words: Span, sketch: Sketch) -> bool:
    """Reads the second half of "we have a third group now, advanced"."""
    owners = [f for f in sketch.fields if f.options]
    owners = references.mentioned_in(sketch.topic, owners) or owners
    is_option = words.is_quoted or lexicon.is_bare_option(words)
    if len(owners) != 1 or not is_option or not wording.has("announces_option", sketch.topic):
        return False
    sketch.change(owners, Traits(options=[*owners[0].options, words.unquoted().raw]), words)
    return True


def _take_substitute(words: Span, sketch: Sketch) -> bool:
    """Reads the second half of "the fish is off, it's lamb now"."""
    fit = wording.match("replacing_option", words)
    owners = [f for f in sketch.recent if len(f.options) < len(f.original.get("options", []))]
    if fit and owners:
        sketch.change(owners, Traits(options=[*owners[0].options, fit["label"].unquoted().raw]), words)
    return bool(fit and owners)
