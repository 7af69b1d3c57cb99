"""Replaces the fields that the rules found with those that the tagger finds, keeping what only the rules can read."""

import math
import re
from dataclasses import dataclass, field

from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.layout.message import read_message
from formagent.planners.builtin.rules import conditions
from formagent.planners.builtin.rules.limits import TEXTS
from formagent.planners.builtin.sketch import Field, Sketch, option_label
from formagent.planners.builtin.tagger.features import likeness, words_of
from formagent.planners.builtin.tagger.fields import fields_of
from formagent.planners.builtin.tagger.marks import TYPES, Mark
from formagent.planners.builtin.tagger.network import network
from formagent.planners.builtin.text import Span, fold

SAME_QUESTION = 0.7  # likeness of two labels
EXPLAINED = 0.4  # the share of a leftover that marks must cover
_CLAUSE = re.compile(r"(?:[^,;.!?。\n]|[.,](?=\d))+\??")


class BeyondTheTagger(Exception):
    """The request is too long, names no question, or has headings, grids or the like."""


@dataclass
class Revision:
    sketch: Sketch = field(default_factory=Sketch)
    text: str = ""
    marks: list[Mark] = field(default_factory=list)

    def read_fields(self, text: str, sketch: Sketch) -> None:
        read_message(text, sketch)
        words = words_of(text, sketch) if all(wanted_type(old) in TYPES for old in sketch.fields) else None
        self.sketch, self.text, self.marks = sketch, text, network().read(words) if words else []
        fields = fields_of(text, self.marks)
        if not fields:
            raise BeyondTheTagger
        sketch.leftovers = [words for words in sketch.leftovers if self._marked_share(words) < EXPLAINED]
        for new in fields:
            if old := _counterpart(new, sketch.fields):
                _inherit(new, old)
                if new.options and _has_a_line_for_each_option(old, text):
                    new.traits.options = old.options
                if conditions.has_missed_condition(old) and "show_if" not in new.properties:
                    sketch.leftovers.append(old.words)
        sketch.fields, sketch.required_by_default, sketch.pending_rule, sketch.assumptions = fields, None, None, []
        sketch.ignored = [words for words in sketch.ignored if not self._marked_share(words)]
        title = next((Span.of(self._said(mark)) for mark in self.marks if mark.role == "title"), None)
        if title and (not sketch.name or sketch.name_is_guessed or _counterpart(Field(sketch.name), fields)):
            sketch.name = capitalised(wording.rewrite("rename_form", title.trim()))

    @property
    def sureness(self) -> float:
        return math.prod(mark.sureness for mark in self._deciding)

    def least_sure_words(self) -> str:
        weakest = min(self._deciding, key=lambda mark: mark.sureness)
        clauses = (found for found in _CLAUSE.finditer(fold(self.text)) if found.end() > weakest.start)
        clause = next((self.text[slice(*found.span())] for found in clauses), self._said(weakest))
        return self.sketch.as_typed(clause.strip())

    @property
    def _deciding(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.role not in ("title", "reference")]

    def _said(self, mark: Mark) -> str:
        return self.text[mark.start : mark.end]

    def _marked_share(self, words: str) -> float:
        marks = [mark for mark in self.marks if mark.role]
        if (start := self.text.find(words)) >= 0:
            marks = [mark for mark in marks if start <= mark.start < start + len(words)]
        if start >= 0 and any(mark.role in ("bound", "condition") for mark in marks):
            return 1  # one word stands for the whole clause
        return sum(len(self._said(mark)) for mark in marks if self._said(mark) in words) / max(len(words), 1)


def _counterpart(new: Field, found: list[Field]) -> Field | None:
    def fit(old: Field) -> float:
        return likeness(fold(new.label), fold(old.label))

    best = max(found, key=lambda old: (fit(old), -len(old.label)), default=None)
    return best if best and fit(best) >= SAME_QUESTION else None


def _has_a_line_for_each_option(field: Field, text: str) -> bool:
    """Then the layout has settled where each option ends."""
    lines = [line.strip() for line in fold(text).splitlines()]
    options = [fold(option_label(option)) for option in field.options]
    return len(options) > 1 and all(any(line.endswith(option) for line in lines) for option in options)


def _inherit(new: Field, old: Field) -> None:
    """Help, prices, formats and kinds of file; and options, limits and conditions where the tagger saw none."""
    new.words = old.words if new.words in old.words else new.words
    if not new.traits.type or (old.traits.type in ("select", "radio") and not old.options and not new.options):
        new.traits.type, new.traits.options, new.traits.several = (
            old.traits.type,
            old.traits.options,
            old.traits.several,
        )
    if wanted_type(old) == wanted_type(new) and any(rule.kind == "limit" for rule in old.traits.rules or ()):
        # The rules are better at telling a floor from a ceiling.
        new.properties = {name: value for name, value in new.properties.items() if name == "show_if"}
    is_bounded = new.traits.range or new.properties.keys() - {"show_if"}
    replaced = [*conditions.KINDS] if "show_if" in new.properties else []
    if is_bounded or (wanted_type(old) in TEXTS) != (wanted_type(new) in TEXTS):
        replaced.append("limit")
    elif wanted_type(new) == wanted_type(old):
        new.traits.range = old.traits.range
    new.traits.rules = tuple(rule for rule in old.traits.rules or () if rule.kind not in replaced)
    if old.options or not new.options:  # else the help was the options, misread
        new.traits.help = old.traits.help
