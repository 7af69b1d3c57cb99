"""Reads a piece of a sentence as a new field, as something said of a field, or as neither."""

from collections import deque

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon, references
from formagent.planners.builtin.grammar.evidence import Expectation, asks_for_field, is_plainly_a_field
from formagent.planners.builtin.grammar.labels import add_field
from formagent.planners.builtin.grammar.opening import (
    errand_in,
    split_at_lead,
)
from formagent.planners.builtin.grammar.phrases import Phrase, read_phrase
from formagent.planners.builtin.prose.gist import salvaged, take_gist
from formagent.planners.builtin.prose.remedies import take_remedy
from formagent.planners.builtin.prose.series import (
    share_traits,
    take_options_ahead,
)
from formagent.planners.builtin.sketch import Field, Sketch, Traits
from formagent.planners.builtin.text import Span


class FieldList:
    """What the pieces of one sentence share."""

    def __init__(self, sketch: Sketch, listing: bool) -> None:
        self.sketch = sketch
        self.listing = listing  # fields are being listed, so an unfamiliar name is one too
        self.adding = False  # the person said "add", so a name is not a reference
        self.is_asked = False  # a condition has called for the next field
        self.has_listed = False  # an earlier clause held several fields
        self.required: bool | None = None  # said of the whole list: "required: a, b"
        self.is_demanded = False  # the last verb was one such as "must give"
        self.added: list[Field] = []
        self.mentioned: list[tuple[Phrase, list[Field]]] = []  # "a and b" of "a and b are required"
        self.ahead: deque[Span] = deque()  # the pieces of this clause that are still to be read
        self.series: list[Field] = []  # the fields of this clause since its last verb

    def read_request(self, piece: Span, *, is_led: bool = False) -> None:
        rest = wording.strip("lead", piece)
        is_led |= len(rest) < len(piece)
        self.adding |= bool(wording.match("adding", piece, "start"))
        if is_led:
            self.series = []
        if self.sketch.is_blank and is_led and (errand := errand_in(rest)):
            self.sketch.ignored.append(rest[: len(rest) - len(errand["rest"])].trim().raw)
            self.sketch.has_opened = True
            rest = wording.strip("lead", errand["rest"])
        if marked := wording.match("counted_marks", rest):  # "two required fields, name and phone"
            self.listing, self.required = True, read_phrase(marked["mark"]).traits.required
            return
        if not rest.trim(" ?") or wording.match("counted_fields", rest):
            self.listing |= bool(piece)
            return
        if not (self.series or self.adding) and take_remedy(piece, self.sketch):
            return
        for words in lexicon.split_run_on(rest):
            phrase = read_phrase(words)
            is_complaint = wording.has("complaint", piece) and take_gist(phrase, piece, self.sketch)
            if not is_complaint and not self._describe(phrase, piece):
                self.settle_mentions()
                self._add_or_pass(phrase, piece, is_led)

    def referents(self, phrase: Phrase) -> list[Field]:
        if not phrase.subject:
            return [] if self._stands_alone(phrase) else references.obvious(phrase.traits, self.sketch)
        if self.is_asked and self.sketch.is_new and not self.added:
            return []  # what a condition calls for was already looked for among the fields
        is_listed = self.sketch.is_new and self.listing and (phrase.has_asides or not phrase.describes) and self.series
        is_upload = self.added and "file" in phrase.said  # "poem title; the poem as a file"
        if (self.adding and not (self.added and phrase.describes and not self.series)) or is_listed or is_upload:
            placed = references.by_place(phrase.subject, self.sketch)
            return placed or references.labelled(phrase.subject, self.sketch.fields)
        if phrase.describes or self.required is not None:
            found = references.resolve(phrase.subject, self.sketch)
            return found or references.talked_about(phrase, self.sketch)
        return references.by_place(phrase.subject, self.sketch) or references.by_name(
            phrase.subject, self.sketch.fields
        )

    def _stands_alone(self, phrase: Phrase) -> bool:
        """Whether a phrase with no subject, such as "a file upload", is a field of its own."""
        if self.adding and not self.added:
            return True
        if phrase.traits.options and self.sketch.is_new:
            return any(f.options or not lexicon.may_have_options(f.label) for f in self.sketch.recent)
        is_new_thing = wording.match("new_thing", phrase.words, "start") or "file" in phrase.said
        return self.sketch.is_new and bool(is_new_thing and phrase.traits.type)

    def _describe(self, phrase: Phrase, piece: Span) -> bool:
        """Apply the phrase to the fields that it points at, if there are any."""
        is_general = wording.classify("references", phrase.subject, "whole") in ("all", "rest")
        is_general |= not phrase.subject and wording.has("said_of_all", piece)
        if is_general and self.sketch.is_new and phrase.traits.required is not None:
            self.sketch.required_by_default = phrase.traits.required
            return True
        if not (targets := self.referents(phrase)):
            return False
        if not phrase.describes and self.required is None:
            self.mentioned += [(phrase, targets)] if phrase.subject else []
            self.sketch.topic = piece if phrase.is_literal else self.sketch.topic
            return True
        if is_general and len(self.added) > 1 and not phrase.traits.options:  # "add a and b, both required"
            targets = self.added
        if len(self.added) > len(targets) and not self.sketch.is_new:  # "add a, b and c, the first two required"
            targets = references.placed_in(phrase.subject, Sketch(fields=self.added)) or targets
        is_of_each = wording.has("said_of_each", piece) or targets[-1].traits.type == "rating"
        if phrase.traits.range and (is_general or not phrase.subject) and is_of_each:
            targets = [f for f in self.added if _awaits_range(f)] or targets
        targets = [*(f for _, found in self.mentioned for f in found), *targets]
        self.mentioned = []
        self.sketch.change(targets, Traits(required=self.required), piece)
        self.sketch.change(targets, phrase.traits, piece)
        if phrase.unmet or wording.has("beyond_us", piece):
            self.sketch.leave(piece)
        return True

    def settle_mentions(self) -> None:
        """Names of which nothing more was said are fields in their own right, unless the form has just those."""
        for phrase, found in self.mentioned:
            is_other = lexicon.is_name_like(phrase.subject) and not references.labelled(phrase.subject, found)
            if (
                self.listing
                and self.sketch.is_new
                and is_other
                and not references.by_place(phrase.subject, self.sketch)
            ):
                self.added.append(add_field(phrase, self.sketch))
            else:
                self.sketch.recent = found
        self.mentioned = []

    def _add_or_pass(self, phrase: Phrase, piece: Span, is_led: bool) -> None:
        expectation = self._expectation(phrase, is_led)
        is_loose = not (self.series or self.adding)
        if is_loose and take_gist(phrase, piece, self.sketch):
            return
        is_aside = self.added and not phrase.describes and wording.match("background", piece, "start")
        is_aside = is_aside or (self.added and not self.series and wording.match("remark_on_addition", piece))
        if is_aside or (is_loose and not is_led and references.is_remark(phrase, self.sketch)):
            self._pass_over(piece, is_suspect=True)
            return
        if not asks_for_field(phrase, self.sketch, expectation):
            phrase = salvaged(piece, self.sketch) or phrase
        if not asks_for_field(phrase, self.sketch, expectation):
            before, after = split_at_lead(piece)
            phrase = read_phrase(wording.strip("lead", after))
            if not after or not asks_for_field(phrase, self.sketch, Expectation.NONE) or self.referents(phrase):
                self._pass_over(piece, is_suspect=bool(self.added) or self.listing)
                return
            self.sketch.pass_over(before)
        if phrase.traits.required is None:
            phrase.traits.required = self.is_demanded or self.required
        take_options_ahead(phrase, self.ahead)
        share_traits(phrase, self.series)
        self.added.append(add_field(phrase, self.sketch))
        self.series.append(self.added[-1])
        self.listing = True

    def _pass_over(self, piece: Span, *, is_suspect: bool) -> None:
        self.sketch.pass_over(piece, among_fields=is_suspect)
        self.sketch.topic = piece
        if spoken_of := references.mentioned_in(piece, self.sketch.fields):
            self.sketch.recent = spoken_of
        elif self.sketch.is_new and not wording.match("background", piece, "start"):
            self.sketch.recent = []  # what follows may describe the thing that was not understood

    def _expectation(self, phrase: Phrase, is_led: bool) -> Expectation:
        if not self.sketch.is_new:
            is_talk = phrase.subject.size > 3 and references.mentioned_in(phrase.subject, self.sketch.fields)
            is_asked = is_led and is_plainly_a_field(phrase) and not is_talk
            return Expectation.ASKED if self.adding or is_asked else Expectation.NONE
        if is_led or (self.listing and self.series and (self.ahead or len(self.series) > 1)):
            return Expectation.ASKED
        # Once a list has run within one clause, a clause on its own is more likely a remark.
        is_afterthought = self.has_listed and not self.series and not self.ahead
        if (self.listing or self.sketch.has_opened) and wording.match("terse_name", phrase.subject):
            return Expectation.LISTED
        return Expectation.LISTED if self.listing and not is_afterthought else Expectation.NONE


def _awaits_range(field: Field) -> bool:
    if field.options or field.traits.range or lexicon.concept(Span.of(field.label)):
        return False
    return (field.traits.type or lexicon.implied_type(field.label)) in (None, "rating")
