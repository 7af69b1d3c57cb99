"""Reads running text, piece by piece: each piece asks for a field, says something about one, or is passed over."""

from collections import deque

from formagent.planners.builtin import clauses, consent, lexicon, references, wording
from formagent.planners.builtin.clauses import LONGEST_PIECE, LONGEST_SENTENCE
from formagent.planners.builtin.commands import run_command
from formagent.planners.builtin.evidence import Expectation, asks_for_field, is_plainly_a_field, is_stray
from formagent.planners.builtin.gist import purposes, salvaged, take_gist
from formagent.planners.builtin.idioms import take_idiom
from formagent.planners.builtin.labels import add_field
from formagent.planners.builtin.opening import (
    after_aim,
    errand_in,
    introduction_of,
    split_at_lead,
    split_before_name,
    take_name,
)
from formagent.planners.builtin.options import shield_options
from formagent.planners.builtin.phrases import Phrase, read_phrase
from formagent.planners.builtin.remedies import take_remedy
from formagent.planners.builtin.rules.sentences import read_rules
from formagent.planners.builtin.series import (
    share_traits,
    take_clause_as_options,
    take_late_options,
    take_options_ahead,
)
from formagent.planners.builtin.sketch import Field, Sketch, Traits, is_pleasantry
from formagent.planners.builtin.text import Span

LONGEST_TERSE_SENTENCE = 5  # words


def read_prose(text: Span, sketch: Sketch, *, listing: bool = False) -> None:
    is_terse = False  # each field has a sentence of its own: "Name. Flight. Bags."
    for sentence in after_aim(clauses.sentences(text), sketch):
        count, is_short = len(sketch.fields), sketch.is_new and sentence.size <= LONGEST_TERSE_SENTENCE
        if len(sentence) > LONGEST_SENTENCE or not sketch.spend():
            sketch.leave(sentence)
        elif not (take_idiom(sentence, sketch, _read_plainly) or read_rules(sentence, sketch, read_stretch)):
            _Sentence(sketch, listing or (is_terse and is_short)).read(sentence)
        is_terse = is_short and len(sketch.fields) == count + 1


def read_stretch(words: Span, sketch: Sketch, is_asked: bool) -> None:
    sentence = _Sentence(sketch, listing=is_asked)
    sentence.is_asked = sentence.adding = is_asked
    sentence.read(words)


def _read_plainly(words: Span, sketch: Sketch) -> None:
    sentence = _Sentence(sketch, listing=False)
    sentence.is_reworded = True
    sentence.read(words)


class _Sentence:
    """What the pieces of one sentence share."""

    def __init__(self, sketch: Sketch, listing: bool) -> None:
        self.sketch = sketch
        self.listing = listing  # fields are being listed, so an unfamiliar name is one too
        self.adding = False  # the person said "add", so a name is not a reference
        self.is_asked = False  # a condition has called for the next field
        self.is_reworded = False  # these are our words for an idiom
        self.has_listed = False  # an earlier clause held several fields
        self.closing_question = ""
        self.required: bool | None = None  # said of the whole list: "required: a, b"
        self.is_demanded = False  # the last verb was one such as "must give"
        self.added: list[Field] = []
        self.mentioned: list[tuple[Phrase, list[Field]]] = []  # "a and b" of "a and b are required"
        self.ahead: deque[Span] = deque()  # the pieces of this clause that are still to be read
        self.series: list[Field] = []  # the fields of this clause since its last verb

    def read(self, sentence: Span) -> None:
        if wording.match("request.start", wording.strip("filler", sentence), "start"):
            sentence = sentence.trim(" ?")
        sentence = shield_options(self._after_introduction(take_late_options(sentence, self.sketch)))
        if closing := wording.match("closing_question", sentence.trim(), "end"):
            self.closing_question = closing["question"].raw
        every = [(clause, clauses.pieces(clause)) for clause in clauses.clauses(sentence)]
        familiar = sum(lexicon.is_familiar(piece) for _, pieces in every for piece in pieces)
        self.listing |= self.sketch.is_new and familiar > 1
        for _ in purposes([clause for clause, _ in every]) if self.sketch.is_blank else ():
            self._read_purpose(every.pop(0)[0])
        for clause, pieces in every:
            self._read_clause(clause, pieces)
        self._settle_mentions()
        is_lone = len(self.sketch.fields) > 2 and len(self.added) == 1 and not self.is_asked
        if self.sketch.is_new and is_lone and is_stray(self.added[0]):
            self.sketch.leave(sentence)
        if len(self.added) > 1 and not self.sketch.is_new:
            self.sketch.recent = self.added

    def _read_purpose(self, clause: Span) -> None:
        is_title = not self.sketch.has_opened and not is_pleasantry(clause)
        if not run_command(clause, self.sketch) and not take_name(clause, self.sketch, is_title=is_title):
            self.sketch.ignored.append(clause.raw)
            self.sketch.topic = clause
        self.sketch.has_opened = self.listing = True

    def _after_introduction(self, sentence: Span) -> Span:
        if not (introduction := introduction_of(sentence, self.sketch)):
            return sentence
        if len(clauses.clauses(sentence)) == 1 and run_command(sentence, self.sketch):
            return sentence[:0]
        if not (introduction.is_title and take_name(introduction.head, self.sketch, is_title=True)):
            _Sentence(self.sketch, listing=False).read(introduction.head)
        self.listing, self.required = True, introduction.required
        self.adding = not self.sketch.is_new and wording.has("adding", sentence[: len(introduction.head) + 20])
        return introduction.rest

    def _read_clause(self, clause: Span, pieces: list[Span]) -> None:
        if not pieces or self._obey(clause) or take_clause_as_options(pieces, self.sketch):
            return
        self.has_listed |= len(self.series) > 1
        self.adding &= not self.sketch.is_new
        self.listing |= self.sketch.is_new and len(pieces) > 2 and all(map(lexicon.is_name_like, pieces[1:]))
        self.ahead, self.series = deque(pieces), []
        while self.ahead:
            piece = self.ahead.popleft()
            if len(piece) > LONGEST_PIECE or not self.sketch.spend():
                self.sketch.leave(piece)
            elif len(pieces) == 1 or not self._obey(piece):
                self._read_piece(piece, in_series=any(piece.surface + mark in clause.surface for mark in "、+"))

    def _obey(self, words: Span) -> bool:
        is_idiom = not (self.is_reworded or self.is_asked) and take_idiom(words, self.sketch, _read_plainly)
        return is_idiom or run_command(words, self.sketch)

    def _read_piece(self, words: Span, *, in_series: bool) -> None:
        piece = wording.strip("filler", self._after_correction(words))
        piece = wording.strip("filler", wording.strip("request", piece))
        is_same_verb = self.is_demanded and not wording.match("lead.start", piece, "start")
        self.is_demanded = is_same_verb or wording.has("demands", piece)
        if is_pleasantry(piece):
            self.sketch.ignored.append(words.raw)
        elif consent.is_about_publishing(piece):
            return
        elif self.sketch.is_blank and split_at_lead(piece)[1] and wording.match("occasion", piece, "start"):
            self._read_request(split_at_lead(piece)[1], is_led=True)
        elif not self._is_question(piece) and (fit := wording.match("condition", piece)):
            self.sketch.leave(words)
            self.sketch.recent = []
            self.adding |= not self.sketch.is_new
            self._read_request(fit["then"], is_led=True)
        elif self.sketch.is_blank and not self.is_asked:
            self._read_opening(piece, in_series)
        else:
            is_extra = self.sketch.is_new and wording.has("in_addition", words) and lexicon.is_name_like(piece)
            self._read_request(piece, is_led=is_extra or (self.is_asked and not self.added))

    def _is_question(self, piece: Span) -> bool:
        """The "if" of "…and if they have played before" asks; it sets no condition."""
        return piece.surface.endswith("?") or (not self.ahead and piece.raw == self.closing_question)

    def _after_correction(self, piece: Span) -> Span:
        """Take back the field before "no wait"."""
        fit = wording.longest("correction", piece, "start")
        if not fit or not self.added:
            return piece
        rest = fit.after.trim(" ,")
        following = rest or (self.ahead[0] if self.ahead else rest)
        phrase = read_phrase(following)
        is_other_field = lexicon.is_name_like(phrase.subject) and not wording.has("may_edit", following)
        if rest and run_command(rest, self.sketch):
            return piece[:0]
        if not following or (is_other_field and not (phrase.describes and self._referents(phrase))):
            self.sketch.remove([self.added.pop()], piece)
        return rest

    def _read_opening(self, piece: Span, in_series: bool) -> None:
        """Before the first field, a piece may name the form or give background, and then lead up to the fields."""
        before, after = split_at_lead(piece)
        if not after and self.ahead and lexicon.is_name_like(read_phrase(self.ahead[0]).subject):
            before, after = split_before_name(piece)
        asked = wording.strip("lead", piece)
        is_led = len(asked) < len(piece)
        phrase = read_phrase(asked)
        if (
            self.sketch.has_opened
            and phrase.traits.options
            and (phrase.is_literal or lexicon.is_name_like(phrase.subject))
        ):
            self._read_request(piece)  # the "with" of "a dropdown with a, b" leads up to options
        elif take_name(before, self.sketch, is_title=bool(after) and not is_led):
            self._read_request(after, is_led=True)
        elif after and not is_led and (self.listing or is_plainly_a_field(read_phrase(wording.strip("lead", after)))):
            self.sketch.pass_over(before)
            self._read_request(after, is_led=True)
        elif is_led and not (self.ahead or self.listing or self.sketch.has_opened or is_plainly_a_field(phrase)):
            self.sketch.pass_over(piece)  # "we have a fair coming up"
        elif not (is_led or self.ahead or self.listing or self.sketch.has_opened) and _may_be_title(phrase):
            take_name(piece, self.sketch, is_title=True)
        elif is_led or in_series or self.sketch.has_opened or self.required is not None or is_plainly_a_field(phrase):
            self._read_request(piece, is_led=in_series)
        elif not take_name(piece, self.sketch, is_title=True):
            self.sketch.pass_over(piece)

    def _read_request(self, piece: Span, *, is_led: bool = False) -> None:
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
                self._settle_mentions()
                self._add_or_pass(phrase, piece, is_led)

    def _referents(self, phrase: Phrase) -> list[Field]:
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
        if not (targets := self._referents(phrase)):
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

    def _settle_mentions(self) -> None:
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
            if not after or not asks_for_field(phrase, self.sketch, Expectation.NONE) or self._referents(phrase):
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


def _may_be_title(phrase: Phrase) -> bool:
    """Whether words that open the message on their own are its title, however familiar the last of them is."""
    subject = phrase.subject
    is_field = phrase.describes or lexicon.is_question(subject) or wording.classify("concepts", subject, "end")
    return not is_field and subject.size > 1 and lexicon.is_name_like(subject) and lexicon.is_familiar(subject)


def _awaits_range(field: Field) -> bool:
    if field.options or field.traits.range or lexicon.concept(Span.of(field.label)):
        return False
    return (field.traits.type or lexicon.implied_type(field.label)) in (None, "rating")
