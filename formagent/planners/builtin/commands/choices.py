"""Commands that add, set or remove a question's options."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.options import split_items, split_options
from formagent.planners.builtin.grammar.phrases import read_phrase
from formagent.planners.builtin.grammar.references import (
    by_name,
    find_option,
    mentioned_in,
    resolve,
)
from formagent.planners.builtin.sketch import Field, Sketch, Traits, option_label
from formagent.planners.builtin.text import Span, fold
from formagent.planners.builtin.wording import Match


def _choice_field(words: Span, sketch: Sketch) -> Field | None:
    """The field with options that is named, or else the obvious one."""
    if words:
        return next((f for f in resolve(words, sketch) if f.options), None)
    choices = [f for f in sketch.recent if f.options] or [f for f in sketch.fields if f.options]
    return choices[0] if len(choices) == 1 or (choices and sketch.is_new) else None


def add_options(fit: Match, sketch: Sketch) -> bool:
    owner = _choice_field(fit["owner"], sketch)
    if fit["more"]:  # a bare "add green" means an option only just after other options were changed
        is_at_hand = owner and owner.original and owner.traits.options is not None
        is_at_hand = is_at_hand or (owner and _resembles_options(fit["more"], owner))
        is_option = is_at_hand and lexicon.is_bare_option(fit["more"])
        owner = owner if is_option or wording.match("catch_all", fit["more"].unquoted()) else None
    if owner and not wording.match("no_option", fit["options"] or fit["more"]):
        added = [option.raw for option in split_items(fit["options"] or fit["more"])]
        sketch.change([owner], Traits(options=[*owner.options, *added]), fit.span)
        return True
    return False


def _resembles_options(words: Span, owner: Field) -> bool:
    """In Chinese, the options of a list often share their first or last character, such as the one for "group"."""
    labels = [fold(option_label(option)) for option in owner.options]
    ends = (place for place in (0, -1) if not words.surface[place].isascii())
    return any(sum(label[place] == words.surface[place] for label in labels) > 1 for place in ends)


def set_options(fit: Match, sketch: Sketch) -> bool:
    if fit["owner"]:
        owner = next(iter(resolve(fit["owner"], sketch)), None)
    elif sketch.recent and (sketch.topic or not sketch.recent[-1].original):
        owner = sketch.recent[-1]
    else:
        owner = _choice_field(fit["owner"], sketch)
    options = split_items(fit["options"])
    if owner is None or len(options) < 2:
        return False
    sketch.change([owner], Traits(options=[option.raw for option in options]), fit.span)
    return True


def list_options(fit: Match, sketch: Sketch) -> bool:
    """In "the walks are A, B and C", a field that was only named gets its options."""
    if not lexicon.is_name_like(fit["owner"]) or wording.has("not_a_list", fit["options"]):
        return False
    owners = by_name(fit["owner"], sketch.fields) or mentioned_in(fit["owner"], sketch.fields)
    options = split_options(fit["options"])
    if len(owners) != 1 or not lexicon.may_have_options(owners[0].label) or not lexicon.are_bare_options(options):
        return False
    if len(options) < 2 or any(read_phrase(option).describes for option in options):
        return False
    sketch.change(owners, Traits(options=[option.raw for option in options]), fit.span)
    return True


def remove_options(fit: Match, sketch: Sketch) -> bool:
    owners = resolve(fit["owner"], sketch) if fit["owner"] else sketch.fields
    found = [find_option(words, owners, sketch.topic) for words in split_items(fit["target"]) or [fit["target"]]]
    if not found or not all(found):
        return False
    for owner, position in sorted(filter(None, found), key=lambda place: -place[1]):
        sketch.change([owner], Traits(options=[o for n, o in enumerate(owner.options) if n != position]), fit.span)
    return True
