"""Reads a clause that states a rule for a field that is already there: "cap the bio at 400 characters"."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar import clauses, lexicon, references
from formagent.planners.builtin.grammar.phrases import Phrase, read_phrase
from formagent.planners.builtin.rules.answers import overlap
from formagent.planners.builtin.rules.limits import types_for
from formagent.planners.builtin.rules.properties import LIMITS, SUITED_TYPES, held_by
from formagent.planners.builtin.sketch import Field, Rule, Sketch, Traits, option_label
from formagent.planners.builtin.text import Span


def state_rule(clause: Span, sketch: Sketch) -> bool:
    if not sketch.fields or not wording.has("rule_sign", clause):
        return False
    for kind in wording.names("rules"):
        for fit in wording.matches(f"rules.{kind}.whole", clause):
            rule, phrase = Rule(kind, fit), read_phrase(wording.strip("rule_subject", fit["target"]))
            if _attach([rule], phrase, clause, sketch):
                return True
    if len(clauses.pieces(clause)) > 1 or (not sketch.is_new and wording.match("adding", clause, "start")):
        return False
    phrase = read_phrase(wording.strip("rule_subject", clause))
    return bool(phrase.traits.rules) and _attach([], phrase, clause, sketch)


def _attach(stated: list[Rule], phrase: Phrase, clause: Span, sketch: Sketch) -> bool:
    rules = (*(phrase.traits.rules or ()), *stated)
    subject = wording.strip("rule_subject", phrase.subject)
    if stated and len(names := wording.split("nor", subject)) > 1:
        return sum(_attach(stated, read_phrase(name), clause, sketch) for name in names) == len(names)
    is_listed = sketch.is_new and not stated and not wording.has("rule_verb", clause)
    if is_listed and subject and (phrase.has_asides or wording.match("new_thing", clause, "start")):
        return False
    targets = _named(subject, rules[-1], sketch)
    if not targets and len(clauses.pieces(subject)) < 2 and not phrase.traits.options:
        targets = _guessed(subject, rules[-1], sketch, is_listed=is_listed)
    if targets:
        if overlap(sketch.topic.raw, targets[0].label):
            sketch.explain_topic()
        sketch.change(targets, phrase.traits, clause)
        sketch.change(targets, Traits(rules=tuple(stated)), clause)
    return bool(targets)


def _named(subject: Span, rule: Rule, sketch: Sketch) -> list[Field]:
    if not subject or wording.match("references.recent", subject):
        return []
    try:
        found = references.resolve_all(subject, sketch)
    except references.Ambiguous as doubt:
        if len(found := _suited(rule, doubt.candidates)) != 1:
            raise
    return _suited(rule, found) or (
        [] if len(_suited(rule, sketch.questions)) == 1 and not _is_exact(subject, found) else found
    )


def _is_exact(subject: Span, found: list[Field]) -> bool:
    return bool(references.labelled(wording.strip("reference_padding", subject), found) or lexicon.concept(subject))


def _guessed(subject: Span, rule: Rule, sketch: Sketch, *, is_listed: bool) -> list[Field]:
    """The field that loose words speak of or, if they name nothing, the one at hand that can take the rule."""
    suited = _suited(rule, sketch.questions)
    if wording.match("every_number", subject):
        return [f for f in suited if wanted_type(f) == "number"]
    if not subject or wording.match("references.recent", subject) or wording.match("no_subject", subject):
        if sketch.is_new and sketch.recent and (not subject or not suited) and is_listed:
            return sketch.recent[-1:]
        spoken_of = [f for f in suited if overlap(sketch.topic.raw, f.label)]
        limited = [f for f in sketch.questions if rule.kind.endswith(("limit", "limits")) and has_limits(f)]
        at_hand = [f for f in sketch.recent if f in suited or f in limited] if len(sketch.recent) < 3 else []
        for found in (spoken_of, at_hand[-1:], limited, suited, sketch.recent, _countable(rule, sketch)):
            if len(found) == 1:
                return found
        return suited[-1:] if sketch.is_new else []
    is_for_all = sketch.is_new and rule.kind == "always"  # "an essay for everyone" is a question of its own
    if (is_listed or is_for_all) and lexicon.is_name_like(subject):
        return []
    best = max(suited or sketch.questions, key=lambda f: overlap(subject.raw, f.label), default=None)
    if best and overlap(subject.raw, best.label):
        return [best]
    is_new_field = lexicon.is_familiar(subject) or (sketch.is_new and lexicon.is_question(subject))
    return suited if len(suited) == 1 and not is_new_field else []


def _countable(rule: Rule, sketch: Sketch) -> list[Field]:
    """Text fields that may well be numbers, as nothing familiar is called that."""
    texts = [f for f in sketch.questions if wanted_type(f) == "text"] if rule.kind == "limit" else []
    return [f for f in texts if not lexicon.is_familiar(Span.of(f.label))]


def has_limits(field: Field) -> bool:
    is_stated = any(rule.kind == "limit" for rule in field.traits.rules or ())
    return wanted_type(field) not in ("rating", "scale") and (is_stated or bool(held_by(field).keys() & set(LIMITS)))


def _suited(rule: Rule, fields: list[Field]) -> list[Field]:
    if rule.kind == "default":
        value = rule.fit["value"].raw
        return [f for f in fields if any(overlap(value, option_label(option)) for option in f.options)] or fields
    if rule.kind != "limit":
        types = SUITED_TYPES.get(rule.kind)
        return [f for f in fields if not types or wanted_type(f) in types]
    if wording.has("about_ticks", rule.fit.words) and (choices := [f for f in fields if f.options]):
        return [f for f in choices if wanted_type(f) == "checkboxes"] or choices
    types = types_for(rule.fit["value"] or rule.fit.words)
    return [f for f in fields if wanted_type(f) in types]
