"""Commands that leave less than there was: several fields become one, or a list keeps only some options."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.labels import field_from
from formagent.planners.builtin.grammar.options import split_items
from formagent.planners.builtin.grammar.phrases import read_phrase
from formagent.planners.builtin.grammar.references import by_name, find_option, resolve, resolve_all
from formagent.planners.builtin.sketch import Sketch, Traits
from formagent.planners.builtin.wording import Match


def merge(fit: Match, sketch: Sketch) -> bool:
    targets = by_name(fit["shared"], sketch.fields) if fit["shared"] else resolve_all(fit["target"], sketch)
    phrase = read_phrase(wording.strip("padding", fit["label"]))
    if len(targets) < 2 or not phrase.subject:
        return False
    new = field_from(phrase)
    if new.traits.required is None:
        new.traits.required = any(f.original.get("required") for f in targets)
    sketch.fields.insert(sketch.fields.index(targets[0]), new)
    sketch.remove(targets, fit.span)
    sketch.recent = [new]
    return True


def keep_options(fit: Match, sketch: Sketch) -> bool:
    owners = resolve(fit["owner"], sketch) if fit["owner"] else sketch.fields
    found = [find_option(words, owners, sketch.topic) for words in split_items(fit["options"])]
    kept = [place for place in found if place]
    if len(kept) < max(len(found), 2) or len({owner for owner, _ in kept}) > 1:
        return False
    owner = kept[0][0]
    sketch.change([owner], Traits(options=[o for n, o in enumerate(owner.options) if (owner, n) in kept]), fit.span)
    return True
