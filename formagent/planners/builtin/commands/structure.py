"""Commands that insert, split, keep or remove questions."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.commands.choices import remove_options
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.clauses import pieces
from formagent.planners.builtin.grammar.labels import add_field, field_from
from formagent.planners.builtin.grammar.phrases import read_phrase
from formagent.planners.builtin.grammar.references import (
    find_option,
    mentioned_in,
    placed_in,
    resolve,
    resolve_all,
)
from formagent.planners.builtin.sketch import Field, Sketch
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wording import Match


def split(fit: Match, sketch: Sketch) -> bool:
    targets = resolve(fit["target"], sketch)
    parts = [name for part in pieces(fit["label"]) for name in lexicon.split_run_on(part)]
    if len(targets) != 1 or len(parts) < 2 or not all(map(lexicon.is_name_like, parts)):
        return False
    new = [field_from(read_phrase(part)) for part in parts]
    for part in new:
        if part.traits.required is None:
            part.traits.required = targets[0].original.get("required") or targets[0].traits.required
    position = sketch.fields.index(targets[0])
    sketch.fields[position:position] = new
    sketch.remove(targets, fit.span)
    sketch.recent = new
    return True


def remove(fit: Match, sketch: Sketch) -> bool:
    if sketch.removed and not sketch.recent and wording.match("references.those", fit["target"]):
        return True  # "the last two are pointless, cut them"
    if sketch.is_new and wording.match("references.rest", fit["target"]):
        return True  # "nothing else" closes the list
    if not fit["target"] or wording.match("references.recent", fit["target"]):
        # "Saturday is full, so take it off": only what this message has spoken of, or the last one added.
        option = find_option(fit["target"], sketch.fields, sketch.topic)
        if option and mentioned_in(sketch.topic, sketch.fields) in ([], [option[0]]):
            return remove_options(fit, sketch)
        targets = placed_in(sketch.topic, sketch) or (sketch.recent if len(sketch.recent) == 1 else [])
        if targets and len(targets[0].options) < len(targets[0].original.get("options", [])):
            return True  # "it" is the option that has just gone
        if mentioned_in(sketch.topic, targets) or placed_in(sketch.topic, sketch):
            sketch.explain_topic()
    elif wording.match("references.rest", fit["target"]):
        return _remove_rest(fit, sketch)
    else:
        targets = resolve_all(fit["target"], sketch)
    if targets == sketch.questions and wording.match("references.those", fit["target"]):
        return False  # too much to stake on a pronoun
    if targets:
        sketch.remove(targets, fit.span)
        return True
    if fit["target"] and remove_options(fit, sketch):
        return True
    return sketch.is_new and lexicon.is_familiar(wording.strip("reference_padding", fit["target"]))  # never added


def _remove_rest(fit: Match, sketch: Sketch) -> bool:
    """In "keep A and B, drop the rest", the rest is whatever was not just spoken of."""
    if sketch.recent and all(f.original for f in sketch.recent) and not sketch.removed:
        sketch.remove([f for f in sketch.questions if f not in sketch.recent], fit.span)
    return sketch.is_new or bool(sketch.removed)


def keep_one(fit: Match, sketch: Sketch) -> bool:
    """Reads "A and B are the same thing, keep B"."""
    pair, kept = resolve(fit["target"], sketch) + resolve(fit["other"], sketch), resolve(fit["only"], sketch)
    if is_clear := len(pair) == 2 and len(kept) == 1 and kept[0] in pair:
        sketch.remove([f for f in pair if f not in kept], fit.span)
    return is_clear


def keep(fit: Match, sketch: Sketch) -> bool:
    targets = resolve_all(fit["target"], sketch)
    sketch.recent = targets or sketch.recent
    return bool(targets)


def keep_only(fit: Match, sketch: Sketch) -> bool:
    kept = resolve_all(fit["target"], sketch) if not sketch.is_new else []
    if not kept and not sketch.is_new and wording.has("whole_list", fit.span):
        kept = _found_or_added(pieces(fit["target"]), sketch)
    if kept:
        sketch.remove([f for f in sketch.questions if f not in kept], fit.span)
    return bool(kept)


def _found_or_added(names: list[Span], sketch: Sketch) -> list[Field]:
    if len(names) < 2 or not all(map(lexicon.is_name_like, names)):
        return []
    return [f for name in names for f in resolve(name, sketch) or [add_field(read_phrase(name), sketch)]]


def insert(fit: Match, sketch: Sketch) -> bool:
    anchors = resolve(fit["after"] or fit["before"], sketch) if fit["after"] or fit["before"] else sketch.fields[:1]
    if fit["middle"]:
        anchors = sketch.fields[len(sketch.fields) // 2 :][:1]
    phrase = read_phrase(fit["label"])
    if not anchors or not phrase.subject:
        return False
    sketch.recent = [field_from(phrase)]
    sketch.fields.insert(sketch.fields.index(anchors[-1]) + bool(fit["after"]), sketch.recent[0])
    sketch.leftovers += [words.raw for words in phrase.unmet]
    return True
