"""What each rule under `rules` sets on a field. A rule that gives nothing, or what the type cannot hold, is left."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar import lexicon, references
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.grammar.options import split_items
from formagent.planners.builtin.rules.amounts import amounts_in
from formagent.planners.builtin.rules.limits import TEXTS, limits_of, types_for
from formagent.planners.builtin.rules.moments import MOMENTS, moment_in, moment_limits
from formagent.planners.builtin.sketch import SCALES, Field, Rule, Sketch, option_label
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wording import Match
from forms_backend.definition.schema_validation import element_problems

LONGEST_LINE = 200  # characters; an answer that may be longer gets a box of several lines
LIMITS = ("min", "max", "min_length", "max_length", "max_size_mb", "max_files", "accept", "validation_regex", "format")


def held_by(field: Field) -> Json:
    """What the field has so far, from the draft and from this message."""
    stated = dict(zip(("min", "max"), field.traits.range or (), strict=False))
    return {name: value for name, value in (field.original | stated | field.properties).items() if value is not None}


def apply_rule(rule: Rule, field: Field, sketch: Sketch) -> None:
    old_type = field.traits.type
    field.traits.type = _type_called_for(rule, field) or old_type
    properties = EFFECTS[rule.kind](rule.fit, field)
    stated = {name: value for name, value in properties.items() if value is not None}
    element = {"type": wanted_type(field), "label": field.label, **stated}
    if not properties or _is_reversed(field.properties | stated) or any(element_problems(element, 1)):
        field.traits.type = old_type
        sketch.leave(rule.fit.span)
        return
    field.properties |= properties
    if rule.kind == "limit" and any(amount.unit == "words" for amount in amounts_in(rule.fit.words)):
        sketch.assumptions.append(_("“%s” is limited by characters, at six to a word.") % field.label)


def _is_reversed(properties: Json) -> bool:
    pairs = [
        (properties.get(low), properties.get(high)) for low, high in (("min", "max"), ("min_length", "max_length"))
    ]
    return any(low is not None and high is not None and low > high for low, high in pairs)


def _type_called_for(rule: Rule, field: Field) -> str | None:
    """A rule can show what a field is, where its label does not."""
    kind = wanted_type(field)
    is_open = kind in ("text", "textarea") and not held_by(field).keys() & {"min_length", "max_length"}
    if rule.kind in ("format", "pattern") and kind == "number":
        return "text"
    if rule.kind in ("integer", "not_negative", "price") and is_open:
        return "number"
    if rule.kind in ("accept", "dates") and is_open and not field.original:
        return "file" if rule.kind == "accept" else "date"
    if rule.kind != "limit":
        return None
    amounts, suited = amounts_in(rule.fit.words), types_for(rule.fit.words)
    if field.options and wording.has("about_ticks", rule.fit.words) and max((a.value for a in amounts), default=0) > 1:
        field.traits.several = True
        return "checkboxes"
    if suited[0] == "text" and not _counts_people(rule.fit, field):
        is_long = any(amount.value > LONGEST_LINE or amount.unit == "words" for amount in amounts)
        is_unsure = kind == "text" and not field.original and not field.traits.type
        return "text" if kind == "number" else "textarea" if is_long and is_unsure else None
    is_prose = kind == "textarea" or lexicon.concept(Span.of(field.label))
    return suited[0] if is_open and not (is_prose and suited[0] == "number") else None


def _counts_people(fit: Match, field: Field) -> bool:
    """In Chinese, one word counts both digits and guests."""
    return wording.has("guest_count", fit.words) and wording.has("quantity_label", Span.open(field.label))


def _limit(fit: Match, field: Field) -> Json:
    kind, words = wanted_type(field), fit["value"] or fit.words
    if kind in MOMENTS:
        return moment_limits(fit.words, kind)
    if fit["value"] and not any(amount.side for amount in amounts_in(words)):  # the side is named before the field
        words = Span.open(f"{fit['side'].raw} {words.raw}")
    limits = limits_of(words, kind, held_by(field))
    if kind == "text" and any(amount.unit == "digits" for amount in amounts_in(words)):
        limits |= {"validation_regex": "[0-9]+"} if limits and wording.has("says_digits", words) else {}
    return limits


def _text(fit: Match) -> str:
    return fit["value"].trim(" ,.。:").unquoted().raw


def _default(fit: Match, field: Field) -> Json:
    kind, words = wanted_type(field), Span.of(_text(fit))
    if kind == "yes_no":
        answer = wording.classify("bare_answers", words, "whole")
        return {"default": answer == "yes"} if answer else {}
    if field.options:
        names = [words] if references.find_option(words, [field], words[:0]) else split_items(words)
        found = [references.find_option(name, [field], words[:0]) for name in names]
        labels = [capitalised(option_label(field.options[place[1]])) for place in found if place]
        return {"default": labels if kind == "checkboxes" else labels[0]} if labels and all(found) else {}
    if kind in ("number", *SCALES):
        return {"default": amounts[0].value} if (amounts := amounts_in(words)) else {}
    value = moment_in(words, kind) if kind in MOMENTS else words.raw
    return {"default": value} if value else {}


def file_kinds_in(words: Span) -> list[str]:
    named = wording.find_all("file_kind", words)
    return list(dict.fromkeys(wording.rewrite("file_kinds", kind.words).lower() for kind in named))


def _accept(fit: Match, field: Field) -> Json:
    kinds = file_kinds_in(Span.open((fit["value"] or fit.words).raw))
    kept = held_by(field).get("accept", []) if fit["more"] else field.properties.get("accept") or []
    return {"accept": list(dict.fromkeys([*kept, *kinds]))} if kinds else {}


def _format(fit: Match, field: Field) -> Json:
    name = wording.classify("formats", Span.open(f"{fit.words.raw} {field.label}"), "anywhere")
    return {"format": name} if name else {}


def _pattern(fit: Match, field: Field) -> Json:
    name = wording.classify("character_sets", fit.words, "anywhere")
    sets = {"digits": "[0-9]+", "letters": r"[\pL ]+", "alphanumeric": "[A-Za-z0-9]+", "unspaced": r"\S+"}
    return {"validation_regex": sets[name] if name else _text(fit)}


def _end_labels(fit: Match, field: Field) -> Json:
    labels = {"min_label": fit["first"], "max_label": fit["last"]}
    ends = [amount.value for slot in ("low", "high") for amount in amounts_in(fit[slot])]
    bounds = {"min": ends[0], "max": ends[1]} if len(ends) == 2 and ends[0] < ends[1] else {}
    return {name: capitalised(words.trim().unquoted().raw) for name, words in labels.items() if words} | bounds


def _price(fit: Match, field: Field) -> Json:
    """The price of each, or of a yes, belongs to the total; the respondent sees it as help."""
    field.price = amounts_in(fit["value"])[0].value
    return {"help": held_by(field).get("help") or fit["value"].raw}


def _without(*names: str) -> Callable[[Match, Field], Json]:
    return lambda fit, field: {name: None for name in names if name in held_by(field)}


def _without_limits(fit: Match, field: Field) -> Json:
    side = wording.classify("sides_named", fit["side"], "anywhere") or ""
    return _without(*(name for name in LIMITS if name.startswith(side)))(fit, field)


EFFECTS: dict[str, Callable[[Match, Field], Json]] = {
    "no_limits": _without_limits,
    "no_default": _without("default"),
    "no_help": _without("help"),
    "no_placeholder": _without("placeholder"),
    "not_unique": _without("unique"),
    "any_file": _without("accept"),
    "decimals": _without("integer"),
    "always": lambda fit, field: {"show_if": None},
    "help": lambda fit, field: {"help": capitalised(_text(fit))},
    "placeholder": lambda fit, field: {"placeholder": _text(fit)},
    "default": _default,
    "unique": lambda fit, field: {"unique": True},
    "integer": lambda fit, field: {"integer": True},
    "not_negative": lambda fit, field: {"min": 0},
    "accept": _accept,
    "format": _format,
    "pattern": _pattern,
    "end_labels": _end_labels,
    "price": _price,
    "dates": lambda fit, field: moment_limits(fit.words, wanted_type(field)),
    "limit": _limit,
}

# The types that a rule with no clear subject can be about.
SUITED_TYPES = {
    "integer": ("number",),
    "not_negative": ("number",),
    "decimals": ("number",),
    "accept": ("file",),
    "any_file": ("file",),
    "end_labels": SCALES,
    "dates": MOMENTS,
    "format": TEXTS,
    "pattern": TEXTS,
}
