"""Slots that are described by their times: "four half-hour slots from 4 pm". The rules are under `timetable`.

The facts may come in any order, with or without punctuation. Unless they add up to a timetable, none is taken.
"""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar.clauses import LONGEST_SENTENCE
from formagent.planners.builtin.grammar.counting import count_of
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.sketch import Field, Sketch, Traits
from formagent.planners.builtin.text import Span, in_script_of
from formagent.planners.builtin.wishes.slots import MOST_SLOTS
from formagent.planners.builtin.wishes.times import in_figures, minutes_of
from formagent.planners.builtin.wording import Match

_BRACKET = re.compile("[()（）]")
_HOLE = "\x00"
_BRACKETED_HOLE = re.compile(rf"[(（]{_HOLE}[)）]")
_HOLES = re.compile(rf"{_HOLE}(?:(?:[ ,，、:：\n]|and\b|with\b)*{_HOLE})*")
_HOLE_AND_JOINTS = re.compile(rf"[ ,，、:：]*{_HOLE}(?P<after>[ ,，、:：;；.。]*)")


@dataclass
class Timetable:
    labels: list[str]
    noun: str
    words: str
    is_worked_out: bool
    is_added: bool  # to the slots that the form has, and not in their place


def lift_timetable(text: str, sketch: Sketch) -> tuple[str, Timetable | None]:
    message = Span.of(_BRACKET.sub(" ", text[:LONGEST_SENTENCE]))
    facts = wording.find_all("timetable.facts", message) if wording.has("cues.timetable", message) else []
    lists = [fact for fact in facts if fact["times"]]
    if not facts or len(lists) > 1:
        return text, None
    if lists:
        facts = [fact for fact in facts if fact["times"] or fact["count"]]
    labels = _listed(lists[0], facts, sketch) if lists else _worked_out(facts)
    if not 1 < len(labels) <= MOST_SLOTS:
        return text, None
    noun = capitalised(_said("noun", facts).raw) or in_script_of(text, wording.say("slot_question", message))
    words = text[facts[0].found.start() : facts[-1].found.end()]
    return _without(facts, text), Timetable(labels, noun, words, not lists, wording.has("timetable.adding", message))


def apply_timetable(timetable: Timetable, sketch: Sketch) -> None:
    """The slots go to the question that asks for a time, or else to a new one."""
    fitting = [f for f in sketch.questions if _asks_for_a_slot(f) and (f.original or not f.options)]
    field = fitting[-1] if fitting else Field(timetable.noun)
    if not fitting:
        sketch.add(field)
    if wanted_type(field) not in ("select", "checkboxes"):
        field.traits.type = "radio"
    kept = field.options if timetable.is_added else []
    sketch.change([field], Traits(options=[*kept, *timetable.labels]), Span.of(timetable.words))
    field.words = timetable.words
    if timetable.is_worked_out:
        said = {"first": timetable.labels[0], "last": timetable.labels[-1]}
        sketch.assumptions.append(_("I worked out the slots: the first is %(first)s and the last is %(last)s.") % said)


def _asks_for_a_slot(field: Field) -> bool:
    return wording.match("timetable.question", Span.open(field.label).trim(" ?:"), "end") is not None


def _said(slot: str, facts: list[Match]) -> Span:
    return next((fact[slot] for fact in facts if fact[slot]), Span.of(""))


def _listed(fact: Match, facts: list[Match], sketch: Sketch) -> list[str]:
    """A list that follows the name of its question in the usual way is left to the reader of questions."""
    labels = [time.words.raw for time in wording.find_all("time_stretch", fact["times"])]
    is_counted = count_of(_said("count", facts)) == len(labels)
    is_loose = wording.has("slot_noun", fact.before) and not wording.has("timetable.punctuated", fact["times"])
    is_an_answer = not (fact.before.trim() or fact.after.trim()) and any(map(_asks_for_a_slot, sketch.questions))
    return labels if is_counted or is_loose or is_an_answer or fact["lead"] else []


def _worked_out(facts: list[Match]) -> list[str]:
    if any(sum(bool(fact[slot]) for fact in facts) > 1 for slot in ("start", "length")):
        return []  # two timetables, or a time that is about something else
    start = minutes_of(_said("start", facts))
    if start is None:
        return []
    end, count = minutes_of(_said("end", facts), start), count_of(_said("count", facts))
    length = _length(_said("length", facts)) or (end and count and (end - start) // count)
    if not length or length < 0 or (end and count and start + count * length not in (end, end + length)):
        return []
    count = min(count or ((end or start) - start) // length, MOST_SLOTS + 1)
    return [f"{in_figures(at)}-{in_figures(at + length)}" for at in range(start, start + count * length, length)]


def _length(words: Span) -> int:
    """In minutes."""
    unit = wording.classify("slot_lengths", words, "anywhere") if words else None
    fit = wording.match("timetable.amount", words, "start")
    return int(unit or 0) * ((fit and count_of(fit["count"])) or 1)


def _without(facts: list[Match], text: str) -> str:
    for fact in reversed(facts):
        text = text[: fact.found.start()] + _HOLE + text[fact.found.end() :]
    text = _BRACKETED_HOLE.sub(_HOLE, _HOLES.sub(_HOLE, text))
    return _HOLE_AND_JOINTS.sub(lambda hole: hole["after"] or " ", text).strip(" ,，、.。")
