"""Options that are counted and not named: "one of four time slots", "add a fifth slot"."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from formagent.planners.builtin import wording
from formagent.planners.builtin.counting import count_of
from formagent.planners.builtin.grammar.clauses import LONGEST_SENTENCE
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.grammar.options import split_items
from formagent.planners.builtin.grammar.references import by_name
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.sketch import Field, Sketch, Traits, option_label
from formagent.planners.builtin.text import Span

MOST_SLOTS = 50
MINUTES_IN_A_DAY = 24 * 60

_FIGURE = re.compile(r"(\d{1,2})[:：](\d\d)|\d{1,6}")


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
    if not named and wording.match("slot_noun", wish["noun"]):
        named = [f for f in choices if wording.has("seat_guards.bookable", Span.open(f.label))]
    return named[0] if len(named) == 1 else None


def _add(wish: Wish, owner: Field, sketch: Sketch) -> None:
    labels = [option_label(option) for option in owner.options]
    given = Span.of(wish["label"].raw[1:-1]) if wish["label"].surface.startswith("(") else wish["label"]
    added = [item.raw for item in split_items(given)] if given else []
    for _slot in range(0 if added else min(count_of(wish["count"]) or 1, MOST_SLOTS)):
        template = wording.say("numbered_slot", wish["noun"])
        numbered = template.format(noun=capitalised(wish["noun"].raw), number=len(labels + added) + 1)
        added.append(_next_in_series(labels + added) or numbered)
        sketch.assumptions.append(_("I called the new option “%s”.") % added[-1])
    sketch.change([owner], Traits(options=[*owner.options, *added]), wish.fit.span)


def _next_in_series(labels: list[str]) -> str | None:
    """What follows "Slot 3" and "Slot 4", or "17:00" and "17:30"."""
    if len(labels) < 2 or _FIGURE.sub("", labels[-2]) != _FIGURE.sub("", labels[-1]):
        return None
    earlier = [_amount(figure) for figure in _FIGURE.finditer(labels[-2])]
    if len(earlier) != len(_FIGURE.findall(labels[-1])):
        return None

    def following(figure: re.Match[str]) -> str:
        amount = 2 * _amount(figure) - earlier.pop(0)
        hours, minutes = divmod(amount % MINUTES_IN_A_DAY, 60)
        return f"{hours:0{len(figure[1])}}:{minutes:02}" if figure[1] else str(amount)

    label = _FIGURE.sub(following, labels[-1])
    return None if label in labels else label


def _amount(figure: re.Match[str]) -> int:
    return int(figure[1]) * 60 + int(figure[2]) if figure[1] else int(figure[0])
