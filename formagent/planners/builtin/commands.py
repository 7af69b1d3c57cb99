"""Clauses that change what is already there. Each command is a rule under `commands` and a function here.

A function returns False, having changed nothing, if the clause does not point at what it needs.
"""

from collections.abc import Callable

from formagent.planners.builtin import lexicon, wording
from formagent.planners.builtin.clauses import LONGEST_PIECE, pieces
from formagent.planners.builtin.labels import add_field, capitalised, field_from
from formagent.planners.builtin.moves import run_move
from formagent.planners.builtin.narrowing import keep_options, merge
from formagent.planners.builtin.options import split_items, split_options
from formagent.planners.builtin.phrases import Phrase, read_phrase
from formagent.planners.builtin.references import (
    by_name,
    find_option,
    mentioned_in,
    obvious,
    placed_in,
    resolve,
    resolve_all,
)
from formagent.planners.builtin.rules.prices import set_price
from formagent.planners.builtin.rules.targets import state_rule
from formagent.planners.builtin.sketch import Field, Sketch, Traits, option_label
from formagent.planners.builtin.text import Span, fold
from formagent.planners.builtin.wording import Match


def run_command(clause: Span, sketch: Sketch) -> bool:
    if len(clause) > LONGEST_PIECE:
        return False
    if run_move(clause, sketch):
        return True
    clause = wording.strip("request", wording.strip("filler", clause.trim(" ,.。!?;")))
    return (
        set_price(clause, sketch)
        or state_rule(clause, sketch)
        or any(
            command(fit, sketch)
            for name, command in COMMANDS.items()
            for fit in wording.matches(f"commands.{name}", clause)
        )
    )


def _new_label(fit: Match) -> str:
    words = fit["label"].trim(" ,.。:")
    return words.unquoted().raw if words.is_quoted else capitalised(words.raw)


def _name_form(fit: Match, sketch: Sketch) -> bool:
    sketch.name, sketch.name_is_guessed = _new_label(fit), False
    return True


def _name_new_form(fit: Match, sketch: Sketch) -> bool:
    """Once there is a draft, "call it X" is about a field."""
    return sketch.is_new and not (sketch.fields and ":" in fit.span.surface) and _name_form(fit, sketch)


def _name_fresh_form(fit: Match, sketch: Sketch) -> bool:
    """Straight after a form is made, no one field is "it"."""
    return not sketch.is_new and 1 < len(sketch.recent) == len(sketch.fields) and _name_form(fit, sketch)


def _retitle(fit: Match, sketch: Sketch) -> bool:
    """The title is the form's, unless a field is called that."""
    return not any(wording.match("title_field", Span.of(f.label)) for f in sketch.fields) and _name_form(fit, sketch)


def _rename(fit: Match, sketch: Sketch) -> bool:
    targets = resolve(fit["target"], sketch) if fit["target"] else sketch.recent
    if len(targets) != 1 or wording.match("an_option", fit["target"]):
        return _rename_option(fit, sketch)
    if wording.match("label_runs_on", fit["label"]):
        return False  # its pieces are read one by one
    both = wording.match("two_renames", fit["label"])  # "rename a to b and c to d"
    second = both and wording.match("second_rename", both["rest"])
    if mentioned_in(sketch.topic, targets):
        sketch.explain_topic()
    _relabel(targets[0], _new_label(both if both and second and _rename(second, sketch) else fit))
    sketch.change(targets, Traits(), fit.span)
    return True


def _relabel(field: Field, label: str) -> None:
    """A type that came from the old label goes with it, if the new one names some other common field."""
    old_type = field.original.get("type")
    if old_type and old_type == lexicon.implied_type(field.label) and lexicon.concept(Span.of(label)):
        field.traits.type = lexicon.implied_type(label) or "text"
    field.label = label


def _rename_option(fit: Match, sketch: Sketch) -> bool:
    found = find_option(fit["target"], resolve(fit["owner"], sketch) or sketch.fields, sketch.topic)
    if not found:
        return False
    owner, position = found
    options, old = list(owner.options), owner.options[position]
    options[position] = _new_label(fit) if isinstance(old, str) else {**old, "label": _new_label(fit)}
    sketch.change([owner], Traits(options=options), fit.span)
    return True


def _change(fit: Match, sketch: Sketch) -> bool:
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
        return _replace(fit, sketch) if is_other_field else _rename(fit, sketch)
    targets = resolve_all(fit["target"], sketch) if fit["target"] else obvious(phrase.traits, sketch)
    if targets:
        sketch.change(targets, phrase.traits, fit.span)
        sketch.leftovers += [words.raw for words in phrase.unmet]
    return bool(targets)


def _may_be_label(phrase: Phrase) -> bool:
    return phrase.is_literal or lexicon.is_name_like(phrase.subject) or lexicon.is_question(phrase.subject)


def _replace(fit: Match, sketch: Sketch) -> bool:
    targets = resolve(fit["target"], sketch) if fit["target"] else []
    phrase = read_phrase(wording.strip("lead", fit["label"]))
    if not fit["target"] and mentioned_in(sketch.topic, sketch.fields):
        targets = sketch.recent
    if not targets and fit["target"] and _rename_option(fit, sketch):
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


def _choice_field(words: Span, sketch: Sketch) -> Field | None:
    """The field with options that is named, or else the obvious one."""
    if words:
        return next((f for f in resolve(words, sketch) if f.options), None)
    choices = [f for f in sketch.recent if f.options] or [f for f in sketch.fields if f.options]
    return choices[0] if len(choices) == 1 or (choices and sketch.is_new) else None


def _add_options(fit: Match, sketch: Sketch) -> bool:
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


def _set_options(fit: Match, sketch: Sketch) -> bool:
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


def _list_options(fit: Match, sketch: Sketch) -> bool:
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


def _split(fit: Match, sketch: Sketch) -> bool:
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


def _remove_options(fit: Match, sketch: Sketch) -> bool:
    owners = resolve(fit["owner"], sketch) if fit["owner"] else sketch.fields
    found = [find_option(words, owners, sketch.topic) for words in split_items(fit["target"]) or [fit["target"]]]
    if not found or not all(found):
        return False
    for owner, position in sorted(filter(None, found), key=lambda place: -place[1]):
        sketch.change([owner], Traits(options=[o for n, o in enumerate(owner.options) if n != position]), fit.span)
    return True


def _remove(fit: Match, sketch: Sketch) -> bool:
    if sketch.removed and not sketch.recent and wording.match("references.those", fit["target"]):
        return True  # "the last two are pointless, cut them"
    if sketch.is_new and wording.match("references.rest", fit["target"]):
        return True  # "nothing else" closes the list
    if not fit["target"] or wording.match("references.recent", fit["target"]):
        # "Saturday is full, so take it off": only what this message has spoken of, or the last one added.
        option = find_option(fit["target"], sketch.fields, sketch.topic)
        if option and mentioned_in(sketch.topic, sketch.fields) in ([], [option[0]]):
            return _remove_options(fit, sketch)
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
    if fit["target"] and _remove_options(fit, sketch):
        return True
    return sketch.is_new and lexicon.is_familiar(wording.strip("reference_padding", fit["target"]))  # never added


def _remove_rest(fit: Match, sketch: Sketch) -> bool:
    """In "keep A and B, drop the rest", the rest is whatever was not just spoken of."""
    if sketch.recent and all(f.original for f in sketch.recent) and not sketch.removed:
        sketch.remove([f for f in sketch.questions if f not in sketch.recent], fit.span)
    return sketch.is_new or bool(sketch.removed)


def _keep_one(fit: Match, sketch: Sketch) -> bool:
    """Reads "A and B are the same thing, keep B"."""
    pair, kept = resolve(fit["target"], sketch) + resolve(fit["other"], sketch), resolve(fit["only"], sketch)
    if is_clear := len(pair) == 2 and len(kept) == 1 and kept[0] in pair:
        sketch.remove([f for f in pair if f not in kept], fit.span)
    return is_clear


def _keep(fit: Match, sketch: Sketch) -> bool:
    targets = resolve_all(fit["target"], sketch)
    sketch.recent = targets or sketch.recent
    return bool(targets)


def _keep_only(fit: Match, sketch: Sketch) -> bool:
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


def _insert(fit: Match, sketch: Sketch) -> bool:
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


def _all_except(fit: Match, sketch: Sketch) -> bool:
    """Reads "all required except X" and "only X is required"."""
    required, named = read_phrase(fit["mark"]).traits.required, resolve_all(fit["target"] or fit["only"], sketch)
    if not fit["mark"] and named:  # "except X", after a message that marked them all
        required = bool(named[0].original.get("required") or named[0].traits.required)
        sketch.change(named, Traits(required=not required), fit.span)
        return True
    if required is None or not named:
        return False
    others_required = required != bool(fit["only"])
    sketch.change([f for f in sketch.questions if f not in named], Traits(required=others_required), fit.span)
    sketch.change(named, Traits(required=not others_required), fit.span)
    return True


def _same(fit: Match, sketch: Sketch) -> bool:
    """Reads "same for phone", after a field was made required or optional."""
    targets, model = resolve_all(fit["target"], sketch), next(iter(sketch.recent), None)
    if not targets or not model:
        return False
    required = model.original.get("required", False) if model.traits.required is None else model.traits.required
    sketch.change(targets, Traits(required=required), fit.span)
    return True


def _meant(fit: Match, sketch: Sketch) -> bool:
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


def _not_yet(fit: Match, sketch: Sketch) -> bool:
    sketch.leave(fit.span)
    return True


COMMANDS: dict[str, Callable[[Match, Sketch], bool]] = {
    "name_form": _name_form,
    "name_new_form": _name_new_form,
    "name_fresh_form": _name_fresh_form,
    "retitle": _retitle,
    "all_except": _all_except,
    "keep_only": _keep_only,
    "keep_options": keep_options,
    "merge": merge,
    "keep_one": _keep_one,
    "keep": _keep,
    "add_options": _add_options,
    "set_options": _set_options,
    "list_options": _list_options,
    "split": _split,
    "remove_options": _remove_options,
    "rename_option": _rename_option,
    "rename": _rename,
    "replace": _replace,
    "remove": _remove,
    "change": _change,
    "same": _same,
    "meant": _meant,
    "insert": _insert,
    "not_yet": _not_yet,
}
