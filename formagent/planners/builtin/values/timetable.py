"""Slots that are described by their times: "four half-hour slots from 4 pm". The facts may come in any order."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.numbers import count_of
from formagent.planners.builtin.values.times import in_figures, minutes_of

MOST_SLOTS = 50


def slots_in(text: str) -> list[str]:
    """Their labels; none, unless the facts add up to one timetable."""
    facts = wording.find_all("timetable.facts", Span.open(text))

    def said(slot: str) -> Span:
        return next((fact[slot] for fact in facts if fact[slot]), Span.of(""))

    start = minutes_of(said("start"))
    if start is None or any(sum(bool(fact[slot]) for fact in facts) > 1 for slot in ("start", "length")):
        return []
    end, count = minutes_of(said("end"), start), count_of(said("count"))
    length = _length(said("length")) or (end and count and (end - start) // count)
    if not length or length < 0 or (end and count and start + count * length not in (end, end + length)):
        return []
    count = count or ((end or start) - start) // length
    starts = range(start, start + count * length, length) if 1 < count <= MOST_SLOTS else []
    return [f"{in_figures(at)}-{in_figures(at + length)}" for at in starts]


def _length(words: Span) -> int:
    """In minutes."""
    unit = wording.classify("slot_lengths", words, "anywhere") if words else None
    fit = wording.match("timetable.amount", words, "start")
    return int(unit or 0) * ((fit and count_of(fit["count"])) or 1)
