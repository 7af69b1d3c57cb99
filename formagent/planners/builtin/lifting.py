"""Lifts wishes about the form as a whole out of a message, so that what is left speaks only of fields.

A wish is a run of neighbouring pieces that a rule matches from end to end. A run may cross commas, as a date does.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.clauses import LONGEST_PIECE, LONGEST_SENTENCE
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wording import Match

LONGEST_RUN = 6  # pieces
MOST_LINES = 40  # that have a cue; wishes further down stay in the text, whose reader reports them
MOST_PIECES = 80  # in a line

_BRACKETED = re.compile(r" ?\(\x01+\)")


@dataclass(frozen=True)
class Wish:
    kind: str  # the name of the rule, within its group
    fit: Match
    before: Span  # the line up to the wish
    after: Span

    @property
    def words(self) -> str:
        return self.fit.span.raw

    def __getitem__(self, slot: str) -> Span:
        return self.fit[slot]


def lift(group: str, text: str, is_meant: Callable[[Wish], bool] = lambda wish: True) -> tuple[str, list[Wish]]:
    """The text without the wishes that the group's rules find in it, and those wishes in order."""
    lifter = _Lifter(group, is_meant)
    lines = text.split("\n")
    cued = [n for n, line in enumerate(lines) if len(line) <= LONGEST_SENTENCE and lifter.is_cued(Span.open(line))]
    for n in cued[:MOST_LINES]:
        rest = lifter.rest_of(Span.of(lines[n]))
        lines[n] = rest if rest == lines[n] or any(map(str.isalpha, rest)) else ""
    return "\n".join(lines), lifter.wishes


class _Lifter:
    def __init__(self, group: str, is_meant: Callable[[Wish], bool]) -> None:
        self.group, self.is_meant = group, is_meant
        self.wishes: list[Wish] = []

    def is_cued(self, words: Span) -> bool:
        return wording.has(f"cues.{self.group}", words)

    def rest_of(self, line: Span, ahead: str = "") -> str:
        for _ in range(MOST_PIECES):
            found = next(self._runs(line, ahead), None)
            if not found:
                break
            self.wishes.append(found[0])
            line = Span.of(found[1])
        return self._without_asides(line, ahead)

    def _without_asides(self, line: Span, ahead: str) -> str:
        """The same within brackets: "Workshop sign-up (40 seats)"."""
        parts, position = [], 0
        for aside in _BRACKETED.finditer(line.surface):
            start, end = line.surface.index("(", aside.start()) + 1, aside.end() - 1
            inner = line.raw[start:end]
            rest = self.rest_of(Span.of(inner), ahead + line.raw[:start]) if self.is_cued(Span.open(inner)) else inner
            is_empty = rest != inner and not rest.strip()
            parts.append(line.raw[position : aside.start()] if is_empty else line.raw[position:start] + rest)
            position = aside.end() if is_empty else end
        return "".join(parts) + line.raw[position:]

    def _runs(self, line: Span, ahead: str) -> Iterator[tuple[Wish, str]]:
        """Each wish, leftmost and longest first, with the line as it would be without it."""
        joints = [(0, 0), *_joints(line)[:MOST_PIECES], (len(line), len(line))]
        for first, opening in enumerate(joints[:-1]):
            for closing in reversed(joints[first + 1 : first + 1 + LONGEST_RUN]):
                run = line[opening[1] : closing[0]]
                if len(run) > LONGEST_PIECE or not self.is_cued(run):
                    continue
                for kind, fit in self._fits(run):
                    wish = Wish(kind, fit, Span.of(ahead + line.raw[: opening[1]]), line[closing[0] :])
                    if self.is_meant(wish):
                        yield wish, _closed_up(line, opening, closing)

    def _fits(self, run: Span) -> Iterator[tuple[str, Match]]:
        words = wording.strip("wish_padding", run)
        for kind in wording.names(self.group):
            for fit in wording.matches(f"{self.group}.{kind}", words):
                yield kind, fit


def _joints(line: Span) -> list[tuple[int, int]]:
    """Where pieces meet. Joints with only space between them, such as ", and", are one."""
    joints: list[tuple[int, int]] = []
    unmarked = [(fit.found.end(),) * 2 for fit in wording.find_all("joints.after", line)]
    for start, end in sorted([fit.found.span() for fit in wording.find_all("joints.any", line)] + unmarked):
        if joints and not line.surface[joints[-1][1] : start].strip():
            start = joints.pop()[0]
        joints.append((start, end))
    return joints


def _closed_up(line: Span, opening: tuple[int, int], closing: tuple[int, int]) -> str:
    """The line without the run, and without whichever of its two joints says less."""
    left, right = line[slice(*opening)], line[slice(*closing)]
    if not opening[1] or wording.has("joints.firm", left):
        keeps_left = True
    else:
        opens_list = wording.has("joints.leading", left) and not wording.has("joints.list_begun", line[: opening[0]])
        keeps_left = opens_list and wording.has("joints.plain", right)
    start, end = (opening[1], closing[1]) if keeps_left else (opening[0], closing[0])
    head, tail = line.raw[:start].rstrip(" "), line.raw[end:].lstrip(" ")
    needs_space = head and tail[:1].isalnum() and (head[-1].isascii() or not left.raw.strip())
    return f"{head} {tail}" if needs_space else head + tail
