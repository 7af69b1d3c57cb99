"""Reads running text, piece by piece: each piece asks for a field, says something about one, or is passed over."""

from collections import deque

from formagent.planners.builtin import consent, wording
from formagent.planners.builtin.commands.dispatch import run_command
from formagent.planners.builtin.grammar import clauses, lexicon
from formagent.planners.builtin.grammar.clauses import LONGEST_PIECE, LONGEST_SENTENCE
from formagent.planners.builtin.grammar.evidence import is_plainly_a_field, is_stray
from formagent.planners.builtin.grammar.opening import (
    after_aim,
    introduction_of,
    split_at_lead,
    split_before_name,
    take_name,
)
from formagent.planners.builtin.grammar.options import shield_options
from formagent.planners.builtin.grammar.phrases import Phrase, read_phrase
from formagent.planners.builtin.prose.field_list import FieldList
from formagent.planners.builtin.prose.gist import purposes
from formagent.planners.builtin.prose.idioms import take_idiom
from formagent.planners.builtin.prose.series import (
    take_clause_as_options,
    take_late_options,
)
from formagent.planners.builtin.rules.sentences import read_rules
from formagent.planners.builtin.sketch import Sketch, is_pleasantry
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


class _Sentence(FieldList):
    """Cuts a sentence into pieces, takes out titles, commands and corrections, and lists what is left."""

    def __init__(self, sketch: Sketch, listing: bool) -> None:
        super().__init__(sketch, listing)
        self.is_reworded = False  # these are our words for an idiom
        self.closing_question = ""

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
        self.settle_mentions()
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
            self.read_request(split_at_lead(piece)[1], is_led=True)
        elif not self._is_question(piece) and (fit := wording.match("condition", piece)):
            self.sketch.leave(words)
            self.sketch.recent = []
            self.adding |= not self.sketch.is_new
            self.read_request(fit["then"], is_led=True)
        elif self.sketch.is_blank and not self.is_asked:
            self._read_opening(piece, in_series)
        else:
            is_extra = self.sketch.is_new and wording.has("in_addition", words) and lexicon.is_name_like(piece)
            self.read_request(piece, is_led=is_extra or (self.is_asked and not self.added))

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
        if not following or (is_other_field and not (phrase.describes and self.referents(phrase))):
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
            self.read_request(piece)  # the "with" of "a dropdown with a, b" leads up to options
        elif take_name(before, self.sketch, is_title=bool(after) and not is_led):
            self.read_request(after, is_led=True)
        elif after and not is_led and (self.listing or is_plainly_a_field(read_phrase(wording.strip("lead", after)))):
            self.sketch.pass_over(before)
            self.read_request(after, is_led=True)
        elif is_led and not (self.ahead or self.listing or self.sketch.has_opened or is_plainly_a_field(phrase)):
            self.sketch.pass_over(piece)  # "we have a fair coming up"
        elif not (is_led or self.ahead or self.listing or self.sketch.has_opened) and _may_be_title(phrase):
            take_name(piece, self.sketch, is_title=True)
        elif is_led or in_series or self.sketch.has_opened or self.required is not None or is_plainly_a_field(phrase):
            self.read_request(piece, is_led=in_series)
        elif not take_name(piece, self.sketch, is_title=True):
            self.sketch.pass_over(piece)


def _may_be_title(phrase: Phrase) -> bool:
    """Whether words that open the message on their own are its title, however familiar the last of them is."""
    subject = phrase.subject
    is_field = phrase.describes or lexicon.is_question(subject) or wording.classify("concepts", subject, "end")
    return not is_field and subject.size > 1 and lexicon.is_name_like(subject) and lexicon.is_familiar(subject)
