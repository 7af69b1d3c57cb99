"""Seats: for the whole form, for each option of a question, or for one option. The rules are under `seats`."""

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar.counting import count_of
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.grammar.references import by_name, find_option, resolve
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.rules.targets import has_limits
from formagent.planners.builtin.sketch import Field, Sketch, Traits, option_label
from formagent.planners.builtin.text import Span, fold

LARGEST_PARTY = 20  # up to this, "at most 4 people" after "number of guests" is that question's limit
FEWEST_BARE_SEATS = 5  # below this, "2 seats" is more likely an option
HAVE_SEATS = ("radio", "select", "checkboxes")


def lift_seats(text: str, sketch: Sketch) -> tuple[str, list[Wish]]:
    return lift("seats", text, lambda wish: _is_meant(wish, text, sketch))


def _is_meant(wish: Wish, text: str, sketch: Sketch) -> bool:
    count = count_of(wish["count"])
    if wish["count"] and not count:
        return False
    if wish["owner"] and wording.match("seat_guards.respondent", wish["owner"]):
        return False
    if wish.kind == "one":
        name = wording.strip("option_reference", wish["option"]).unquoted()
        is_known = find_option(name, sketch.fields, name) or any(f.options for f in by_name(name, sketch.fields))
        is_listed_before = fold(name.raw) in fold(text.partition(wish.words)[0])
        return bool(is_known or (is_listed_before and not wording.has("seat_guards.counted", name)))
    if wording.match("unnamed_limit", wish.fit.words) and "max_responses" not in sketch.old_settings:
        return not any(map(has_limits, sketch.fields))
    if wish.kind != "total" or not count or wording.has("seat_guards.in_all", wish.fit.span):
        return True
    if wording.match("seat_guards.bare", wish.fit.span):
        is_in_list = wording.match("seat_guards.bare", wording.strip("joint", wish.after), "start")
        return count >= FEWEST_BARE_SEATS and not is_in_list and not wording.has("seat_guards.bare", wish.before[-14:])
    is_party = count <= LARGEST_PARTY and not wording.has("seat_guards.seat", wish.fit.span)
    follows_count = wording.match("seat_guards.after_count", wish.before, "end") or (
        not sketch.is_new and _is_about_a_number(sketch)
    )
    return not (is_party and follows_count)


def _is_about_a_number(sketch: Sketch) -> bool:
    """Whether the question at hand counts people, as an age or a price does not."""
    if len(sketch.recent) != 1 or wanted_type(sketch.recent[0]) != "number":
        return False
    return wording.has("seat_guards.party", Span.open(sketch.recent[0].label))


def apply_seats(wishes: list[Wish], sketch: Sketch) -> None:
    for field in sketch.fields:
        _take_seats_from_labels(field)
        _inherit_seats(field)
    for wish in wishes:
        if not _APPLY[wish.kind](wish, sketch):
            sketch.leftovers.append(wish.words)
    for field in sketch.fields:
        for option in (field.options[position] for position in _new_beside_seats(field)):
            if not _seats(option):
                remark = _("“%s” has no limit on seats, unlike other options. Tell me how many it should have.")
                sketch.assumptions.append(remark % option_label(option))


def _new_beside_seats(field: Field) -> list[int]:
    """The positions of the options that the message adds to a question that has seats."""
    old = field.original.get("options", [])
    if not any(map(_seats, old)):
        return []
    labels = {fold(option_label(option)) for option in old}
    is_new = [isinstance(o, str) or "value" not in o for o in field.options]
    return [n for n, option in enumerate(field.options) if is_new[n] and fold(option_label(option)) not in labels]


def _total(wish: Wish, sketch: Sketch) -> bool:
    """Seats that are said right after an option, as in "Pottery (12 seats)", or with a new one, are that option's."""
    count = count_of(wish["count"])
    if count and (attached := wording.match("seat_guards.attached", wish.before, "end")):
        said = fold(attached.before.raw).rstrip(' "')
        for field in sketch.fields:
            for position, option in enumerate(field.options):
                if said.endswith(fold(option_label(option))):
                    return _give(field, [position], count, wish, sketch)
    if count and not wording.has("seat_guards.whole", wish.fit.span):
        for field in sketch.fields:
            if positions := _new_beside_seats(field):
                return _give(field, positions, count, wish, sketch)
    sketch.set("max_responses", count, wish.words)
    return True


def _each(wish: Wish, sketch: Sketch) -> bool:
    choices = [f for f in sketch.fields if f.options and wanted_type(f) in HAVE_SEATS]
    named = by_name(wording.strip("reference_padding", wish["owner"]).unquoted(), choices)
    owners = named[-1:] or _spoken_of_last(wish.before, choices) or _likely_owners(choices, sketch)
    if len(owners) != 1:
        return False
    return _give(owners[0], list(range(len(owners[0].options))), count_of(wish["count"]), wish, sketch)


def _spoken_of_last(before: Span, choices: list[Field]) -> list[Field]:
    said = fold(before.raw)
    places = [(max(said.rfind(fold(name)) for name in (f.label, option_label(f.options[-1]))), f) for f in choices]
    return [f for place, f in sorted(places, key=lambda found: found[0])[-1:] if place >= 0]


def _likely_owners(choices: list[Field], sketch: Sketch) -> list[Field]:
    seated = [f for f in choices if any(_seats(option) for option in f.options)]
    bookable = [f for f in choices if wording.has("seat_guards.bookable", Span.open(f.label))]
    return seated or bookable or [f for f in choices if f in sketch.recent] or choices


def _one(wish: Wish, sketch: Sketch) -> bool:
    count = count_of(wish["count"])
    if found := find_option(wish["option"], sketch.fields, wish["option"]):
        return _give(found[0], [found[1]], count, wish, sketch)
    owner = next((f for f in resolve(wish["option"], sketch) if f.options), None)
    return owner is not None and _give(owner, list(range(len(owner.options))), count, wish, sketch)


def _same(wish: Wish, sketch: Sketch) -> bool:
    """New options have already inherited their seats, if they could."""
    new = [field.options[position] for field in sketch.fields for position in _new_beside_seats(field)]
    return bool(new) and all(map(_seats, new))


def _counted_by(wish: Wish, sketch: Sketch) -> bool:
    if not wish["target"]:
        sketch.set("seats_field", None, wish.words)
        return True
    numbers = [f for f in sketch.fields if wanted_type(f) == "number"]
    named = by_name(wording.strip("reference_padding", wish["target"]).unquoted(), numbers)
    counts = named or [f for f in numbers if wording.has("seat_guards.counted", Span.open(f.label))]
    if len(counts) == 1:
        sketch.set("seats_field", counts[0].reference, wish.words)
    return len(counts) == 1


def _give(field: Field, positions: list[int], count: int | None, wish: Wish, sketch: Sketch) -> bool:
    if wanted_type(field) not in HAVE_SEATS:
        return False
    options = [_with_seats(option, count) if n in positions else option for n, option in enumerate(field.options)]
    sketch.change([field], Traits(options=options), wish.fit.span)
    return True


def _with_seats(option: str | Json, count: int | None) -> Json:
    return ({"label": capitalised(option)} if isinstance(option, str) else option) | {"capacity": count}


def _seats(option: str | Json) -> int | None:
    return None if isinstance(option, str) else option.get("capacity")


def _take_seats_from_labels(field: Field) -> None:
    for position, option in enumerate(field.traits.options or []):
        fit = wording.longest("seats_in_label", Span.open(option_label(option)), "end")
        if fit and fit.before.trim() and (isinstance(option, str) or "value" not in option):
            label = capitalised(fit.before.trim().raw)
            field.options[position] = _with_seats(option, count_of(fit["count"])) | {"label": label}


def _inherit_seats(field: Field) -> None:
    """A new option gets the seats that all of the old ones have."""
    shared = {_seats(option) for option in field.original.get("options", [])}
    if len(shared) == 1 and (count := shared.pop()):
        for position, option in enumerate(field.traits.options or []):
            field.options[position] = option if _seats(option) else _with_seats(option, count)


_APPLY = {"each": _each, "total": _total, "one": _one, "same": _same, "counted_by": _counted_by}
