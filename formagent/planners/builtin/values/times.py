"""Times of day as the labels of options: "14:00", "14:00-14:30"."""

import re

from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.dates import time_of_day

MINUTES_IN_A_DAY = 24 * 60
HALF_A_DAY = 12 * 60
MOST_EARLIER = 3 * 60  # minutes by which a slot that is added "at 7" may come before the first one

IN_FIGURES = re.compile(r"(\d{1,2}):(\d\d)(?:( ?[-–—~至到] ?)(\d{1,2}):(\d\d))?")
_FIGURE = re.compile(r"(\d{1,2})[:：](\d\d)|\d{1,6}")


def minutes_of(words: Span, after: int | None = None) -> int | None:
    """Minutes since midnight. A bare "8" is the first eight o'clock after the given minute."""
    clock, is_guessed = time_of_day(words)
    if not clock:
        return None
    minutes = clock.hour * 60 + clock.minute
    if is_guessed and after is not None:
        return minutes % HALF_A_DAY + (HALF_A_DAY if minutes % HALF_A_DAY <= after else 0)
    return minutes


def in_figures(minutes: int, hour_width: int = 2) -> str:
    return f"{minutes % MINUTES_IN_A_DAY // 60:0{hour_width}}:{minutes % 60:02}"


def written_like(words: Span, labels: list[str]) -> str:
    """The label for "4 pm", as its neighbours would have it."""
    first, last = (IN_FIGURES.fullmatch(Span.open(labels[n]).surface) for n in (0, -1))
    said = wording.match("time_stretch", words)
    typed = IN_FIGURES.fullmatch(words.surface)
    if not first or not last or not said or (typed and (typed[3] or not last[3])):
        return words.raw
    start = minutes_of(said["start"], _minutes(first[1], first[2]) - MOST_EARLIER)
    end = minutes_of(said["end"], start) if said["end"] else None
    if start is None:
        return words.raw
    if end is None and last[3]:
        end = start + _minutes(last[4], last[5]) - _minutes(last[1], last[2])
    return (last[3] or "-").join(in_figures(minutes, len(first[1])) for minutes in (start, end) if minutes is not None)


def next_in_series(labels: list[str]) -> str | None:
    """What follows "Slot 3" and "Slot 4", or "17:00" and "17:30"."""
    if len(labels) < 2 or _FIGURE.sub("", labels[-2]) != _FIGURE.sub("", labels[-1]):
        return None
    earlier = [_amount(figure) for figure in _FIGURE.finditer(labels[-2])]
    if len(earlier) != len(_FIGURE.findall(labels[-1])):
        return None

    def following(figure: re.Match[str]) -> str:
        amount = 2 * _amount(figure) - earlier.pop(0)
        return in_figures(amount, len(figure[1])) if figure[1] else str(amount)

    label = _FIGURE.sub(following, labels[-1])
    return None if label in labels else label


def _amount(figure: re.Match[str]) -> int:
    return _minutes(figure[1], figure[2]) if figure[1] else int(figure[0])


def _minutes(hour: str, minute: str) -> int:
    return int(hour) * 60 + int(minute)
