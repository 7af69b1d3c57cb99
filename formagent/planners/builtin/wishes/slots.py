"""Options that are counted and not named: "one of four time slots", "add a fifth slot"."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.clauses import LONGEST_SENTENCE
from formagent.planners.builtin.grammar.counting import count_of
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.grammar.options import split_items
from formagent.planners.builtin.grammar.references import by_name
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.sketch import Field, Sketch, Traits, option_label
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wishes.times import next_in_series, written_like

MOST_SLOTS = 50


@dataclass
class Counted:
    noun: str
    count: int


def uncount(text: str, has_seats: bool) -> tuple[str, Counted | None]:
    """The text with "time slot" in place of "four time slots", if those are something to choose from."""
    fit = wording.longest("counted_slots", Span.of(text[:LONGEST_SENTENCE]), "anywhere")
    count = count_of(fit["count"]) if fit else None
    if not fit or not count or not 1 < count <= MOST_SLOTS or not (has_seats or fit["choice"] or fit["chosen"]):
        return text, None
    noun = fit["noun"].raw
    return text[: fit.found.start()] + noun + text[fit.found.end() :], Counted(noun, count)


def number_slots(counted: Counted, sketch: Sketch) -> None:
    """Give the question numbered options, unless the message has named them."""
    noun = capitalised(counted.noun)
    field = next(iter(by_name(Span.of(noun), sketch.fields)), None)
    if field and field.options:
        return
    if not field:
        sketch.add(field := Field(noun, counted.noun))
    template = wording.say("numbered_slot", Span.open(noun))
    options = [template.format(noun=noun, number=n + 1) for n in range(counted.count)]
    kind = field.traits.type if field.traits.type in ("select", "checkboxes") else None
    field.traits.type = kind
    sketch.change([field], Traits(options=[*options]), Span.of(counted.noun))
    sketch.assumptions.append(
        _("I numbered the options of “%s”. Tell me their names, and I will use those.") % field.label
    )


def add_slots(text: str, sketch: Sketch) -> str:
    """Add the options that the text asks for, and return the rest of it."""
    rest, wishes = lift("slots", text, lambda wish: bool(_owner(wish, sketch)))
    for wish in wishes:
        if owner := _owner(wish, sketch):
            _add(wish, owner, sketch)
    return rest


def _owner(wish: Wish, sketch: Sketch) -> Field | None:
    choices = [f for f in sketch.fields if f.options]
    named = by_name(wish["noun"], choices)
    named = named or [f for f in choices if by_name(wish["noun"], [Field(option_label(f.options[-1]))])]
    if not wish["noun"]:
        named = [f for f in choices if wording.has("cues.timetable", Span.open(option_label(f.options[-1])))]
    elif not named and wording.match("slot_noun", wish["noun"]):
        named = [f for f in choices if wording.has("seat_guards.bookable", Span.open(f.label))]
    return named[0] if len(named) == 1 else None


def _add(wish: Wish, owner: Field, sketch: Sketch) -> None:
    labels = [option_label(option) for option in owner.options]
    given = Span.of(wish["label"].raw[1:-1]) if wish["label"].surface.startswith("(") else wish["label"]
    added = [written_like(item, labels) for item in split_items(given)] if given else []
    for _slot in range(0 if added else min(count_of(wish["count"]) or 1, MOST_SLOTS)):
        noun = wish["noun"] if len(wish["noun"]) > 1 else Span.open(owner.label)
        numbered = wording.say("numbered_slot", noun).format(noun=capitalised(noun.raw), number=len(labels + added) + 1)
        added.append(next_in_series(labels + added) or numbered)
        sketch.assumptions.append(_("I called the new option “%s”.") % added[-1])
    sketch.change([owner], Traits(options=[*owner.options, *added]), wish.fit.span)
