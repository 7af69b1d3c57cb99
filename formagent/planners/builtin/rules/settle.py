"""Once the whole message is read, turns the rules that were noted into properties of fields, and settings."""

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar import lexicon, references
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.grammar.options import split_items
from formagent.planners.builtin.rules.answers import overlap
from formagent.planners.builtin.rules.conditions import settle_conditions
from formagent.planners.builtin.rules.jumps import settle_jumps, take_jumps
from formagent.planners.builtin.rules.pages import settle_pages
from formagent.planners.builtin.rules.placing import settle_places
from formagent.planners.builtin.rules.prices import currency_named, settle_totals, take_prices
from formagent.planners.builtin.rules.properties import EFFECTS, apply_rule
from formagent.planners.builtin.sketch import Field, Rule, Sketch
from formagent.planners.builtin.text import Span
from formagent.planners.reading import Edit

_IDENTIFYING = ("text", "email", "phone", "number", "select", "radio", "date")


def settle_rules(sketch: Sketch, message: str) -> list[Edit]:
    """Returns the moves and the edits of settings, which must follow the edits of the fields that they name."""
    if sketch.pending_rule:
        sketch.leave(sketch.pending_rule.fit.words)
    jumps = [(field, *jump) for field in sketch.fields for jump in take_jumps(field)]
    for field in sketch.fields:
        take_prices(field)
        for rule in field.traits.rules or ():
            if rule.kind in EFFECTS:
                apply_rule(rule, field, sketch)
    moves = settle_conditions(sketch, message)
    settle_jumps(jumps, sketch, message)
    settle_totals(sketch)
    edits = [
        _setting(_one_each(rule, sketch), rule.fit.words)
        for rule in sketch.rules
        if rule.kind in ("one_each", "repeats")
    ]
    settle_places(sketch)
    settle_pages(sketch)
    currency = currency_named(message, sketch)
    edits.append(_setting({"currency": currency} if currency else {}, Span.of("")))
    return moves + [edit for edit in edits if edit]


def _setting(settings: Json, words: Span) -> Edit | None:
    return Edit({"op": "set", "changes": {"settings": settings}}, words.raw) if settings else None


def _one_each(rule: Rule, sketch: Sketch) -> Json:
    if rule.kind == "repeats":
        for field in (f for f in sketch.fields if f.original.get("unique")):
            field.properties["unique"], field.words = None, rule.fit.words.raw
        return {"unique_together": None}
    names = [name for part in wording.split("identifier_joint", rule.fit["target"]) for name in split_items(part)]
    names = [Span.of(wording.rewrite("identifier_names", name)) for name in names]
    found = [_identifier(name, sketch, is_alone=len(names) < 2) for name in names or [rule.fit["target"]]]
    fields = list(dict.fromkeys(filter(None, found)))
    if all(found) and not any(f.traits.required or f.original.get("required") for f in fields):
        sketch.assumptions.append(
            _("Whoever leaves “%s” blank can respond again, unless you make it required.") % fields[0].label
        )
    if not all(found):
        sketch.leave(rule.fit.words)
    elif len(fields) == 1:
        fields[0].properties["unique"] = True
        fields[0].words = fields[0].words or rule.fit.words.raw
    else:
        return {"unique_together": [f.reference for f in fields]}
    return {}


def _identifier(name: Span, sketch: Sketch, *, is_alone: bool) -> Field | None:
    """The field that tells one pupil, phone or person from another. In "pupil and phone", the pupil is a name."""
    fields = [f for f in sketch.questions if wanted_type(f) in _IDENTIFYING]
    named = references.by_name(name.unquoted(), fields) or [f for f in fields if overlap(name.raw, f.label)]
    if named:
        return next((f for f in named if wording.has("identifying_label", Span.open(f.label))), named[0])
    if name and not wording.match("any_person", name):
        return _asked_anew(name, sketch)
    contacts = [f for kind in ("email", "phone") for f in fields if is_alone and wanted_type(f) == kind]
    return next(iter(contacts or [f for f in fields if wording.has("identifying_label", Span.open(f.label))]), None)


def _asked_anew(name: Span, sketch: Sketch) -> Field | None:
    if not sketch.is_new or not sketch.fields or not lexicon.concept(name):
        return None
    sketch.add(Field(capitalised(name.raw), name.raw))
    return sketch.fields[-1]
