"""Supplies the punctuation that a hurried writer left out, and evens out the habits of pasted text.

Chinese has no spaces between words, so without this a run-on would reach the later stages as one long name.
"""

import re
from functools import partial

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.clauses import LONGEST_SENTENCE
from formagent.planners.builtin.text import Span

MOST_LINES = 400
MOST_PASSES = 8


def punctuated(lines: list[str], habits: str = "punctuation") -> list[str]:
    """Each group under `habits` rewrites the lines, if the message shows the habit that the group is for."""
    opening = Span.open("\n".join(lines)[:LONGEST_SENTENCE])
    for habit in wording.names(habits):
        if wording.has(f"{habits}.{habit}.if", opening):
            lines = [*map(partial(_rewritten, f"{habits}.{habit}.then"), lines[:MOST_LINES]), *lines[MOST_LINES:]]
    return lines


def _rewritten(rule: str, line: str) -> str:
    if len(line) > LONGEST_SENTENCE:
        return line
    for language in wording.SCRIPTS:
        for pattern, template in wording.rewrites(language, rule):
            for _ in range(MOST_PASSES):  # each pass takes one more word off a run
                line, before = _substituted(pattern, template, Span.open(line)), line
                if line == before:
                    break
    return line


def _substituted(pattern: re.Pattern[str], template: str, line: Span) -> str:
    """Like `pattern.sub`, but what is kept stays in the person's own characters."""
    text = line.raw
    for found in reversed(list(pattern.finditer(line.surface))):
        slots = {slot: line.raw[slice(*found.span(slot))] for slot in pattern.groupindex}
        text = text[: found.start()] + template.format_map(slots) + text[found.end() :]
    return text
