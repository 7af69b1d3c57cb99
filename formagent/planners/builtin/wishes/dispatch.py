"""Reads a message in two parts: what it says of the form as a whole, and the rest, which is about fields."""

from collections.abc import Callable

from formagent.agent.situation import Situation
from formagent.planners.builtin import wording
from formagent.planners.builtin.actions import lift_actions
from formagent.planners.builtin.layout.message import read_message
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.sketch import Rule, Sketch
from formagent.planners.builtin.wishes import seats, settings, slots, timetable
from formagent.planners.builtin.wishes.uploads import lift_uploads
from formagent.planners.reading import Edit

FieldReader = Callable[[str, Sketch], None]


def read_wishes(text: str, sketch: Sketch, situation: Situation, read_fields: FieldReader = read_message) -> None:
    text, about_settings = settings.lift_settings(text)
    if not sketch.is_new:
        text, sketch.calls = lift_actions(text, situation)
        text, about_pages = lift("page_count", lift_uploads(text, sketch), _is_no_option)
        sketch.rules += [Rule(wish.kind, wish.fit) for wish in about_pages]
    text, about_seats = seats.lift_seats(text, sketch)
    text, impossible = lift("cannot", text)
    sketch.impossible += [wish.words for wish in impossible]
    text = slots.add_slots(text, sketch)
    text, times = timetable.lift_timetable(text, sketch)
    text, counted = slots.uncount(text, has_seats=any(wish.kind == "each" for wish in about_seats))
    read_fields(text, sketch)
    if times:
        timetable.apply_timetable(times, sketch)
    if counted:
        slots.number_slots(counted, sketch)
    if sketch.is_new and situation.history and situation.history[-1].asked:
        # The request that we answered with a question may have had wishes of its own.
        earlier, earlier_settings = settings.lift_settings(situation.history[-1].text)
        about_settings = earlier_settings + about_settings
        about_seats = seats.lift_seats(earlier, sketch)[1] + about_seats
    seats.apply_seats(about_seats, sketch)
    current = {"time_zone": getattr(situation.now.tzinfo, "key", None)} | situation.defaults | sketch.old_settings
    settings.apply_settings(about_settings, sketch, current, situation.now)
    sketch.leftovers += sketch.impossible


def _is_no_option(wish: Wish) -> bool:
    return not wording.has("action_guards.listed", wish.before)


def settings_of(sketch: Sketch) -> list[Edit]:
    """These edits come last, since a setting may name a new field."""
    return [
        Edit(
            {"op": "set", "changes": {name: value} if name == "description" else {"settings": {name: value}}},
            sketch.setting_words[name],
        )
        for name, value in sketch.settings.items()
    ]
